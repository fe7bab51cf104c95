// One finding: what the answer said, beside what the evidence says, and who said it first.

const isCaught = ({ status }) => status === "repaired" || status === "unsupported";
const needsALook = (finding) => isCaught(finding) || finding.status === "unverified";

/** `story` is what the rows of one verdict share: `{answer, calls, points, sentences, steps, idOf, fate}`. */
function findingRow(finding, story) {
  const { quote, source } = finding;
  const item = finding.kind === "node" ? pointed(story.answer, finding.path) : null;
  const call = callOf(source, story.steps);
  return h("article.finding", { id: story.idOf(finding), tabindex: -1, "data-row": true },
    h("div.caption",
      badge(finding.status, story.fate(finding)),
      h("h3", item ? clip(titleOf(item, finding.path), 120) : [finding.kind, finding.path].filter(Boolean).join(" ")),
      finding.by === "reader" && h("span.badge.plain", { title: "A model proposed this, and code verified it." }, "by the reader"),
      h("span.quiet", finding.reason),
      quote && h(`span.overlap.${toneOf(quote.verdict)}`, `quote ${quote.verdict}, ${percent(quote.overlap)} overlap`)),
    h("div.columns",
      h("div.comparison", comparisons(finding, item, call, story)),
      h("div.blame", blameNote(finding.blame, story.steps), sourceNote(source, call))));
}

function callOf(source, steps) {
  const isIt = (step) => step.kind === "tool" && step.span_id === source.span_id && step.message === source.message;
  return source && steps.find(isIt);
}

/** Rows of a field's name, what the answer said, and what the evidence says. */
function comparisons(finding, item, call, story) {
  const line = (name, said, returned) => [h("span.field", name), h("div.said", said), h("div.returned", returned)];
  const changes = finding.changes.filter(({ path }) => !item || path.startsWith(`${finding.path}/`));
  if (changes.length && (finding.status !== "unsupported" || item)) {
    return changes.map(({ path, before, after }) => {
      const name = path.split("/").at(-1);
      if (after == null) return line(name, h("del", textOf(before)), backing(finding, null));
      const [said, returned] = diff(textOf(before), textOf(after));
      return line(name, said, external(textOf(after), returned));
    });
  }
  return line("", claimIn(finding, item, story), backing(finding, call));
}

/** A claim in prose is shown in its sentence. */
function claimIn(finding, item, { answer, calls, points, sentences }) {
  if (finding.kind === "argument") {
    const { name, arguments: given } = calls[finding.path.split("/")[2]];
    return [`${name}\n`, highlighted(fieldLines(given, 300, []), [finding.text], (text) => h(isCaught(finding) ? "del" : "b", text))];
  }
  const own = (text) => h(isCaught(finding) ? "del" : "b", text);
  const around = sentences.filter(([start, end]) => start < finding.end && finding.start < end);
  if (finding.path || !around.length) {
    const whole = item ? fieldLines(item) : textOf(pointed(answer, finding.path ?? ""));
    return finding.text && whole !== finding.text ? highlighted(clip(whole, 1000), [finding.text], own) : own(clip(whole, 1000));
  }
  const part = (start, end) => points.slice(start, end).join("").replaceAll("**", "");
  return [part(around[0][0], finding.start), own(part(finding.start, finding.end)), part(finding.end, around.at(-1)[1])];
}

/** Only what the verdict points at: a formula, a passage, a record, or a failed call's error. */
function backing({ by, formula, operands, source, text, status }, call) {
  const operand = ({ value, label }) => h("li", h("b", number(value)), " ", label || h("span.quiet", "from the answer"));
  if (formula) return [h("code", formula), operands && h("ul.operands", operands.map(operand)), by && source?.passage && h("div", source.passage)];
  if (source?.passage) return highlighted(source.passage, [source.value, text], (found) => h("ins", found));
  if (call?.standing === "failed") return clip(call.error || fieldLines(call.result) || call.reason, 400);
  const record = call && source.pointer != null ? pointed(call.result, source.pointer) : undefined;
  if (record !== undefined) return linkified(fieldLines(isObject(record) ? withoutLongTexts(record) : record, 200));
  return h("em.quiet", source ? "" : isCaught({ status }) ? "Nothing that backs this." : status === "unsourced" ? "Nothing for it or against it." : "");
}

/** The beginning of a page says nothing of why its address is backed. */
const withoutLongTexts = (record) => Object.fromEntries(Object.entries(record).filter(([, field]) => textOf(field).length <= 200));

/** The text with the first of `wanted` that it has made into an element, also where that is part of no longer number. */
function highlighted(text, wanted, element) {
  for (const part of wanted.filter(Boolean)) {
    const found = text.match(new RegExp(`(?<![\\d.,])${part.replace(/[^\p{L}\p{N} ]/gu, "[^]")}(?![.,]?\\d)`, "iu"));
    if (found) return [text.slice(0, found.index), element(found[0]), text.slice(found.index + found[0].length)];
  }
  return text;
}

/** An object as `name: value` lines, without the fields that only name it. */
function fieldLines(value, longest = 1000, naming = ["id", "node_type", "title"]) {
  if (!isObject(value)) return value == null ? "" : clip(textOf(value), longest);
  const fields = Object.entries(value).filter(([name]) => !naming.includes(name));
  return fields.map(([name, field]) => `${name}: ${clip(textOf(field), longest)}`).join("\n") || textOf(value);
}

/** The span may be one of the turn's model calls, which the timeline leaves to Phoenix. */
function blameNote(blame, steps) {
  if (!blame || (blame.agent === "unknown" && !blame.span_id)) return null;
  const turn = steps.find(({ kind, span_id, replies }) => kind === "agent" && [span_id, ...replies].includes(blame.span_id));
  return [
    h("div", stepButton(turn, h("b", blame.agent))),
    blame.handoff && h("div.quiet", `then passed to ${blame.handoff.receiver}`),
    !blame.span_id && h("div.quiet", "had the last word"),
  ];
}

function sourceNote(source, call) {
  return source && h("div.quiet", call?.standing === "failed" ? "failed call: " : "source: ", stepButton(call, source.tool));
}

/** The value at a JSON Pointer. */
function pointed(document, pointer) {
  const names = pointer.split("/").slice(1).map((name) => name.replaceAll("~1", "/").replaceAll("~0", "~"));
  return names.reduce((value, name) => value?.[name], document);
}
