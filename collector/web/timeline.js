// A session's steps as a tree, and the audit's findings about them.

const isCall = (step) => step.kind === "agent" || step.kind === "tool";
const stepId = (step) => `step-${step.message ?? step.span_id}`;
const isFailure = (step) => step.standing === "failed" || step.kind === "state_refused" || (step.kind === "agent" && step.error != null);

function stepButton(step, ...label) {
  return step ? h("button.link", { title: "Show in the timeline", onclick: () => reveal(stepId(step)) }, label) : label;
}

/** For each kind of step: its name, a line about it, its badge, and the values that it opens to. */
const STEP_KINDS = {
  agent: (step) => ({
    name: step.agent,
    note: tokenTotal(step.tokens) ? count(tokenTotal(step.tokens), "token") : "",
    tag: step.error != null && badge("failed"),
    values: { input: step.input, output: step.output, error: step.error },
  }),
  tool: (step) => ({
    name: step.tool,
    note: textOf(step.arguments ?? ""),
    tag: badge(step.standing),
    values: { arguments: step.arguments, result: step.result, error: step.error || null },
    remark: `${spaced(step.standing)}: ${step.reason}`,
  }),
  handoff: (step) => ({
    name: `${step.sender} → ${step.receiver}`,
    note: step.score == null ? step.type : `${step.type}, ${percent(step.score)} kept`,
    values: { sent: step.sent, consumed: step.consumed, needs: step.needs?.length ? step.needs : null },
  }),
  reconcile: (step) => ({
    name: step.watched ? "verdict, watched" : "verdict",
    note: Object.entries(step.counts).filter(([, n]) => n).map(([status, n]) => `${n} ${status}`).join(", "),
    tag: badge(step.outcome),
    values: { counts: step.counts },
  }),
  state_write: (step) => ({
    name: `${step.agent} wrote ${step.field}`,
    note: `version ${step.version}`,
    tag: step.how !== "written" && badge(step.how),
    values: { value: step.value },
  }),
  state_read: (step) => ({ name: `${step.agent} read`, note: step.fields.join(", "), values: { fields: step.fields } }),
  state_refused: (step) => ({
    name: `${step.agent} could not write ${step.field}`,
    note: `next: ${step.next}`,
    tag: badge("failed", step.layer ?? "failed"),
    values: { errors: step.errors.join("\n"), value: step.value },
  }),
  review: (step) => ({
    name: `review of ${step.field}`,
    note: step.reviewer ? `by ${step.reviewer}` : "",
    tag: reviewBadge(step.status),
    values: { note: step.note },
    remark: h("a", { href: reviewAddress(step.review) }, "See the review"),
  }),
};

const membersOf = ({ kind, time, ...members }) => members;
const anyStep = (step) => ({ name: textOf(step.agent ?? ""), note: textOf(membersOf(step)), values: membersOf(step) });

/** The span of the turn that a step belongs in. A task going down and an answer coming back are both the caller's. */
function ownerOf(step, turns) {
  if (step.kind !== "handoff") return isCall(step) ? step.parent_span_id : step.span_id;
  const [giver, taker] = step.span_ids ?? [];
  return { delegate: giver, return: taker }[step.type] ?? turns.get(giver)?.parent_span_id;
}

