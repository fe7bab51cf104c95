// #/: the rates over a window, who is behind them, and the latest sessions.

const MOST_BARS = 64;
const MOST_REVIEWS = 5;

const overviewPage = {
  title: () => "Overview",

  async load({ query }) {
    const { window, service, version } = query;
    const counted = get("v1/stats", { window, service, version });
    const [stats, listing, reviews] = await Promise.all([
      counted,
      get("v1/sessions", listFilters(query, hasFacet(query) && (await counted))),
      get("v1/reviews"),
    ]);
    return { stats, listing, reviews };
  },

  render({ stats, listing, reviews }, { query }, info) {
    const isUnused = !listing.sessions.length && !reviews.total && !stats.interception.checked;
    if (isUnused && !Object.keys(query).length) return [welcome(info)];
    const figures = [
      charts(stats),
      h("div.breakdowns", agentTable(stats, query), faultTable(stats.interception, query), toolTable(stats.tools, query), readerTable(stats.reader)),
      ruleTable(stats, { ...query, window: stats.window }),
    ];
    const sessions = [searchBar(query), sessionTable(listing, query)];
    const isSearch = ["q", "outcome", "cursor", ...Object.keys(FACETS)].some((name) => query[name]);
    const more = reviews.total > MOST_REVIEWS && h("p", h("a", { href: reviewsAddress({}) }, `All ${number(reviews.total)} that are waiting →`));
    return [
      h("div.title", h("h1", "Overview"), filters(stats, query)),
      reviewList("Waiting for a review", reviews.reviews.slice(0, MOST_REVIEWS), more),
      ...(isSearch ? [...sessions, ...figures] : [...figures, ...sessions]),
    ];
  },
};

function welcome(info) {
  const address = new URL(".", location.href).href.replace(/\/$/, "");
  const header = 'export OTEL_EXPORTER_OTLP_TRACES_HEADERS="authorization=Bearer%20$GROUNDWIRE_TOKEN"';
  const exports = [`export OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=${address}/v1/traces`, "export OTEL_EXPORTER_OTLP_TRACES_PROTOCOL=http/protobuf"];
  const listeners = Object.entries({ gRPC: info.otlp.grpc, HTTP: info.otlp.http }).filter(([, all]) => all.length);
  return h("div.narrow",
    h("h1", "No sessions yet"),
    h("p.quiet", "This page fills in as soon as spans arrive."),
    section("See it catch a lie", h("pre", `groundwire demo --url ${address}`)),
    section("Or point your tracer here",
      h("pre", [...exports, ...(sessionStorage.getItem(TOKEN_KEY) ? [header] : [])].join("\n")),
      h("p.facts.quiet", listeners.map(([name, all]) => h("span", `OTLP/${name} is on ${all.join(", ")}`)))),
    section("To get the answer back corrected",
      h("pre", `import groundwire\n\nwith groundwire.Session(url="${address}") as run:\n    graph = run.reconcile(agent.run(task))`)));
}

function charts({ series, interception, run_latency_ms: latency, quote_overlap: overlap }) {
  const points = merged(series);
  const total = (name) => sum(points.map((point) => point[name]));
  const tile = (name, figure, note, whole, part) =>
    h("figure.card.padded.tile", h("figcaption", name), h("strong", figure), h("p.quiet", note), bars(points, whole, part));
  const rateTile = (name, whole, part, noun, more = "") => {
    const [all, some] = [total(whole), total(part)];
    return tile(name, all ? percent(some / all) : "–", `${number(some)} of ${count(all, noun)}${more}`, whole, part);
  };
  const quotes = overlap.quotes ? ` · quote overlap ${percent(overlap.mean)}` : "";
  const unsourced = interception.unsourced ? ` · ${number(interception.unsourced)} more unsourced` : "";
  return h("div.tiles",
    rateTile("Interception rate", "checked", "intercepted", "item", unsourced + quotes),
    rateTile("Tool failure rate", "tool_calls", "tool_failures", "call"),
    tile("Runs", number(total("runs")), `p50 ${duration(latency?.p50)} · p95 ${duration(latency?.p95)}`, "runs"),
    tile("Tokens", compact(total("tokens")), "prompt and completion", "tokens"));
}

