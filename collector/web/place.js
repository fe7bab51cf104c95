// The reader's place: what is open, typed, scrolled to and focused. It outlasts a redraw, a reload and Back.

function placeIn(root) {
  const each = (selector, read) => [...root.querySelectorAll(selector)].map((element) => [element.id, read(element)]);
  return {
    open: each("details[id]", (details) => details.open),
    expanded: each("[id][aria-expanded]", (button) => button.ariaExpanded),
    typed: each("input[id][data-kept]", (input) => (input.type === "checkbox" ? input.checked : input.value)),
    scrolled: each("#report, #margin, #fields", (pane) => pane.scrollTop),
    focus: document.activeElement.id,
    top: scrollY,
  };
}

function goBackTo({ open, expanded, typed, scrolled, focus, top }) {
  const each = (pairs, apply) => pairs.forEach(([id, was]) => (id = document.getElementById(id)) && apply(id, was));
  each(open, (details, was) => {
    details.open = was;
    details.build?.();
  });
  each(expanded, (button, was) => button.ariaExpanded === was || button.click());
  each(typed, (input, was) => {
    input[input.type === "checkbox" ? "checked" : "value"] = was;
    input.dispatchEvent(new Event("input"));
  });
  each(scrolled, (pane, was) => (pane.scrollTop = was));
  document.getElementById(focus)?.focus({ preventScroll: true });
  scrollTo(0, top);
}

/** Replaces only the parts that came out differently, so that a selection or a half-typed word in the others stays. */
function patch(root, parts) {
  const old = [...root.children];
  const wanted = parts.map((part) => {
    part.asDrawn = part.outerHTML;
    return old.find((one) => one.asDrawn === part.asDrawn) ?? part;
  });
  for (const one of old) if (!wanted.includes(one)) one.remove();
  wanted.forEach((part, index) => root.children[index] === part || root.insertBefore(part, root.children[index] ?? null));
}