function timelineView(steps, info) {
  const startOf = (step) => Date.parse(step.time);
  const first = startOf(steps[0]);
  const length = steps.reduce((most, step) => Math.max(most, startOf(step) - first + (step.duration_ms ?? 0)), 1);
  const turns = new Map(steps.filter(({ kind }) => kind === "agent").map((step) => [step.span_id, step]));
  const children = Map.groupBy(steps, (step) => turns.get(ownerOf(step, turns)));
  const share = (ms) => `${(100 * ms) / length}%`;
  const taken = new Set();
  const unique = (id) => (taken.has(id) ? unique(`${id}+`) : (taken.add(id), id));

  const row = (step, depth) => {
    const { name, note, tag, values, remark } = (STEP_KINDS[step.kind] ?? anyStep)(step);
    const id = unique(isCall(step) ? stepId(step) : `step-${step.kind}-${step.time}-${step.span_ids ?? ""}`);
    const bar = { left: share(startOf(step) - first), width: share(step.duration_ms ?? 0) };
    const summary = [
      h("span.kind", spaced(step.kind)),
      h("span.what", { style: { paddingLeft: `calc(${Math.min(depth, 8)} * var(--indent))` } }, h("b", name), h("span.quiet", clip(note, 200))),
      h("span.tag", tag),
      h("span.track", h("span.bar", { style: bar })),
      h("span.number.quiet", step.duration_ms == null || step.message ? "" : duration(step.duration_ms)),
    ];
    const body = () => [
      panes(values),
      h("p.facts.quiet", moment(step.time), remark && h("span", remark), step.traced !== false && phoenixLink(info, "spans", step.span_id, "Span in Phoenix")),
    ];
    const details = disclosure(id, summary, body);
    details.firstChild.dataset.row = "";
    const beneath = children.get(step)?.map((child) => row(child, depth + 1));
    const item = h("li", { "data-kind": step.kind, "data-key": id }, beneath && folder(id, name), details, beneath && h("ol.steps", beneath));
    return Object.assign(item, { step });
  };
  const tree = h("ol.card.timeline", { id: "timeline", onreveal: showStep }, (children.get(undefined) ?? []).map((step) => row(step, 0)));
  return [timelineTools(steps.filter(isFailure).length), tree];
}

function folder(id, name) {
  const onclick = () => (button.ariaExpanded = String(button.ariaExpanded !== "true"));
  const button = h("button.fold", { id: `${id}-fold`, "aria-expanded": "true", "aria-label": `Steps of ${name}`, onclick });
  return button;
}

const stepItems = () => [...document.querySelectorAll("#timeline li")];
const unfold = (item) => item.querySelector(":scope > .fold")?.setAttribute("aria-expanded", "true");
const upFrom = (item) => (item ? [item, ...upFrom(item.parentElement.closest("li"))] : []);

function showStep({ target }) {
  for (const item of upFrom(target.closest("li"))) unfold(Object.assign(item, { hidden: false }));
}

/** A step that passes the filter keeps the turns above it. The step that is being read stays too. */
function filterSteps() {
  const wanted = document.getElementById("step-filter").value.trim().toLowerCase();
  const onlyFailures = document.getElementById("only-failures")?.checked;
  const passes = ({ step }) => (!onlyFailures || isFailure(step)) && (!wanted || textOf(step).toLowerCase().includes(wanted));
  const items = stepItems();
  const kept = new Set([...items.filter(passes), document.activeElement.closest("#timeline li")].flatMap(upFrom));
  for (const item of items) item.hidden = !kept.has(item);
  if (kept.size < items.length) kept.forEach(unfold);
}

function nextFailure() {
  const tree = document.getElementById("timeline");
  const ids = stepItems().filter(({ step }) => isFailure(step)).map((item) => item.dataset.key);
  reveal((tree.lastFailure = ids[(ids.indexOf(tree.lastFailure) + 1) % ids.length]));
}

function timelineTools(failures) {
  const kept = { "data-kept": true, oninput: filterSteps };
  return h("div.tabs.finder",
    h("input", { id: "step-filter", type: "search", placeholder: "Filter by name, argument or result", "aria-label": "Filter the steps", ...kept }),
    failures > 0 && [
      h("label", h("input", { id: "only-failures", type: "checkbox", ...kept }), `only the ${count(failures, "failure")}`),
      h("button", { id: "next-failure", onclick: nextFailure }, "Next failure"),
    ]);
}

function auditView(findings, steps) {
  if (!findings.length) return nothing("The audit found nothing.");
  const calls = new Map(steps.filter(isCall).map((step) => [step.span_id, step]));
  const link = (step) => stepButton(step, step.tool ?? step.agent);
  return table(findings, {
    Check: ({ check }) => badge("intercepted", spaced(check)),
    Agent: ({ agent }) => h("b.whole", agent),
    "What happened": ({ reason }) => linkified(reason),
    Steps: ({ span_ids }) =>
      h("span.facts.whole", span_ids.map((id) => (calls.has(id) ? link(calls.get(id)) : h("code", id)))),
  });
}
