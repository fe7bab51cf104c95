// One verdict: the answer, what was false in it, what the tools really said, and who said it first.

const COLUMNS = ["The answer said", "The evidence says", "Who said it first"];

/** What `findingRow` needs to know of one entry of a session's verdicts. */
function verdictStory({ request, verdict }, sentences, steps) {
  const answer = request.answer ?? request.graph ?? request.text ?? null;
  const ids = new Map(verdict.findings.map((finding, index) => [finding, `finding-${index}`]));
  const points = typeof answer === "string" ? Array.from(answer) : [];
  return { answer, calls: request.tool_calls, points, sentences, steps, idOf: (one) => ids.get(one), fate: (one) => fateOf(one, request.mode) };
}

function verdictView(entry, { outline, sentences }, steps, session_id) {
  const { request, verdict, watched, number } = entry;
  const [{ findings }, story] = [verdict, verdictStory(entry, sentences, steps)];
  const { answer } = story;
  const row = (finding) => {
    const made = findingRow(finding, story);
    if (needsALook(finding) || finding.status === "unsourced") made.append(labelLine(finding, { session_id, number, index: findings.indexOf(finding) }));
    return made;
  };
  const [shown, rest] = [findings.filter(needsALook), findings.filter((finding) => !needsALook(finding))];
  const headings = COLUMNS.map((heading) => h("span", heading));
  const rows = [
    shown.length > 0 && h("div.card.findings", h("div.columns.headings", headings), shown.map(row)),
    rest.length > 0 && h("div.card.rest",
      h("details", { id: "sound", open: !shown.length }, h("summary", `${count(rest.length, "item")} left as written`), rest.map(row))),
  ];
  const picture = () => graphPicture(answer, findings, story.fate, (finding) => reveal(story.idOf(finding)));
  return [
    headline(verdict, request.mode, watched),
    answer === null ? rows : typeof answer === "string"
      ? h("div.beside", report(outline, { ...verdict, findings: findings.filter(({ start }) => start != null) }, story), h("div.margin", { id: "margin" }, rows))
      : [(Array.isArray(answer?.nodes) && picture()) || fieldTables(verdict, story), rows],
  ];
}

function fateOf({ kind, status }, mode) {
  if (mode === "report") return status === "repaired" ? "repairable" : status;
  return (kind === "node" && { verified: "kept", unsupported: "dropped" }[status]) || status;
}

function readerNote({ status, model, discarded, reason }) {
  if (status !== "read") return `The reader ${status === "failed" ? "failed" : "was skipped"}: ${reason}.`;
  return `Read by ${model}${discarded ? `, with ${count(discarded, "proposal")} discarded` : ""}.`;
}

function headline({ findings, counts, evidence, unchecked, reader }, mode, watched) {
  const caught = findings.filter(isCaught);
  const checked = count(findings.length - counts.editorial, "item");
  const culprits = [...Map.groupBy(caught.filter(({ blame }) => blame?.span_id || blame?.agent !== "unknown"), ({ blame }) => blame?.agent)];
  const faults = [
    caught.length > 0 && `${caught.length} of ${checked} did not match the tools`,
    counts.unverified > 0 && `${counts.unverified}${caught.length ? "" : ` of ${checked}`} could not be checked`,
  ].filter(Boolean);
  return h("div.headline",
    h("h2", faults.join(", and ") || (findings.length ? `Nothing false in ${checked}` : "The answer has nothing to check")),
    culprits.filter(([agent]) => agent).map(([agent, own]) => h("span.badge.plain", `${own.length} by `, h("b", agent))),
    watched && badge("derived", "watched"),
    h("span.quiet",
      `Against ${count(evidence.observations, "tool call")}.`,
      !evidence.complete && " The evidence was incomplete.",
      reader && ` ${readerNote(reader)}`,
      counts.unsourced > 0 && ` ${count(counts.unsourced, "item")} with no source, which nothing refutes.`,
      unchecked > 0 && [" ", h("span.unchecked", `No check applies to ${count(unchecked, "other part")}.`)],
      watched ? " Found in the spans: the answer went out unchanged." : mode === "report" && " Report mode: the answer went back unchanged."));
}
