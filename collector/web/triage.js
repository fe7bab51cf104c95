// #/triage: the catches that nobody has judged, newest first, each beside its evidence. One key labels one and moves on.

const QUEUE_LENGTH = 10;
const QUEUE_WINDOW = "7d"; // of the precision, unless the address has a window
const MOST_CALLS = 20;
const FIRST_CARD = "first";
const SEEN_FROM = 60; // pixels of a card that must be on screen for a key to label it

const triageAddress = (query) => `#/triage${queryOf(query)}`;
const catchId = ({ session_id, number, index }) => `catch-${segment(session_id)}-${number}-${index}`;

let stories = new Map(); // by verdict, for the catches on screen. An answer and its evidence do not change.
const judged = []; // the catches labelled here, for undo
let queueNotice = "";
let wantedFocus; // a card's id, or FIRST_CARD
let isUndoing = false;

const triagePage = {
  title: () => "Triage",

  async load({ query: { rule, service, version, window, labelled, cursor } }) {
    const counted = get("v1/stats", { window: window ?? QUEUE_WINDOW, service, version });
    const [listing, { rules, precision }] = await Promise.all([
      get("v1/catches", { rule, service, version, window: window && reachOf(await counted), labelled, cursor, limit: QUEUE_LENGTH }),
      counted,
    ]);
    const wanted = new Map();
    for (const one of listing.catches) wanted.set(storyKey(one), wanted.get(storyKey(one)) ?? stories.get(storyKey(one)) ?? (await storyOf(one)));
    stories = wanted;
    return { listing, rules, precision, queueNotice, undoable: judged.length > 0 };
  },

  render({ listing: { catches, next }, rules, precision, undoable }, { query }) {
    const tab = (label, labelled) =>
      h("a", { href: triageAddress({ ...query, labelled, cursor: null }), "aria-current": !query.labelled === !labelled && "true" }, label);
    const chip = (name) =>
      query[name] && h("a", { href: triageAddress({ ...query, [name]: null, cursor: null }), title: "Remove this filter" }, `${name} ${query[name]} ×`);
    const empty = query.labelled ? "No finding has a label yet." : "No catch is waiting for a label.";
    if (location.hash !== drawn.address) wantedFocus = FIRST_CARD;
    queueMicrotask(focusQueue);
    return [
      h("div.title", h("h1", "Triage"), h("nav.tabs", { "aria-label": "Filters" }, ["rule", "service", "version", "window"].map(chip), tab("Waiting", null), tab("Labelled", "true"))),
      h("p.facts.quiet",
        h("span", h("kbd", "c"), " confirm: the claim is false"), h("span", h("kbd", "d"), " dismiss: it is a false alarm"),
        h("span", h("kbd", "j"), " skip"), h("span", h("kbd", "u"), " ", h("button.link", { id: "undo", disabled: !undoable, onclick: undoLabel }, "undo"))),
      queueNotice && h("p.refusal", { role: "alert" }, queueNotice),
      catches.length > 0 && h("div.columns.headings.queue", COLUMNS.map((heading) => h("span", heading))),
      ...catches.map((one) => catchCard(one, query)),
      !catches.length && !next && nothing(empty),
      next && h("p", h("a", { id: "older", "data-row": true, href: triageAddress({ ...query, cursor: next }) }, "Older →")),
      ruleTable({ rules, precision }, query, `Precision in the last ${query.window ?? QUEUE_WINDOW}`),
    ];
  },
};

const storyKey = ({ session_id, number, time }) => JSON.stringify([session_id, number, time]);

/** Null if the session has gone since it was listed. */
async function storyOf({ session_id, number }) {
  const path = sessionPath(session_id);
  const entry = await ifFound(get(`${path}/verdicts/${number}`));
  const parts = entry && (await ifFound(Promise.all([
    get(`${path}/verdicts/${number}/outline`),
    get(`${path}/timeline`, { verdict: entry.request.profile && number }),
  ])));
  return parts && verdictStory(entry, parts[0].sentences, parts[1].steps);
}

