// The record that a finding was matched to, and any JSON value as lines with one place marked.

const MOST_LINES = 200;
const LINES_IN_SIGHT = 6;
const LONGEST_VALUE = 200;

/** The value at a JSON Pointer. */
function pointed(document, pointer) {
  return namesIn(pointer).reduce((value, name) => value?.[name], document);
}

const namesIn = (pointer) => pointer.split("/").slice(1).map((name) => name.replaceAll("~1", "/").replaceAll("~0", "~"));

function leavesOf(value, path = "", parent = "", name = "value") {
  if (!(isObject(value) || Array.isArray(value))) return [{ path, parent, name, value }];
  const step = (key) => `${path}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, step(key), path, key));
}

/**
 * `{record, within}`: the whole record, and the source's pointer in the record.
 * A passage has only a record's beginning, so the record is the object around the source's place that begins most alike.
 */
function matchedRecord(source, call) {
  if (source?.pointer == null || !source.passage?.startsWith("{")) return null;
  const [steps, passage] = [source.pointer.split("/"), source.passage.replace(/\s/g, "")];
  const likeness = (record) => {
    const fields = Object.keys(record).slice(0, 40).map((name) => `${JSON.stringify(name)}:${sketchOf(record[name])}`.replace(/\s/g, ""));
    return fields.some((field) => passage.startsWith(`{${field}`)) ? fields.filter((field) => passage.includes(field)).length : 0;
  };
  const around = steps.map((_, n) => steps.slice(0, steps.length - n).join("/"))
    .map((at) => ({ record: pointed(call?.result, at), within: source.pointer.slice(at.length) }))
    .filter(({ record }) => isObject(record))
    .map((one) => ({ ...one, likeness: likeness(one.record) }));
  return around.filter(({ likeness }) => likeness).sort((a, b) => b.likeness - a.likeness)[0] ?? null;
}

/** How a value's JSON begins. Python and JavaScript write numbers and nested values differently, so those say nothing. */
const sketchOf = (value) => (typeof value === "string" ? JSON.stringify(value.slice(0, 40)).slice(0, -1) : "");

/** A line of `name: value` for each leaf. `mark` draws the text of the leaf at the pointer `at`, which comes first if it is far down. */
function recordLines(record, at, mark) {
  const leaves = leavesOf(record);
  const marked = leaves.findIndex(({ path }) => path === at);
  if (marked >= LINES_IN_SIGHT) leaves.unshift(...leaves.splice(marked, 1));
  const shown = leaves.slice(0, MOST_LINES);
  const line = ({ path, value }, index) => [
    `${index ? "\n" : ""}${path && `${namesIn(path).join(".")}: `}`,
    path === at ? mark(textOf(value)) : clip(textOf(value), LONGEST_VALUE),
  ];
  const rest = leaves.length > shown.length && `\n… and ${count(leaves.length - shown.length, "more field")}`;
  const lines = h("div.record", shown.map(line), rest);
  lines.normalize(); // a verdict may have hundreds of these
  return lines;
}
