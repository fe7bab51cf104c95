// The submitted answer, with each finding marked where it stands: a report as rendered, and JSON field by field.

const MOST_OBJECTS = 200;
const GRAVITY = ["unsupported", "repaired", "unverified", "unsourced", "derived", "verified"];
const graver = (a, b) => GRAVITY.indexOf(a.status) - GRAVITY.indexOf(b.status);

/** The first piece of a finding is a stop for the keyboard. Positions count code points. */
function marker(findings, unchecked, story) {
  const met = new Set();
  const piece = (text, start, end) => {
    const overlaps = (place) => place.start < end && start < place.end;
    const [finding] = findings.filter(overlaps).toSorted(graver);
    if (!finding) return unchecked.some(overlaps) ? h("span.unchecked", { title: "No check applies to this." }, text) : text;
    const isFirst = !met.has(finding) && met.add(finding);
    const open = () => reveal(story.idOf(finding));
    const stop = isFirst && { id: `${story.idOf(finding)}-mark`, role: "button", tabindex: 0, onkeydown: onPress(open) };
    return h(`mark.${toneOf(finding.status)}`, { title: `${finding.status}: ${finding.reason}`, onclick: open, ...stop }, text);
  };
  const edges = [...new Set([...findings, ...unchecked].flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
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
    const placed = (one) => (one.start == null ? Object.assign(one, { start: 0, end: whole.end }) : one);
    return marker(own.map(placed), open.map(placed), story)(whole);
  };
  const object = ([path, fields]) => {
    const own = [...(found.get(path) ?? []), ...fields.flatMap((field) => found.get(field.path) ?? [])];
    const dropped = own.find((one) => one.kind === "node" && isCaught(one));
    return h("li.panes.padded",
      h("div",
        h("h4", path || "The answer", " ", dropped && badge(dropped.status, story.fate(dropped))),
        h("dl", fields.map((field) => [h("dt", field.name), h("dd", value(field))]))),
      h("div", recordOf(own, story.steps)));
  };
  const objects = [...Map.groupBy(leavesOf(story.answer), ({ parent }) => parent)];
  return h("ol.card.list.fields", { id: "fields" },
    objects.slice(0, MOST_OBJECTS).map(object),
    objects.length > MOST_OBJECTS && h("li.padded", disclosure("whole-answer", "The whole answer", () => block(story.answer))));
}

function leavesOf(value, path = "", parent = "", name = "value") {
  if (!(isObject(value) || Array.isArray(value))) return [{ path, parent, name, value }];
  const step = (key) => `${path}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, step(key), path, key));
}

function recordOf(findings, steps) {
  for (const { source } of findings.filter(({ kind, source }) => ["node", "field"].includes(kind) && source?.pointer != null)) {
    const call = callOf(source, steps);
    const places = [source.pointer, source.pointer.replace(/\/[^/]*$/, "")];
    const record = places.map((pointer) => pointed(call?.result, pointer)).find(isObject) ?? source.passage;
    if (record != null) return [h("h4", "The record, from ", stepButton(call, source.tool)), block(record)];
  }
  return null;
}
