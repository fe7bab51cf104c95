// #/sessions/ID

const sessionPage = {
  title: ({ id }) => id,

  async load({ id, query }) {
    const path = sessionPath(id);
    const { verdicts } = await get(`${path}/verdicts`);
    const chosen = query.verdict ? verdicts.find((one) => String(one.number) === query.verdict) : mostTelling(verdicts);
    const [{ steps }, layout, { findings }, summary, reviews] = await Promise.all([
      get(`${path}/timeline`, { verdict: chosen?.request.profile && chosen.number }),
      chosen && layoutOf(path, chosen),
      get(`${path}/audit`),
      ifFound(get(path)), // a session of state alone has no spans
      get("v1/reviews", { status: "all", session_id: id }),
    ]);
    // The address names the answer that is being read, so that a later one does not take its place.
    const address = chosen && sessionAddress(id, { verdict: chosen.number });
    const about = summary && { spans: summary.spans, tokens: summary.tokens, services: summary.services, traced: summary.traced };
    return { steps, verdicts, findings, summary: about, reviews, chosen, layout, address };
  },

  render({ steps, verdicts, findings, summary, reviews, chosen, layout }, { id, query }, info) {
    const missing = query.verdict ? `Answer ${query.verdict} is not here. A session keeps its latest 100.` : "No answer has been checked yet.";
    // A chat is not forwarded. Phoenix has a span for each verdict that was asked for, but none for one that a scan imported.
    const isInPhoenix = summary?.traced || verdicts.some(({ watched }) => !watched);
    return [
      h("div.title",
        h("h1", h("span.quiet", "Session "), id),
        h("p.facts.quiet",
          steps.length > 0 && moment(steps[0].time),
          summary && [
            serviceList(summary.services, (label) => label),
            h("span", count(summary.spans, "span")),
            tokenTotal(summary.tokens) > 0 && h("span", count(tokenTotal(summary.tokens), "token")),
            isInPhoenix && phoenixLink(info, "sessions", id, "Open in Phoenix"),
            h("button.link", { id: "export", onclick: () => download(id, "export", `${id}.json`) }, "Export"),
          ])),
      reviewList("Reviews", reviews.reviews),
      verdicts.length > (chosen ? 1 : 0) && verdictTabs(id, verdicts, chosen),
      chosen ? h("section.verdict", verdictView(chosen, layout, steps, id), saving(id, chosen)) : section("Verdict", nothing(missing)),
      section("Audit", auditView(findings, steps)),
      section("Timeline", steps.length ? timelineView(steps, info) : nothing("No agent or tool span has arrived.")),
    ];
  },
};

/** The latest that found something: a clean second pass must not hide the first. */
const mostTelling = (verdicts) => verdicts.findLast(({ verdict }) => verdict.outcome !== "clean") ?? verdicts.at(-1);

let laidOut = {};

/** An answer never changes, so it is asked for once. */
async function layoutOf(path, { number, time }) {
  const key = `${path}/verdicts/${number}/outline`;
  if (laidOut.key !== key + time) laidOut = { key: key + time, layout: await get(key) };
  return laidOut.layout;
}

function verdictTabs(id, verdicts, chosen) {
  const tab = ({ number, verdict }) =>
    h("a", { id: `verdict-${number}`, href: sessionAddress(id, { verdict: number }), "aria-current": number === chosen?.number && "true" },
      `Answer ${number} `, badge(verdict.outcome));
  return h("nav.tabs", { "aria-label": "Answers" }, verdicts.map(tab));
}

function saving(id, { number, verdict }) {
  const save = (expect) => () => download(id, `verdicts/${number}/case${queryOf({ expect })}`, `${id}-${number}.zip`);
  const others = ["clean", "intercepted"].filter((outcome) => outcome !== verdict.outcome);
  return h("p.facts.quiet",
    h("span", "Save as a case for ", h("code", "groundwire eval"), ":"),
    h("button.link", { onclick: save(null) }, verdict.findings.some(({ label }) => label) ? "as it is labelled" : "the verdict is right"),
    others.map((outcome) => h("button.link", { onclick: save(outcome) }, `it should be ${outcome}`)));
}

/** A plain link could not carry the token. */
async function download(id, part, name) {
  dismissUnsaved();
  try {
    const reply = await send("GET", `${sessionPath(id)}/${part}`);
    const href = URL.createObjectURL(await reply.blob());
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS); // the download starts after the click returns
  } catch (error) {
    dismissUnsaved();
    main.before(h("div.bad.facts", { id: "unsaved", role: "alert" },
      h("span", `${name} was not saved. ${whyFailed(error)}.`),
      h("button", { onclick: () => download(id, part, name) }, "Try again"),
      h("button", { onclick: dismissUnsaved }, "Dismiss")));
  }
}

/** The notice of a failed download is outside `main`, so that a refresh leaves it alone. */
const dismissUnsaved = () => document.getElementById("unsaved")?.remove();
