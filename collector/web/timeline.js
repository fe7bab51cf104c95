// A session's steps, and the audit's findings about them.

const stepId = (spanId) => `step-${spanId}`;
const hasOwnSpan = (step) => step.kind === "agent" || step.kind === "tool";

function stepButton(spanId, ...label) {
  return spanId ? h("button.link", { title: "Show in the timeline", onclick: () => reveal(stepId(spanId)) }, label) : label;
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
    values: { arguments: step.arguments, result: step.result },
    remark: `${spaced(step.standing)}: ${step.reason}`,
  }),
  handoff: (step) => ({
    name: `${step.sender} → ${step.receiver}`,
    note: step.score == null ? step.type : `${step.type}, ${percent(step.score)} kept`,
    values: { sent: step.sent, consumed: step.consumed, needs: step.needs?.length ? step.needs : null },
  }),
  reconcile: (step) => ({
    name: "verdict",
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

function timelineView(steps, info) {
  const startOf = (step) => Date.parse(step.time);
  const first = startOf(steps[0]);
  const length = steps.reduce((most, step) => Math.max(most, startOf(step) - first + (step.duration_ms ?? 0)), 1);
  const depths = new Map(steps.filter(hasOwnSpan).map((step) => [step.span_id, step.depth]));
  const share = (ms) => `${(100 * ms) / length}%`;

  const row = (step, index) => {
    const { name, note, tag, values, remark } = (STEP_KINDS[step.kind] ?? anyStep)(step);
    const depth = step.depth ?? Math.max(0, ...(step.span_ids ?? []).map((id) => depths.get(id) ?? 0));
    const bar = { left: share(startOf(step) - first), width: share(step.duration_ms ?? 0) };
    const summary = [
      h("span.kind", spaced(step.kind)),
      h("span.what", { style: { paddingLeft: `${Math.min(depth, 8) * 1.1}rem` } }, h("b", name), h("span.quiet", clip(note, 200))),
      h("span.tag", tag),
      h("span.track", h("span.bar", { style: bar })),
      h("span.number.quiet", step.duration_ms == null ? "" : duration(step.duration_ms)),
    ];
    const body = () => [
      panes(values),
      h("p.facts.quiet",
        moment(step.time),
        remark && h("span", remark),
        phoenixLink(info, "spans", step.span_id, "Span in Phoenix")),
    ];
    const details = disclosure(stepId(hasOwnSpan(step) ? step.span_id : index), summary, body);
    details.firstChild.dataset.row = "";
    return h("li", { "data-kind": step.kind }, details);
  };
  return h("ol.card.timeline", steps.map(row));
}

function auditView(findings, steps) {
  if (!findings.length) return nothing("The audit found nothing.");
  const names = new Map(steps.filter(hasOwnSpan).map((step) => [step.span_id, step.tool ?? step.agent]));
  return table(findings, {
    Check: ({ check }) => badge("intercepted", spaced(check)),
    Agent: ({ agent }) => h("b.whole", agent),
    "What happened": ({ reason }) => linkified(reason),
    Steps: ({ span_ids }) =>
      h("span.facts.whole", span_ids.map((id) => (names.has(id) ? stepButton(id, names.get(id)) : h("code", id)))),
  });
}
