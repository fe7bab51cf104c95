// Builds elements. Whatever a tool or a model wrote becomes a text node, and is never parsed as markup.

const LONGEST_TEXT = 20_000;

/** `h("td.number", {title}, ...children)`. A child is a node, text, or a list of them; null and false are left out. */
function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag), classes, rest);
}

function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

/** Only an object literal in first place gives attributes, so pass values of unknown type through `textOf`. */
function fill(element, classes, children) {
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(isObject(children[0]) ? children.shift() : {})) {
    if (value == null || value === false) continue;
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name === "style") Object.assign(element.style, value); // the policy forbids the attribute
    else element.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children.flat(Infinity)) if (child != null && child !== false) element.append(child);
  return element;
}

const isObject = (value) => value != null && Object.getPrototypeOf(value) === Object.prototype;
const textOf = (value, indent) => (typeof value === "string" ? value : (JSON.stringify(value, null, indent) ?? ""));
const clip = (text, length) => (text.length > length ? `${text.slice(0, length - 1).trimEnd()}…` : text);
const spaced = (name) => name.replaceAll("_", " ");

const isWebAddress = (text) => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);

/** The only way that a link leaves the page. Anything but an http(s) URL stays text. */
function external(url, ...label) {
  return isWebAddress(url) ? h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, label) : label;
}

function linkified(text) {
  const parts = text.split(/(\bhttps?:\/\/[^\s"'<>\\`]*[^\s"'<>\\`.,;:!?)\]}”])/i);
  return parts.map((part, index) => (index % 2 ? external(part, part) : part));
}

/** A long value is cut, with a button for the rest. */
function block(value) {
  const text = textOf(value, 2);
  const pre = h(typeof value === "string" ? "pre.words" : "pre", linkified(text.slice(0, LONGEST_TEXT)));
  if (text.length <= LONGEST_TEXT) return pre;
  const rest = h("button.link", { onclick: () => (pre.uncut(), pre.focus({ preventScroll: true })) },
    `… show ${count(text.length - LONGEST_TEXT, "more character")}`);
  pre.uncut = () => {
    if (pre.contains(rest)) rest.replaceWith(...linkified(text.slice(LONGEST_TEXT)));
    fill(pre, [], [{ tabindex: 0, "data-uncut": true }]);
  };
  return fill(pre, [], [rest]);
}

/** A key handler that makes an element work as a button. */
const onPress = (action) => (event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), action());

/** Values side by side, each under its name. Those that are missing are left out. */
function panes(values) {
  const present = Object.entries(values).filter(([, value]) => value != null);
  return h("div.panes", present.map(([name, value]) => h("div.pane", { "data-key": name }, h("h4", spaced(name)), block(value))));
}

/** A <details> whose body is built when it is first opened. By its id it stays open across a refresh. */
function disclosure(id, summary, body) {
  const details = h("details", { id }, h("summary", { id: `${id}-summary` }, summary));
  details.body = () => stamped(h("div.body", body()));
  details.build = buildBody;
  details.addEventListener("toggle", buildBody);
  return details;
}

function buildBody() {
  if (this.open && this.childElementCount === 1) this.append(this.body());
}

/** Scrolls to an element, opens it and gives it the focus. */
function reveal(id) {
  const target = document.getElementById(id);
  target?.dispatchEvent(new Event("reveal", { bubbles: true }));
  for (let around = target; around; around = around.parentElement) if (around.matches("details")) around.open = true;
  (target?.querySelector(":scope > summary") ?? target)?.focus({ preventScroll: true });
  target?.scrollIntoView({ block: target.closest(".margin") ? "nearest" : "center" });
}

const TONES = {
  good: ["verified", "clean", "evidence", "computed", "verbatim", "approve", "edit"],
  warn: ["repaired", "intercepted", "rewritten", "open"],
  bad: ["unsupported", "failed", "fabricated", "reject"],
  unsure: ["unverified", "inconclusive", "unreadable", "derived"],
};

const toneOf = (word) => Object.keys(TONES).find((tone) => TONES[tone].includes(word)) ?? "plain";
const badge = (word, label = spaced(word)) => h(`span.badge.${toneOf(word)}`, label);
const section = (title, ...content) => h("section", { "data-key": title }, h("h2", title), content);
const nothing = (...text) => h("p.card.padded.quiet", text);

/**
 * `columns` maps each heading to a row's cell. A heading that begins with # is for numbers.
 * `heading` gives a heading's attributes and content. A row is known across redraws by the text of its first cell.
 */
function table(rows, columns, heading = (name) => [name]) {
  const align = (name) => (name.startsWith("#") ? ".number" : "");
  const names = Object.keys(columns);
  const line = (row) => {
    const cells = names.map((name) => h(`td${align(name)}`, [columns[name](row)]));
    return h("tr", { "data-key": cells[0].textContent }, cells);
  };
  return h("div.card.scrolls",
    h("table",
      h("thead", h("tr", names.map((name) => h(`th${align(name)}`, ...heading(name.replace("#", "")))))),
      h("tbody", rows.map(line))));
}
