// Finding a session: the pickers, and the list that the sidecar filters.

const WINDOWS = ["15m", "1h", "24h", "7d", "30d"];
const OUTCOMES = ["intercepted", "inconclusive", "clean", "unchecked"];
const FACETS = { agent: "ran", blamed: "said something false", kind: "caught", tool: "called", failed: "failed" };
const LONGEST_WINDOW_S = 31 * 86_400;

const hasFacet = (query) => Object.keys(FACETS).some((name) => query[name]);

/** Stats are made of whole minutes or hours, so they reach further back than their window. */
const reachOf = ({ series, step_s }) => `${Math.min(series.length * step_s, LONGEST_WINDOW_S)}s`;

/** With a facet, the list holds the sessions behind a figure, so it reaches back as far as the figure's `stats` do. */
function listFilters({ q, outcome, service, version, window, cursor, ...rest }, stats) {
  const facets = Object.fromEntries(Object.keys(FACETS).map((name) => [name, rest[name]]));
  return { search: q, outcome, service, version, cursor, ...facets, window: stats ? reachOf(stats) : window };
}

const refined = (query, changes) => overviewAddress({ ...query, cursor: null, ...changes });

/** A link from a figure to the sessions behind it. */
function behind(query, facet, ...label) {
  const cleared = Object.fromEntries([...Object.keys(FACETS), "q", "outcome"].map((name) => [name, null]));
  return h("a", { href: refined(query, { ...cleared, ...facet }), title: "List these sessions" }, label);
}

function picker(name, choices, query, also = {}) {
  const onchange = (event) => (location.hash = refined(query, { [name]: event.target.value, ...also }));
  const all = [...new Set([...choices, query[name]].filter(Boolean))];
  return h("select", { id: `pick-${name}`, "aria-label": name, onchange },
    h("option", { value: "" }, `any ${name}`),
    all.map((choice) => h("option", { value: choice, selected: choice === query[name] }, choice)));
}

function filters({ window: chosen, services }, query) {
  const tab = (window) =>
    h("a", { id: `window-${window}`, href: refined(query, { window }), "aria-current": window === chosen && "true" }, window);
  const versions = Object.entries(services).flatMap(([name, own]) => (!query.service || name === query.service ? own : []));
  return h("nav.tabs", { "aria-label": "Filters" },
    picker("service", Object.keys(services), query, { version: null }), picker("version", versions, query), WINDOWS.map(tab));
}

function searchBar(query) {
  const input = h("input", { id: "search", type: "search", value: query.q, placeholder: "Part of an id, or a trace id", "aria-label": "Session id" });
  const onsubmit = (event) => {
    event.preventDefault();
    location.hash = refined(query, { q: input.value.trim() });
  };
  const chip = ([name, meaning]) =>
    query[name] && h("a", { href: refined(query, { [name]: null }), title: "Remove this filter" }, `${query[name]} ${meaning} ×`);
  return section("Sessions",
    h("form.tabs", { onsubmit, role: "search" }, input, picker("outcome", OUTCOMES, query), Object.entries(FACETS).map(chip)));
}

/** Each service with its own versions. `draw` is given a label, and the filters that pick it out. */
function serviceList(services, draw) {
  const own = ({ name, versions }) =>
    h("span.service", name && draw(name, { service: name, version: null }), versions.map((version) => [" ", draw(version, { service: name, version })]));
  return services.map(own);
}

function sessionTable({ sessions, next }, query) {
  const only = (label, changes) => h("a.quiet", { href: refined(query, changes), title: "Show only this" }, label);
  const list = table(sessions, {
    Session: ({ id }) => h("a", { id: `session-${id}`, href: sessionAddress(id), "data-row": true }, id),
    Outcome: ({ outcome }) => (outcome ? badge(outcome) : h("span.quiet", "not checked")),
    "#Intercepted": ({ checked, intercepted }) => (checked ? `${number(intercepted)} of ${number(checked)}` : "–"),
    Service: ({ services }) => h("span.facts", serviceList(services, only)),
    "#Spans": ({ spans }) => number(spans),
    "#Began": ({ began }) => moment(began),
    "#Last active": ({ active }) => moment(active),
  });
  const window = query.window ?? (hasFacet(query) && "1h");
  const isNarrowed = window || query.outcome || query.service || query.version;
  const none = next ? "None of the latest sessions matches." : `No session matches${window ? ` in the last ${window}` : ""}.`;
  return h("div.listing",
    sessions.length ? list : nothing(none),
    query.q && isNarrowed && h("p", h("a", { href: overviewAddress({ q: query.q }) }, "Search all sessions, of all time →")),
    pager(query.cursor, next, (cursor) => overviewAddress({ ...query, cursor }), "Latest", "Older"));
}

function pager(cursor, next, to, first, onward) {
  return h("p.facts", cursor && h("a", { href: to(null) }, `← ${first}`), next && h("a", { href: to(next) }, `${onward} →`));
}
