// The overview's table of tools, which sorts by any column.

const SORT_KEY = "groundwire.tools.sort";
const MOST_TOOLS = 500;

/** Each column's order at the first click: names from A, and figures from the largest. */
const TOOL_ORDERS = {
  Tool: (a, b) => a.name.localeCompare(b.name, "en", { numeric: true }),
  Calls: (a, b) => b.calls - a.calls,
  Failed: (a, b) => b.failed - a.failed,
  Rate: (a, b) => b.rate - a.rate,
};

function toolTable(tools, query) {
  const { by, isReversed } = JSON.parse(sessionStorage.getItem(SORT_KEY)) ?? { by: "Rate", isReversed: false };
  const order = (a, b) => (isReversed ? -1 : 1) * TOOL_ORDERS[by](a, b) || TOOL_ORDERS.Calls(a, b) || TOOL_ORDERS.Tool(a, b);
  const rows = Object.entries(tools).map(([name, counts]) => ({ name, ...counts })).sort(order);
  const heading = (name) => [
    { "aria-sort": name === by && ((name === "Tool") === isReversed ? "descending" : "ascending") },
    h("button.sort", { id: `sort-${name}`, title: "Sort by this", onclick: sortTools }, name),
  ];
  const columns = {
    Tool: ({ name }) => behind(query, { tool: name }, name),
    "#Calls": ({ calls }) => number(calls),
    "#Failed": ({ name, failed }) => (failed ? behind(query, { failed: name }, number(failed)) : "0"),
    "#Rate": ({ rate }) => percent(rate),
  };
  return rows.length > 0 && section("Tools",
    table(rows.slice(0, MOST_TOOLS), columns, heading),
    rows.length > MOST_TOOLS && h("p.quiet", `The first ${MOST_TOOLS} of ${count(rows.length, "tool")} in this order.`));
}

/** A second click on the same heading turns the order round. */
function sortTools({ currentTarget: button }) {
  const [by, pane] = [button.textContent, button.closest(".scrolls")];
  const isReversed = button.parentElement.ariaSort === (by === "Tool" ? "ascending" : "descending");
  sessionStorage.setItem(SORT_KEY, JSON.stringify({ by, isReversed }));
  redraw();
  pane.scrollTop = 0;
}
