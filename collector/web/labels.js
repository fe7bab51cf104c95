// A person's word on a finding, and the precision that those words show for each rule.

const LABELS = { confirmed: ["Confirm", "Confirmed", "bad"], false_alarm: ["False alarm", "False alarm", "good"] };
const PROPOSERS = { rules: "All rules", reader: "The reader" };

/** With no `word`, the label is taken back. */
function putLabel({ session_id, number, index }, word, note) {
  const path = `${sessionPath(session_id)}/verdicts/${number}/findings/${index}/label`;
  return word ? send("PUT", path, JSON.stringify({ label: word, note: note || null })) : send("DELETE", path);
}

const labelFailure = (error) => `The label was not saved: ${error instanceof Problem ? error.message : "there is no answer from the sidecar"}.`;

/** Pressing the button of the label that a finding has takes that label back. */
function labelButtons({ label }, choose) {
  const button = ([word, [action, state, tone]]) => {
    const isSet = label?.label === word;
    const onclick = ({ detail: clicks }) => clicks > 1 || choose(isSet ? null : word); // the second would hit the next catch
    return h(`button.${isSet ? tone : "unset"}`, { "aria-pressed": String(isSet), onclick }, isSet ? `✓ ${state}` : action);
  };
  return [Object.entries(LABELS).map(button), label && h("span.quiet", label.by && `by ${label.by}, `, moment(label.time))];
}

/** For a finding on its session's page. */
function labelLine(finding, named) {
  const notice = h("span.refusal", { role: "alert" });
  const choose = (word) => putLabel(named, word, finding.label?.note).then(refresh, (error) => (notice.textContent = labelFailure(error)));
  return h("div.judgement", labelButtons(finding, choose), finding.label?.note && h("q", finding.label.note), notice);
}

function ruleTable({ rules, precision }, { service, version, window }, title = "Rules") {
  const noisiest = Object.entries(rules).sort(([, a], [, b]) => b.false_alarms - a.false_alarms || b.caught - a.caught);
  const totals = Object.entries(precision).filter(([, { caught }]) => caught).map(([key, record]) => [PROPOSERS[key], record, true]);
  const waiting = ([id, { caught, confirmed, false_alarms }, isTotal]) => {
    const left = Math.max(caught - confirmed - false_alarms, 0);
    const hasList = left > 0 && !(isTotal && totals.length > 1); // the queue does not part the reader's catches from the rules'
    return hasList ? h("a", { href: triageAddress({ rule: !isTotal && id, service, version, window }) }, number(left)) : number(left);
  };
  return noisiest.length > 0 && h("section.rules", h("h2", title),
    table([...totals, ...noisiest], {
      Rule: ([id, , isTotal]) => (isTotal ? h("b", id) : h("code", id)),
      "#Caught": ([, { caught }]) => number(caught),
      "#Waiting": waiting,
      "#Confirmed": ([, { confirmed }]) => number(confirmed),
      "#False alarms": ([, { false_alarms }]) => number(false_alarms),
      "#Precision": ([, { precision }]) => (precision == null ? "–" : h("b", percent(precision))),
      "95% interval": ([, record]) => record.interval && intervalBar(record),
    }),
    noisiest.filter(([, { offers }]) => offers.length).map(offerCard));
}

function offerCard([id, record]) {
  const details = disclosure(`offers-${segment(id)}`, ["Turn ", h("code", id), " down"], () => offerList(record));
  details.firstChild.dataset.row = "";
  details.classList.add("card", "offers");
  return details;
}

function intervalBar({ precision, interval: [low, high] }) {
  const at = (share) => `${share * 100}%`;
  return h("span.interval",
    h("span.range", { "aria-hidden": "true" }, h("i", { style: { left: at(low), width: at(high - low) } }), h("b", { style: { left: at(precision) } })),
    h("span.whole.quiet", `${Math.round(low * 100)}–${Math.round(high * 100)}%`));
}

function offerList({ offers, confirmed, false_alarms }) {
  const where = ({ tool, service }) => (tool ? `For the tool ${tool}` : service ? `For the service ${service}` : "Everywhere");
  const effect = (offer) => `Spares ${offer.false_alarms} of ${count(false_alarms, "false alarm")}, and loses ${offer.confirmed} of ${number(confirmed)} confirmed.`;
  return [
    h("p.quiet", "Add one of these lines under ", h("code", "rules:"), " in a copy of ", h("code", "otel-config.yaml"), ", and restart with ", h("code", "--config"),
      ". What the rule finds there is then listed as unsourced, and changes no answer."),
    offers.map((offer) => h("div.offer", h("p.facts", h("b", where(offer)), h("span.quiet", effect(offer))), h("pre", offer.config))),
  ];
}
