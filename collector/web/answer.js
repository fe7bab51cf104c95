// The submitted answer, with each finding marked where it stands: a report as rendered, and JSON field by field.

const MOST_OBJECTS = 200;
const MOST_RECORDS = 3;
const GRAVITY = ["unsupported", "repaired", "unverified", "unsourced", "derived", "verified"];
const graver = (a, b) => GRAVITY.indexOf(a.status) - GRAVITY.indexOf(b.status);

/** The first piece of a finding is a stop for the keyboard. Positions count code points; with none, all is marked. */
function marker(findings, unchecked, story) {
  const met = new Set();
  const piece = (text, start, end) => {
    const overlaps = (place) => place.start == null || (place.start < end && start < place.end);
    const [finding] = findings.filter(overlaps).toSorted(graver);
    if (!finding) return unchecked.some(overlaps) ? h("span.unchecked", { title: "No check applies to this." }, text) : text;
    const isFirst = !met.has(finding) && met.add(finding);
    const open = () => reveal(story.idOf(finding));
    const stop = isFirst && { id: `${story.idOf(finding)}-mark`, role: "button", tabindex: 0, onkeydown: onPress(open) };
    return h(`mark.${toneOf(finding.status)}`, { title: `${finding.status}: ${finding.reason}`, onclick: open, ...stop }, text);
  };
  const edges = [...new Set([...findings, ...unchecked].flatMap(({ start, end }) => [start ?? 0, end ?? 0]))].sort((a, b) => a - b);
  return ({ text, start, end }) => {
    const points = Array.from(text);
    if (points.length !== end - start) return piece(text, start, end); // it was written another way, as an entity is
    const cuts = [start, ...edges.filter((edge) => start < edge && edge < end), end];
    return cuts.slice(1).map((to, i) => piece(points.slice(cuts[i] - start, to - start).join(""), cuts[i], to));
  };
}

/** The sidecar has parsed the Markdown, with HTML switched off. */
function report(outline, { findings, unchecked_at = [] }, story) {
  const mark = marker(findings, unchecked_at, story);
  const draw = (node) => (node.tag ? h(node.tag, { start: node.start }, node.children.map(draw)) : mark(node));
  return h("div.card.padded.prose", { id: "report" }, outline.map(draw));
}

/** Each object's own fields, beside the record that the verdict matched it to. */
function fieldTables({ findings, unchecked_at = [] }, story) {
  const [found, unchecked] = [findings, unchecked_at].map((some) => Map.groupBy(some, ({ path }) => path));
  const value = ({ path, value }) => {
    const [own, open] = [found.get(path) ?? [], unchecked.get(path) ?? []];
    const whole = { text: textOf(value), start: 0, end: Array.from(textOf(value)).length };
    return marker(own, open, story)(whole);
  };
  const findingsOf = ([path, fields]) => [path, ...fields.map((field) => field.path)].flatMap((place) => found.get(place) ?? []);
  const object = ([path, fields]) => {
    const own = findingsOf([path, fields]);
    const dropped = own.find((one) => one.kind === "node" && isCaught(one));
    return h("li.panes.padded",
      h("div",
        h("h4", path || "The answer", " ", dropped && badge(dropped.status, story.fate(dropped))),
        h("dl", fields.map((field) => [h("dt", field.name), h("dd", value(field))]))),
      h("div", recordsOf(own, story.steps)));
  };
  const objects = [...Map.groupBy(leavesOf(story.answer), ({ parent }) => parent)];
  return h("ol.card.list.fields", { id: "fields" },
    objects.filter((one, index) => index < MOST_OBJECTS || findingsOf(one).some(needsALook)).map(object),
    objects.length > MOST_OBJECTS && h("li.padded", disclosure("whole-answer", "The whole answer", () => block(story.answer))));
}

/** The records that an object's findings were matched to, that of the gravest finding first. */
function recordsOf(findings, steps) {
  const records = new Map();
  for (const { kind, source } of findings.filter(({ source }) => source?.pointer != null).toSorted(graver)) {
    const call = callOf(source, steps);
    const whole = matchedRecord(source, call)?.record ?? [pointed(call?.result, source.pointer)].find(isObject);
    const record = whole ?? (["node", "field"].includes(kind) ? source.passage : null);
    if (record != null && !records.has(record)) records.set(record, [h("h4", "The record, from ", stepButton(call, source.tool)), block(record)]);
    if (records.size === MOST_RECORDS) break;
  }
  return [...records.values()];
}
