// #/sessions/ID

const sessionPage = {
  title: ({ id }) => id,

  async load({ id }) {
    const path = `v1/sessions/${segment(id)}`;
    const [{ steps }, { verdicts }, { findings }, summary, reviews] = await Promise.all([
      get(`${path}/timeline`),
      get(`${path}/verdicts`),
      get(`${path}/audit`),
      ifFound(get(path)), // a session of state alone has no spans
      openReviews(id),
    ]);
    return { steps, verdicts, findings, summary, reviews };
  },

  render({ steps, verdicts, findings, summary, reviews }, { id, query }, info) {
    const chosen = verdicts[query.verdict - 1] ?? mostTelling(verdicts);
    return [
      h("div.title",
        h("h1", h("span.quiet", "Session "), id),
        h("p.facts.quiet",
          steps.length > 0 && moment(steps[0].time),
          summary && [
            h("span", count(summary.spans, "span")),
            tokenTotal(summary.tokens) > 0 && h("span", count(tokenTotal(summary.tokens), "token")),
            phoenixLink(info, "sessions", id, "Open in Phoenix"),
            h("button.link", { id: "export", onclick: () => download(id).catch(report) }, "Export"),
          ])),
      reviewList(reviews),
      verdicts.length > 1 && verdictTabs(id, verdicts, chosen),
      chosen
        ? h("section.verdict", verdictView(chosen, steps))
        : section("Verdict", nothing("No answer has been checked yet. Send one to ", h("code", "POST /v1/reconcile"), ".")),
      section("Audit", auditView(findings, steps)),
      section("Timeline", steps.length ? timelineView(steps, info) : nothing("No agent or tool span has arrived.")),
    ];
  },
};

/** The latest that found something: a clean second pass must not hide the first. */
const mostTelling = (verdicts) => verdicts.findLast(({ verdict }) => verdict.outcome !== "clean") ?? verdicts.at(-1);

function verdictTabs(id, verdicts, chosen) {
  const tab = (one, index) =>
    h("a", { id: `verdict-${index}`, href: sessionAddress(id, { verdict: index + 1 }), "aria-current": one === chosen && "true" },
      `Answer ${index + 1} `, badge(one.verdict.outcome));
  return h("nav.tabs", { "aria-label": "Answers" }, verdicts.map(tab));
}

/** A plain link could not carry the token. */
async function download(id) {
  const reply = await send("GET", `v1/sessions/${segment(id)}/export`);
  const href = URL.createObjectURL(await reply.blob());
  h("a", { href, download: `${id}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS); // the download starts after the click returns
}