function catchCard(one, query) {
  const [story, id] = [stories.get(storyKey(one)), catchId(one)];
  if (!story) return null;
  const row = findingRow(one.finding, { ...story, idOf: () => null });
  for (const name of ["data-row", "tabindex"]) row.removeAttribute(name);
  for (const button of row.querySelectorAll(".blame button")) button.replaceWith(...button.childNodes); // there is no timeline here
  const note = h("input", { id: `${id}-note`, "data-kept": true, maxlength: 2000, placeholder: "A note, if you like", "aria-label": "Note", value: one.finding.label?.note });
  const card = h("div.card.catch", { id, tabindex: -1, "data-row": true, role: "group", "aria-label": `Catch in ${one.session_id}` },
    h("p.facts.quiet", moment(one.time),
      h("a", { href: sessionAddress(one.session_id, { verdict: one.number }) }, one.session_id),
      ["service", "rule"].map((name) => {
        const value = one[name] ?? one.finding[name];
        return value && h("a.quiet", { href: triageAddress({ ...query, [name]: value, cursor: null }), title: "Show only this" }, `${name} ${value}`);
      })),
    row,
    disclosure(`${id}-more`, "The whole answer, and what the tools returned", () => wholeRun(story)),
    h("div.judgement", labelButtons(one.finding, (word) => card.judge(word)), note));
  card.judge = (word) => labelInQueue(card, one, word, note.value, !query.labelled);
  return card;
}

function wholeRun({ answer, steps }) {
  const calls = steps.filter(({ kind }) => kind === "tool");
  return [
    panes({ answer }),
    calls.length > MOST_CALLS && h("p.quiet", `These are the last ${MOST_CALLS} of ${count(calls.length, "call")}. The session has them all.`),
    calls.slice(-MOST_CALLS).map((call) => [h("h3", call.tool, " ", badge(call.standing)), panes({ arguments: call.arguments, result: call.error || call.result })]),
  ];
}

/** The focus moves on at once, so that keys can be pressed faster than the sidecar answers. */
async function labelInQueue(card, one, word, note, leaves) {
  const cards = [...main.querySelectorAll(".catch:not([hidden])")];
  const place = cards.indexOf(card);
  const next = cards[place + 1] ?? (leaves ? cards[place - 1] : card);
  card.hidden = leaves;
  if (next) next.focus();
  else wantedFocus = FIRST_CARD;
  const sent = putLabel(one, word, note);
  const entry = { one, sent };
  judged.push(entry);
  try {
    await sent;
    queueNotice = "";
  } catch (error) {
    judged.splice(judged.indexOf(entry) >>> 0, 1);
    [card.hidden, queueNotice] = [false, labelFailure(error)];
  }
  refresh();
}

/** No key labels anything until the catch is back and has the focus. */
async function undoLabel() {
  if (isUndoing || !judged.length) return;
  const { one, sent } = judged.pop();
  isUndoing = true;
  try {
    await sent;
    await putLabel(one, one.finding.label?.label, one.finding.label?.note);
    document.getElementById(catchId(one))?.removeAttribute("hidden");
    [wantedFocus, queueNotice] = [catchId(one), ""];
  } catch (error) {
    queueNotice = labelFailure(error);
  }
  await refresh();
  focusQueue();
  isUndoing = false;
}

/** The focus moves only for the reader's own doing: never to a new catch, nor from one that somebody else has labelled. */
function focusQueue() {
  const card = wantedFocus === FIRST_CARD ? main.querySelector(".catch:not([hidden])") : document.getElementById(wantedFocus);
  card?.focus({ preventScroll: wantedFocus === FIRST_CARD });
  wantedFocus = undefined;
}

function isOnScreen(card) {
  const { top, bottom } = card.getBoundingClientRect();
  return bottom > SEEN_FROM && top < innerHeight - SEEN_FROM;
}

/** A catch that the reader cannot see is not labelled. The key then gives the focus to one that is on screen. */
function labelFocused(word) {
  const cards = [...main.querySelectorAll(".catch:not([hidden])")];
  const focused = cards.find((card) => card.contains(document.activeElement) && isOnScreen(card));
  if (!isUndoing) focused ? focused.judge(word) : (cards.find(isOnScreen) ?? cards[0])?.focus();
}

const TRIAGE_KEYS = { c: () => labelFocused("confirmed"), d: () => labelFocused("false_alarm"), u: () => currentRoute().page === triagePage && undoLabel() };
