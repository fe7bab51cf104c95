// Redraws only what came out differently, so that a selection, a scroll under way or a half-typed word is not disturbed.
//
// A frame stays on the page while its children are patched one by one. Any other element is kept or replaced whole.
// So a handler may hold on to elements within its own child of a frame, and must look up any others when it runs.

const FRAMES = "section, .breakdowns, .listing, .scrolls, table, thead, tbody, tr, .finder, .timeline, .steps, [data-kind], details, summary, .body, .panes, .pane";

const isFrame = (node) => node.matches?.(FRAMES);

/** Notes how a node was drawn, before the reader opens or changes anything in it. */
function stamped(node) {
  if (isFrame(node)) node.childNodes.forEach(stamped);
  node.asDrawn = (isFrame(node) ? node.cloneNode().outerHTML : node.outerHTML) ?? `text ${node.data}`;
  return node;
}

/** `parts` have been stamped. */
function patch(frame, parts) {
  const spare = Map.groupBy([...frame.childNodes].reverse(), (old) => old.asDrawn);
  const wanted = parts.map((part) => {
    const old = spare.get(part.asDrawn)?.pop();
    if (!old || !isFrame(old)) return old ?? part;
    Object.assign(old, part); // what the page has hung on the element, such as its step
    patch(old, [...part.childNodes, ...(old.open && part.body ? [part.body()] : [])]);
    return old;
  });
  for (const old of [...spare.values()].flat()) old.remove();
  let next = frame.firstChild;
  for (const node of wanted) node === next ? (next = next.nextSibling) : frame.insertBefore(node, next);
}
