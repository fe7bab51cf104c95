// #/reviews lists them. #/reviews/ID is a paused step with its evidence, for a person to approve, edit or reject.

const DECIDED = { approve: "approved", edit: "edited", reject: "rejected" };

const reviewBadge = (status) => badge(status, DECIDED[status]);
const standingBadge = ({ status, sent_back }) => (sent_back ? badge("failed", "sent back") : reviewBadge(status));

/** Lets a long name fold between its words, not in the middle of one. */
const foldable = (name) => name.split(/(?<=[_./])(?=\p{L})/u).map((word, index) => [index > 0 && h("wbr"), word]);

function reviewList(title, reviews, more) {
  const isWaiting = reviews.some(({ status }) => status === "open");
  return reviews.length > 0 && h(isWaiting ? "section.reviews.waiting" : "section.reviews", h("h2", title), table(reviews, {
    Field: ({ id, field }) => h("a", { id: `review-${id}`, href: reviewAddress(id), "data-row": true }, foldable(field)),
    Status: (review) => [standingBadge(review), review.reviewer && ` ${review.sent_back ? `after it was ${DECIDED[review.status]} ` : ""}by ${review.reviewer}`],
    Agent: ({ agent }) => foldable(agent),
    Why: ({ agent, field, reason }) => foldable(clip(reason.replace(`${agent} could not write ${field}: `, ""), 300)),
    Session: ({ session_id }) => h("a.quiet", { href: sessionAddress(session_id) }, foldable(session_id)),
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

  /** Once a review is decided, the draft is part of what is drawn, so a change to the draft redraws the page. */
  async load({ id }) {
    const review = await get(`v1/reviews/${segment(id)}`);
    return { review, draft: review.status === "open" ? null : draftOf(review) };
  },

  render({ review, draft }) {
    const { attempts, roles, observations, sources = [] } = review;
    return [
      h("div.title",
        h("h1", h("span.quiet", "Review of "), review.field, " ", standingBadge(review)),
        h("p.facts.quiet",
          moment(review.opened),
          h("span", `written by ${review.agent}`),
          h("a", { href: sessionAddress(review.session_id) }, `Session ${review.session_id}`))),
      h("p", review.reason, review.follows && [" ", h("a", { href: reviewAddress(review.follows) }, "See the earlier review")]),
      h("div.halves",
        h("div",
          attempts.length > 0 && section("Why it was refused", h("ol.card.list", attempts.map(attemptRow))),
          sources.length > 0 && section("The pages that it cited", h("ol.card.list", sources.map(sourceRow))),
          roles.length > 0 && section("What each role saw and produced", h("ol.card.list", roles.map(roleRow))),
          section("What the tools returned",
            observations.length ? h("ol.card.list", observations.map(observationRow)) : nothing("No tool call was recorded."))),
        h("div",
          section("Decision", review.status === "open" ? decisionForm(review) : decisionMade(review, draft)),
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
    layer && block(value));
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
