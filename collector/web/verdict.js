// One verdict: what was false, what the tool really said, and who changed it.

const isCaught = ({ status }) => status === "repaired" || status === "unsupported";
const needsALook = (finding) => isCaught(finding) || finding.status === "unverified";

function verdictView({ request, verdict }, steps) {
  const { findings } = verdict;
  const answer = request.answer ?? request.graph ?? request.text ?? null;
  const ids = new Map(findings.map((finding, index) => [finding, `finding-${index}`]));
  const open = (finding) => reveal(ids.get(finding));
  const fate = (finding) => fateOf(finding, request.mode);
  const row = (finding) => findingRow(finding, ids.get(finding), fate(finding), answer, steps);
  const [shown, rest] = [findings.filter(needsALook), findings.filter((finding) => !needsALook(finding))];
  const headings = ["The answer said", "The tool returned", "Who changed it"].map((heading) => h("span", heading));
  return [
    headline(verdict, request.mode),
    typeof answer === "string" ? markedText(answer, findings, open)
      : request.graph || Array.isArray(answer?.nodes) ? graphPicture(answer, findings, fate, open)
      : h("pre.card.padded.json", clip(JSON.stringify(answer, null, 2), 20000)),
    shown.length > 0 && h("div.card.findings", h("div.columns.headings", headings), shown.map(row)),
    rest.length > 0 && h("div.card.rest",
      h("details", { id: "sound" }, h("summary", `${count(rest.length, "item")} left as written`), rest.map(row))),
  ];
}

function fateOf({ kind, status }, mode) {
  if (mode === "report") return status === "repaired" ? "repairable" : status;
  return (kind === "node" && { verified: "kept", unsupported: "dropped" }[status]) || status;
}

function headline({ findings, counts, evidence, outcome }, mode) {
  const caught = findings.filter(isCaught);
  const checked = count(findings.length - counts.editorial, "item");
  const culprits = [...Map.groupBy(caught.filter(({ blame }) => blame), ({ blame }) => blame.agent)];
  const sentence = {
    clean: findings.length ? `Nothing false in ${checked}` : "The answer has nothing to check",
    intercepted: `${caught.length} of ${checked} did not match the tools`,
    inconclusive: `${counts.unverified} of ${checked} could not be checked`,
  }[outcome];
  return h("div.headline",
    h("h2", sentence),
    culprits.map(([agent, own]) => h("span.badge.plain", `${own.length} by `, h("b", agent))),
    h("span.quiet",
      `Against ${count(evidence.observations, "tool call")}.`,
      !evidence.complete && " The evidence was incomplete.",
      mode === "report" && " Report mode: the answer went back unchanged."));
}

/** The submitted text with each finding marked. Positions count code points. */
function markedText(text, findings, open) {
  const [points, parts] = [Array.from(text), []];
  let done = 0;
  for (const finding of findings.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (!(finding.start >= done)) continue; // inside the last one
    const attributes = { title: `${finding.status}: ${finding.reason}`, onclick: () => open(finding) };
    parts.push(points.slice(done, finding.start).join(""));
    parts.push(h(`mark.${toneOf(finding.status)}`, attributes, points.slice(finding.start, finding.end).join("")));
    done = finding.end;
  }
  return h("div.card.padded.prose", parts, points.slice(done).join(""));
}

function findingRow(finding, id, fate, graph, steps) {
  const { quote, source, formula } = finding;
  const item = finding.kind === "node" ? pointed(graph, finding.path) : null;
  const call = steps.find((step) => step.kind === "tool" && step.span_id === source?.span_id);
  const failure = finding.status === "unsupported" ? failedCall(item ?? finding.text, steps) : null;
  return h("article.finding", { id, tabindex: -1, "data-row": true },
    h("div.caption",
      badge(finding.status, fate),
      h("h3", item ? clip(titleOf(item, finding.path), 120) : finding.kind),
      h("span.quiet", finding.reason),
      quote && h(`span.overlap.${toneOf(quote.verdict)}`, `quote ${quote.verdict}, ${percent(quote.overlap)} overlap`)),
    h("div.columns",
      h("div.comparison", comparisons(finding, item, failure ?? call, formula)),
      h("div.blame", blameNote(finding.blame, steps), callNote(failure ?? call))));
}

/** Rows of a field's name, what the answer said, and what the tool returned. */
function comparisons(finding, item, call, formula) {
  const line = (name, said, returned) => [h("span.field", name), h("div.said", said), h("div.returned", returned)];
  const unbacked = () => isCaught(finding) && h("em.quiet", "Nothing that backs this.");
  const changes = finding.changes.filter(({ path }) => !item || path.startsWith(`${finding.path}/`));
  if (changes.length && (finding.status !== "unsupported" || item)) {
    return changes.map(({ path, before, after }) => {
      const name = path.split("/").at(-1);
      if (after == null) return line(name, h("del", textOf(before)), unbacked());
      const [said, returned] = diff(textOf(before), textOf(after));
      return line(name, said, external(textOf(after), returned));
    });
  }
  const claim = clip(item ? fieldLines(item) : (finding.text ?? textOf(changes[0]?.before)), 1000);
  const returned = call ? linkified(clip(fieldLines(call.result) || call.reason, 400)) : unbacked();
  return line("", isCaught(finding) ? h("del", claim) : linkified(claim), formula ? h("code", formula) : returned);
}

/** An object as `name: value` lines, without the fields that only name it. */
function fieldLines(value) {
  if (!isObject(value)) return value == null ? "" : textOf(value);
  const fields = Object.entries(value).filter(([name]) => !["id", "node_type", "title"].includes(name));
  return fields.map(([name, field]) => `${name}: ${textOf(field)}`).join("\n") || textOf(value);
}

/** The failed call that asked for a URL which the item cites. */
function failedCall(item, steps) {
  const urlsIn = (value) => textOf(value).match(/https?:\/\/[^\s"\\]+/g) ?? [];
  const cited = urlsIn(item);
  return steps.findLast((step) => step.standing === "failed" && urlsIn(step.arguments).some((url) => cited.includes(url)));
}

function blameNote(blame, steps) {
  if (!blame) return null;
  // The span may be a model call, which the timeline leaves to Phoenix.
  const turns = steps.filter((step) => step.kind === "agent" && step.agent === blame.agent);
  const step = steps.find(({ span_id }) => span_id && span_id === blame.span_id) ?? turns.at(-1);
  return [
    h("div", stepButton(step?.span_id, h("b", blame.agent))),
    blame.handoff && h("div.quiet", `then passed to ${blame.handoff.receiver}`),
    !blame.span_id && h("div.quiet", "had the last word"),
  ];
}

function callNote(call) {
  return call && h("div.quiet", call.standing === "failed" ? "failed call: " : "source: ", stepButton(call.span_id, call.tool));
}

/** The value at a JSON Pointer. */
function pointed(document, pointer) {
  const names = pointer.split("/").slice(1).map((name) => name.replaceAll("~1", "/").replaceAll("~0", "~"));
  return names.reduce((value, name) => value?.[name], document);
}