/** Neighbouring points added up, so that each bar is wide enough to see. */
function merged(series) {
  const size = Math.ceil(series.length / MOST_BARS);
  const add = (total, { time, ...counts }) => {
    for (const [name, n] of Object.entries(counts)) total[name] = (total[name] ?? 0) + n;
    return total;
  };
  const groups = Map.groupBy(series, (_, index) => Math.floor(index / size));
  return [...groups.values()].map((group) => group.reduce(add, { time: group[0].time }));
}

/** A bar of `whole` for each point, with its `part` in colour. */
function bars(points, whole, part) {
  const peak = Math.max(...points.map((point) => point[whole]));
  const rect = (kind, x, n) => svg(`rect.${kind}`, { x: x + 0.1, width: 0.8, y: 1 - n / (peak || 1), height: n / (peak || 1) });
  const words = (point) => [whole, part].filter(Boolean).map((name) => `${number(point[name])} ${spaced(name)}`).join(", ");
  const bar = (point, x) =>
    svg("g", svg("title", `${localTime(point.time, "short")}: ${words(point)}`),
      rect("slot", x, peak || 1), rect("whole", x, point[whole]), part && rect("part", x, point[part]));
  const label = `${spaced(whole)} over time, at most ${number(peak)}`;
  return [
    svg("svg.bars", { viewBox: `0 0 ${points.length} 1`, preserveAspectRatio: "none", role: "img", "aria-label": label }, points.map(bar)),
    h("div.axis.quiet", h("span", localTime(points[0].time, "short")), h("span", `peak ${compact(peak)}`), h("span", "now")),
  ];
}

function agentTable({ interception, tokens, latency_ms }, query) {
  const [caught, spent, took] = [interception.by_agent, tokens, latency_ms].map((one) => new Map(Object.entries(one)));
  const blamed = (agent) => caught.get(agent)?.intercepted ?? 0;
  const agents = [...new Set([...caught.keys(), ...spent.keys(), ...took.keys()])].sort((a, b) => blamed(b) - blamed(a));
  return agents.length > 0 && section("Agents", table(agents, {
    Agent: (agent) => behind(query, spent.has(agent) || took.has(agent) ? { agent } : { blamed: agent }, h("b", agent)),
    "#Intercepted": (agent) => (blamed(agent) ? behind(query, { blamed: agent }, number(blamed(agent))) : "0"),
    "#Tokens": (agent) => (spent.has(agent) ? compact(tokenTotal(spent.get(agent))) : "–"),
    "#p50": (agent) => duration(took.get(agent)?.p50),
    "#p95": (agent) => duration(took.get(agent)?.p95),
  }));
}

/** Each item once: a claim under its kind, and a refused write under its layer. */
function faultTable({ by_kind: { write, ...claims }, by_layer: { reconcile, ...layers } }, query) {
  const faults = Object.entries({ ...claims, ...layers }).filter(([, { intercepted }]) => intercepted);
  return faults.length > 0 && section("Faults", table(faults.sort(([, a], [, b]) => b.intercepted - a.intercepted), {
    Kind: ([kind]) => behind(query, { kind }, kind in layers ? `write: ${kind}` : spaced(kind)),
    "#Items": ([, { intercepted }]) => number(intercepted),
    "#Rate": ([, { rate }]) => percent(rate),
  }));
}

function readerTable(reader) {
  const rows = reader && Object.entries({
    "Answers read": number(reader.answers.read),
    "Answers skipped": number(reader.answers.skipped),
    Calls: number(reader.calls),
    "Failed calls": number(reader.failures),
    Tokens: compact(tokenTotal(reader.tokens)),
    "p50, p95": `${duration(reader.latency_ms?.p50)}, ${duration(reader.latency_ms?.p95)}`,
    "Proposals kept": number(reader.kept),
    "Proposals discarded": number(reader.discarded),
  });
  return rows && section("Reader", table(rows, { Measure: ([name]) => name, "#Value": ([, value]) => value }));
}
