// The reader's place: what is open, typed, scrolled to and focused. It outlasts a redraw, a reload and Back.

const PANES = "pre, .scrolls, .record, #report, #margin, #fields";

function placeIn(root) {
  const each = (selector, read) => [...root.querySelectorAll(selector)].map((element) => [pathTo(element), read(element)]);
  const scrolled = [...root.querySelectorAll(PANES)].filter((pane) => pane.scrollTop || pane.scrollLeft);
  const anchor = beingRead(root);
  return {
    open: each("details[id]", (details) => details.open),
    uncut: each("[data-uncut]", () => true),
    typed: each("input[id][data-kept]", (input) => input[keptOf(input)]),
    expanded: each("[id][aria-expanded]", (button) => button.ariaExpanded),
    scrolled: scrolled.map((pane) => [pathTo(pane), [pane.scrollLeft, pane.scrollTop]]),
    focus: pathTo(document.activeElement),
    anchor: anchor && [pathTo(anchor), anchor.getBoundingClientRect().top],
    top: scrollY,
  };
}

/** `isRedraw` says that the page was patched in place, where the browser itself keeps the top of the screen still. */
function goBackTo({ open, uncut, typed, expanded, scrolled, focus, anchor, top }, isRedraw) {
  const each = (pairs, apply) => pairs?.forEach(([path, was]) => (path = elementAt(path)) && apply(path, was));
  each(open, (details, was) => {
    details.open = was;
    details.build?.();
  });
  each(uncut, (pre) => pre.uncut?.());
  each(typed, (input, was) => {
    if (input[keptOf(input)] !== was) input[keptOf(input)] = was;
    input.dispatchEvent(new Event("input"));
  });
  each(expanded, (button, was) => button.ariaExpanded === was || button.click());
  each(scrolled, (pane, [left, down]) => pane.scrollLeft || pane.scrollTop || pane.scrollTo(left, down));
  elementAt(focus)?.focus({ preventScroll: true });
  if (!isRedraw) scrollTo(0, top);
  each(anchor && [anchor], (details, was) => {
    const moved = details.getBoundingClientRect().top - was;
    if (details.checkVisibility() && Math.abs(moved) >= 1) scrollBy(0, moved);
  });
}

const keptOf = (input) => (input.type === "checkbox" ? "checked" : "value");

/** The open step that has the focus and is in sight, or else the one across the middle of the screen. */
function beingRead(root) {
  const reaches = (top, bottom) => (details) => {
    const box = details.getBoundingClientRect();
    return box.top < bottom && top < box.bottom;
  };
  const inSight = [...root.querySelectorAll("details[id][open]")].filter(reaches(0, innerHeight));
  return inSight.find((details) => details.contains(document.activeElement)) ?? inSight.find(reaches(innerHeight / 2, innerHeight / 2));
}

const nameOf = (element) => element.dataset.key ?? `${element.localName}.${element.classList}`;
const childrenNamed = (parent, name) => [...parent.children].filter((child) => nameOf(child) === name);

/** How to find an element again when it has been drawn anew: the nearest id, then each child's name and rank. */
function pathTo(element) {
  if (element.id || element.contains(document.body)) return [element.id];
  const name = nameOf(element);
  return [...pathTo(element.parentElement), [name, childrenNamed(element.parentElement, name).indexOf(element)]];
}

function elementAt([id, ...steps]) {
  const from = id ? document.getElementById(id) : document.body;
  return steps.reduce((parent, [name, rank]) => parent && childrenNamed(parent, name)[rank], from);
}
