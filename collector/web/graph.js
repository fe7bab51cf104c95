// The submitted graph, in rows by distance from its roots, each node coloured by its finding.

const BOX = { width: 156, height: 46, across: 168, down: 78 };
const NODES_IN_A_ROW = 7;
const MOST_NODES = 140;

function titleOf(node, otherwise) {
  return textOf(node?.title ?? node?.label ?? node?.name ?? node?.id ?? node?.url ?? otherwise);
}

/** Null for an answer of another shape. `fate` words a finding, and `open` is called with the one that is chosen. */
function graphPicture(graph, findings, fate, open) {
  const found = new Map(findings.filter((one) => one.kind === "node").map((one) => [one.path, one]));
  const all = Array.isArray(graph.nodes) ? graph.nodes : [];
  const nodes = all.slice(0, MOST_NODES).map((node, i) => ({ node, finding: found.get(`/nodes/${i}`) }));
  if (!nodes.some(({ finding }) => finding)) return null;

  const edges = edgesOf(graph, nodes);
  const rows = rowsOf(nodes, edges);
  rows.forEach((row, down) =>
    row.forEach((box, across) => {
      box.x = (across + (NODES_IN_A_ROW - row.length + 1) / 2) * BOX.across;
      box.y = down * BOX.down + BOX.height / 2 + 4;
    }),
  );
  const viewBox = `0 0 ${NODES_IN_A_ROW * BOX.across} ${(rows.length - 1) * BOX.down + BOX.height + 8}`;
  return h("figure.card.padded.scrolls",
    svg("svg.graph", { viewBox, role: "group", "aria-label": "The submitted graph" },
      edges.map(edgeShape),
      nodes.map((box, i) => nodeShape(box, i, fate, open))),
    all.length > nodes.length && h("figcaption.quiet", `The first ${MOST_NODES} of ${count(all.length, "node")}.`));
}

/** Pairs of boxes. An end names a node's id, or its position when it has none. */
function edgesOf(graph, nodes) {
  const byId = new Map(nodes.map((box, i) => [textOf(box.node?.id ?? box.node?.node_id ?? i), box]));
  const ends = (edge) => [edge?.source ?? edge?.from, edge?.target ?? edge?.to].map((end) => byId.get(textOf(end)));
  return [graph.edges, graph.links].filter(Array.isArray).flat().map(ends).filter(([from, to]) => from && to);
}

function rowsOf(nodes, edges) {
  const [rows, left, targets] = [[], new Set(nodes), new Set(edges.map(([, to]) => to))];
  const editorial = nodes.filter(({ finding }) => finding?.status === "editorial");
  let layer = editorial.length ? editorial : nodes.filter((box) => !targets.has(box));
  while (left.size) {
    if (!layer.length) layer = [...left];
    for (let i = 0; i < layer.length; i += NODES_IN_A_ROW) rows.push(layer.slice(i, i + NODES_IN_A_ROW));
    layer.forEach((box) => left.delete(box));
    const neighbours = new Set(edges.filter((ends) => ends.some((end) => layer.includes(end))).flat());
    layer = [...left].filter((box) => neighbours.has(box));
  }
  return rows;
}

function edgeShape(ends) {
  const [upper, lower] = ends.toSorted((a, b) => a.y - b.y);
  const [level, bend] = [upper.y === lower.y, (BOX.down - BOX.height) * 0.8];
  const [from, to] = [upper.y + BOX.height / 2, lower.y + (level ? BOX.height : -BOX.height) / 2];
  const d = `M${upper.x} ${from}C${upper.x} ${from + bend} ${lower.x} ${to + (level ? bend : -bend)} ${lower.x} ${to}`;
  return svg(ends.some(({ finding }) => finding?.status === "unsupported") ? "path.edge.bad" : "path.edge", { d });
}

function nodeShape({ node, finding, x, y }, index, fate, open) {
  const [title, word] = [titleOf(node, `Node ${index}`), finding ? fate(finding) : "not checked"];
  const attributes = {
    id: `node-${index}`,
    role: "button",
    tabindex: 0,
    "aria-label": `${title}: ${word}`,
    transform: `translate(${x} ${y})`,
    onclick: () => open(finding),
    onkeydown: onPress(() => open(finding)),
  };
  return svg(`g.node.${toneOf(finding?.status)}`, attributes,
    svg("title", title),
    svg("rect", { x: -BOX.width / 2, y: -BOX.height / 2, width: BOX.width, height: BOX.height, rx: 7 }),
    svg("text.name", { y: -3 }, clip(title, 21)),
    svg("text.fate", { y: 14 }, word));
}
