// #/reviews/ID: a paused step with its evidence, for a person to approve, edit or reject.

const REVIEWER_KEY = "groundwire.reviewer";
const DECIDED = { approve: "approved", edit: "edited", reject: "rejected" };

const reviewBadge = (status) => badge(status, DECIDED[status]);

async function openReviews(session_id) {
  return (await get("v1/reviews", { status: "open", session_id })).reviews;
}

function reviewList(reviews) {
  return reviews.length > 0 && h("section.waiting", h("h2", "Waiting for a review"), table(reviews, {
    Field: ({ id, field }) => h("a.whole", { id: `review-${id}`, href: reviewAddress(id), "data-row": true }, field),
    Agent: ({ agent }) => h("span.whole", agent),
    Why: ({ reason }) => clip(reason, 200),
    Session: ({ session_id }) => h("a.quiet", { href: sessionAddress(session_id) }, session_id),
    "#Opened": ({ opened }) => moment(opened),
  }));
}

const reviewPage = {
  title: () => "Review",

  load: ({ id }) => get(`v1/reviews/${segment(id)}`),

  render(review) {
    const { attempts, roles, observations } = review;
    return [
      h("div.title",
        h("h1", h("span.quiet", "Review of "), review.field, " ", reviewBadge(review.status)),
        h("p.facts.quiet",
          moment(review.opened),
          h("span", `written by ${review.agent}`),
          h("a", { href: sessionAddress(review.session_id) }, `Session ${review.session_id}`))),
      h("p", review.reason),
      h("div.halves",
        h("div",
          attempts.length > 0 && section("Why it was refused", h("ol.card.list", attempts.map(attemptRow))),
          roles.length > 0 && section("What each role saw and produced", h("ol.card.list", roles.map(roleRow))),
          section("What the tools returned",
            observations.length ? h("ol.card.list", observations.map(observationRow)) : nothing("No tool call was recorded."))),
        h("div",
          section("Decision", review.status === "open" ? decisionForm(review) : decisionMade(review)),
          h("div.card.rest",
            disclosure("schema", "The field's schema", () => block(review.schema)),
            disclosure("state", "The state when it paused", () => block(review.state))))),
    ];
  },
};

function attemptRow({ value, layer, errors }, index) {
  return h("li.padded",
    h("div.caption", h("h3", `Attempt ${index + 1}`), layer && badge("failed", layer)),
    errorList(errors),
    value != null && block(value));
}

const errorList = (errors) => h("ul.errors", errors.map((error) => h("li", textOf(error))));
const roleRow = ({ agent, saw, produced }) => h("li.padded", h("h3", agent), panes({ saw, produced }));

function observationRow(call, index) {
  const summary = [h("b", call.tool), h("span.quiet", ` for ${call.agent} `), badge(call.standing)];
  const details = disclosure(`call-${index}`, summary, () => panes({ arguments: call.arguments, result: call.result }));
  details.open = index < 3;
  return h("li", details);
}

function decisionMade({ status, reviewer, decided, note, value }) {
  return h("div.card.padded",
    h("p", reviewBadge(status), reviewer && ` by ${reviewer}`, ", ", moment(decided)),
    panes({ note, proposed_value: value }));
}

function decisionForm(review) {
  const proposed = JSON.stringify(review.value ?? null, null, 2);
  const value = h("textarea", { id: "value", rows: 14, spellcheck: "false", oninput: () => offer() }, proposed);
  const reviewer = h("input", { id: "reviewer", autocomplete: "name", value: localStorage.getItem(REVIEWER_KEY) });
  const note = h("input", { id: "note", autocomplete: "off" });
  const refusal = h("div.refusal", { role: "alert" });

  const button = (decision, label) => h(`button.${toneOf(decision)}`, { onclick: () => decide(decision) }, label);
  const [approve, edit, reject] = [button("approve", "Approve"), button("edit", "Save the edit"), button("reject", "Reject")];
  const form = h("fieldset.card.padded",
    h("label", { for: "value" }, "Proposed value, as JSON"), value,
    h("label", { for: "reviewer" }, "Your name"), reviewer,
    h("label", { for: "note" }, "Note"), note,
    refusal,
    h("div.facts", approve, edit, reject));

  /** Approving commits the proposed value, so it is not on offer beside a changed one. */
  function offer() {
    approve.disabled = value.value !== proposed;
    edit.disabled = !approve.disabled;
  }

  async function decide(decision) {
    form.disabled = true;
    try {
      const body = { decision, reviewer: reviewer.value || undefined, note: note.value || undefined };
      if (decision === "edit") body.value = parseExactly(value.value);
      await send("POST", `v1/reviews/${segment(review.id)}`, JSON.stringify(body));
      localStorage.setItem(REVIEWER_KEY, reviewer.value);
      await refresh();
    } catch (error) {
      const message = error instanceof SyntaxError ? `The value is not JSON: ${error.message}` : error.message;
      refusal.replaceChildren(errorList(error.errors?.length ? error.errors : [message]));
    }
    form.disabled = false;
    if (form.isConnected) value.focus();
  }

  offer();
  return form;
}
