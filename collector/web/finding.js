// One finding: what the answer said, beside what the evidence says, and who said it first.

const CONTEXT = 300; // the most characters of a sentence that are shown on each side of its claim
const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });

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
    const lines = changes.map(({ path, before, after }) => {
      const name = path.split("/").at(-1);
      const placed = (said) => (finding.start != null && before === finding.text ? inItsSentence(finding, story, () => said) : said);
      if (after == null) return line(name, placed(h("del", textOf(before))), backing(finding, null));
      const [said, returned] = diff(textOf(before), textOf(after));
      return line(name, placed(said), external(textOf(after), returned));
    });
    const record = !item && markedRecord(finding, call);
    return [lines, record && [h("span.field.under", "record"), h("div.returned.under", record)]];
  }
  return line("", claimIn(finding, item, story), backing(finding, call));
}

/** A claim is found by the finding's own path, start and end. The same words may be true elsewhere in the answer. */
function claimIn(finding, item, story) {
  const own = (text) => h(isCaught(finding) ? "del" : "b", text);
  if (finding.kind === "argument") {
    const [, , index, , ...steps] = finding.path.split("/");
    const { name, arguments: given } = story.calls[index];
    return [`${name}\n`, recordLines(given, ["", ...steps].join("/"), (text) => highlighted(text, [finding.text], own, own))];
  }
  if (finding.start != null) return inItsSentence(finding, story, own);
  return own(clip(item ? fieldLines(item) : textOf(pointed(story.answer, finding.path ?? "")), 1000));
}

/** `own` draws the claim's words. */
function inItsSentence({ path, start, end }, story, own) {
  const { points, sentences } = path ? splitField(story, path) : story;
  const around = sentences.filter(([from, to]) => from < end && start < to);
  const [first, last] = [Math.min(start, around[0]?.[0] ?? start), Math.max(end, around.at(-1)?.[1] ?? end)];
  const [from, to] = [Math.max(first, start - CONTEXT), Math.min(last, end + CONTEXT)];
  const part = (begin, stop) => points.slice(begin, stop).join("").replaceAll("**", "");
  return [from > first && "…", part(from, start), own(part(start, end)), part(end, to).trimEnd(), to < last && "…"];
}

/** A field's code points and the places of its sentences, as `story` has them for a text answer. The story keeps them. */
function splitField(story, path) {
  story.fields ??= new Map();
  if (!story.fields.has(path)) {
    const text = textOf(pointed(story.answer, path));
    let at = 0;
    const sentences = Array.from(SENTENCES.segment(text), ({ segment }) => [at, (at += Array.from(segment).length)]);
    story.fields.set(path, { points: Array.from(text), sentences });
  }
  return story.fields.get(path);
}

/** The whole record that a finding was matched to, with the value that decided marked. */
function markedRecord({ source, text }, call) {
  const [found, ins] = [matchedRecord(source, call), (words) => h("ins", words)];
  const mark = (value) => highlighted(value, [source.value, text], ins, value.length <= LONGEST_VALUE ? ins : undefined);
  return found && recordLines(found.record, found.within, mark);
}

/** Only what the verdict points at: a formula, a passage, a record, or a failed call's error. */
function backing(finding, call) {
  const { by, formula, operands, source, text, status } = finding;
  const operand = ({ value, label }) => h("li", h("b", number(value)), " ", label || h("span.quiet", "from the answer"));
  if (formula) return [h("code", formula), operands && h("ul.operands", operands.map(operand)), by && source?.passage && h("div", source.passage)];
  if (source?.passage) return markedRecord(finding, call) ?? highlighted(source.passage, [source.value, text], (found) => h("ins", found));
  if (call?.standing === "failed") return clip(call.error || fieldLines(call.result) || call.reason, 400);
  const record = call && source.pointer != null ? pointed(call.result, source.pointer) : undefined;
  if (record !== undefined) return linkified(fieldLines(isObject(record) ? withoutLongTexts(record) : record, 200));
  return h("em.quiet", source ? "" : isCaught({ status }) ? "Nothing that backs this." : status === "unsourced" ? "Nothing for it or against it." : "");
}

/** The beginning of a page says nothing of why its address is backed. */
const withoutLongTexts = (record) => Object.fromEntries(Object.entries(record).filter(([, field]) => textOf(field).length <= 200));

/** The text with the first of `wanted` that it has made into an element, also where that is part of no longer number. */
function highlighted(text, wanted, element, otherwise = (whole) => whole) {
  for (const part of wanted.filter(Boolean)) {
    const found = text.match(new RegExp(`(?<![\\d.,])${part.replace(/[^\p{L}\p{N} ]/gu, "[^]")}(?![.,]?\\d)`, "iu"));
    if (found) return [text.slice(0, found.index), element(found[0]), text.slice(found.index + found[0].length)];
  }
  return otherwise(text);
}

/** An object as `name: value` lines, without the fields that only name it. */
function fieldLines(value, longest = 1000) {
  if (!isObject(value)) return value == null ? "" : clip(textOf(value), longest);
  const fields = Object.entries(value).filter(([name]) => !["id", "node_type", "title"].includes(name));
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
