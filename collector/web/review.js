// #/reviews lists them. #/reviews/ID is a paused step with its evidence, for a person to approve, edit or reject.

const REVIEWER_KEY = "groundwire.reviewer";
const DECIDED = { approve: "approved", edit: "edited", reject: "rejected" };

const reviewBadge = (status) => badge(status, DECIDED[status]);

const draftKey = (review) => `groundwire.draft.${review.id}`;

function reviewList(title, reviews, more) {
  const isWaiting = reviews.some(({ status }) => status === "open");
  return reviews.length > 0 && h(isWaiting ? "section.waiting" : "section", h("h2", title), table(reviews, {
    Field: ({ id, field }) => h("a.whole", { id: `review-${id}`, href: reviewAddress(id), "data-row": true }, field),
    Status: ({ status, reviewer }) => h("span.whole", reviewBadge(status), reviewer && ` by ${reviewer}`),
    Agent: ({ agent }) => h("span.whole", agent),
    Why: ({ reason }) => clip(reason, 200),
    Session: ({ session_id }) => h("a.quiet", { href: sessionAddress(session_id) }, session_id),
    "#Opened": ({ opened }) => moment(opened),
  }), more);
}

const reviewsPage = {
  title: () => "Reviews",

  load: ({ query: { status, cursor } }) => get("v1/reviews", { status, cursor }),

  render({ reviews, total, next }, { query: { status = "open", cursor } }) {
    const tab = (one) => h("a", { href: reviewsAddress({ status: one }), "aria-current": one === status && "true" }, one);
    const more = pager(cursor, next, (to) => reviewsAddress({ status, cursor: to }), "First", "More");
    return [
      h("div.title", h("h1", "Reviews"), h("nav.tabs", ["open", "decided"].map(tab))),
      reviewList(`${number(total)} ${status}`, reviews, more) || nothing(`No review is ${status}.`),
    ];
  },
};

const reviewPage = {
  title: () => "Review",

  load: ({ id }) => get(`v1/reviews/${segment(id)}`),

  render(review) {
    const { attempts, roles, observations, sources = [] } = review;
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
          sources.length > 0 && section("The pages that it cited", h("ol.card.list", sources.map(sourceRow))),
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
const roleRow = ({ agent, saw, produced }) =>
  h("li.padded", h("h3", agent), panes({ saw: saw ?? "No read of the state is recorded.", produced }));
const sourceRow = ({ url, tool, text }) => h("li.padded", h("h3", external(url, url), h("span.quiet", ` from ${tool}`)), block(text));

function observationRow(call, index) {
  const summary = [h("b", call.tool), h("span.quiet", ` for ${call.agent} `), badge(call.standing)];
  const details = disclosure(`call-${index}`, summary, () => panes({ arguments: call.arguments, result: call.result }));
  details.open = index < 3;
  return h("li", details);
}

/** A draft is still here if somebody else decided first. */
function decisionMade(review) {
  const { status, reviewer, decided, note, value, committed } = review;
  const draft = JSON.parse(sessionStorage.getItem(draftKey(review)));
  return h("div.card.padded",
    h("p", reviewBadge(status), reviewer && ` by ${reviewer}`, ", ", moment(decided)),
    panes({ committed, proposed_and_not_kept: status === "approve" ? null : value, note }),
    draft && [h("p.refusal", "This was decided while you were writing."), panes({ your_draft: draft.value, your_note: draft.note || null })]);
}

function decisionForm(review) {
  const isProse = typeof review.value === "string" && [review.schema.type ?? "string"].flat().includes("string");
  const proposed = isProse ? review.value.replace(/\r\n?/g, "\n") : JSON.stringify(review.value ?? null, null, 2);
  const draft = JSON.parse(sessionStorage.getItem(draftKey(review))) ?? { value: proposed };
  const oninput = () => {
    sessionStorage.setItem(draftKey(review), JSON.stringify({ value: value.value, note: note.value }));
    offer();
  };
  const value = h(isProse ? "textarea.words" : "textarea", { id: "value", rows: 14, spellcheck: "false", oninput }, draft.value);
  const reviewer = h("input", { id: "reviewer", autocomplete: "name", required: true, value: localStorage.getItem(REVIEWER_KEY) });
  const note = h("input", { id: "note", autocomplete: "off", value: draft.note, oninput });
  const refusal = h("div.refusal", { role: "alert" });

  const button = (decision, label) => h(`button.${toneOf(decision)}`, { onclick: () => decide(decision) }, label);
  const [approve, edit, reject] = [button("approve", "Approve"), button("edit", "Save the edit"), button("reject", "Reject")];
  const form = h("fieldset.card.padded",
    h("label", { for: "value" }, isProse ? "Proposed value" : "Proposed value, as JSON"), value,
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
    if (!reviewer.value.trim()) {
      refusal.replaceChildren(errorList(["Give your name, so that the record shows who decided."]));
      return reviewer.focus();
    }
    form.disabled = true;
    try {
      const body = { decision, reviewer: reviewer.value.trim(), note: note.value || undefined };
      if (decision === "edit") body.value = isProse ? value.value : parseExactly(value.value);
      await send("POST", `v1/reviews/${segment(review.id)}`, JSON.stringify(body));
      localStorage.setItem(REVIEWER_KEY, body.reviewer);
      sessionStorage.removeItem(draftKey(review));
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
