// A review's decision: the form that makes one, and the record of one that was made.

const REVIEWER_KEY = "groundwire.reviewer";
const DECISION_NOUNS = { approve: "approval", edit: "edit", reject: "rejection" };
const JSON_TYPES = ["string", "number", "boolean", "object", "array", "null"];

/** A draft is `{value, isJson, note, lost}`, kept for this tab. `lost` is a decision that came after somebody else's. */
const draftKey = (review) => `groundwire.draft.${review.id}`;
const draftOf = (review) => JSON.parse(sessionStorage.getItem(draftKey(review)));

function decisionMade(review, draft) {
  const { status, reviewer, decided, note, value, committed, sent_back } = review;
  const kept = sent_back ? sent_back.value : committed;
  const winner = `${reviewer ?? "somebody"} had already ${DECIDED[status]} this value.`;
  return h("div.card.padded",
    h("p", reviewBadge(status), reviewer && ` by ${reviewer}`, ", ", moment(decided)),
    draft && h("p.refusal", { role: "alert" },
      draft.lost ? `Your ${DECISION_NOUNS[draft.lost]} was not recorded: ${winner}` : "This review was decided while you were writing."),
    sent_back && [
      h("p.refusal", `The pipeline sent this value back: ${sent_back.reason}`),
      h("p", h("a", { href: reviewAddress(sent_back.review) }, "Go to the new review")),
    ],
    panes({
      [sent_back ? "sent_back" : "committed"]: status !== "reject" && kept === null ? "null" : kept,
      proposed_and_not_kept: status === "approve" ? null : value,
      note,
    }),
    draft && panes({ your_draft: draft.value, your_note: draft.note || null }));
}

/** The JSON types that a schema may take. A keyword that is not followed here rules no type out. */
function typesTaken(root) {
  const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : JSON.isRawJSON?.(value) ? "number" : typeof value);
  const known = new Map();
  const target = (ref) => {
    try {
      return /^#(\/|$)/.test(ref) ? decodeURIComponent(ref).split("/").slice(1).reduce((part, name) => part[name.replaceAll("~1", "/").replaceAll("~0", "~")], root) : true;
    } catch {
      return true; // the sidecar reports a $ref that leads nowhere
    }
  };
  const taken = (schema) => {
    if (!isObject(schema)) return schema === false ? [] : JSON_TYPES;
    if (known.has(schema)) return known.get(schema);
    known.set(schema, JSON_TYPES); // for a schema that refers to itself
    const limits = [
      schema.type && [schema.type].flat().map((type) => (type === "integer" ? "number" : type)),
      schema.enum?.map(typeOf),
      "const" in schema && [typeOf(schema.const)],
      schema.$ref && taken(target(schema.$ref)),
      schema.anyOf?.flatMap(taken),
      schema.oneOf?.flatMap(taken),
      ...(schema.allOf ?? []).map(taken),
    ].filter(Boolean);
    return known.set(schema, JSON_TYPES.filter((type) => limits.every((types) => types.includes(type)))).get(schema);
  };
  return taken(root);
}

/** The box for the value. It holds plain text or JSON, as the schema calls for; if the schema takes both, the person chooses. */
function valueEditor(review, draft, oninput) {
  const types = typesTaken(review.schema);
  const [takesText, isText] = [types.includes("string"), typeof review.value === "string"];
  const asJson = JSON.stringify(review.value ?? null, null, 2);
  const asText = isText ? review.value.replace(/\r\n?/g, "\n") : review.value == null ? "" : asJson;
  const onlyCrashed = review.attempts.length > 0 && review.attempts.every(({ layer }) => !layer);
  const besidesText = types.filter((type) => type !== "string" && !(type === "null" && onlyCrashed));
  const startsAsJson = !takesText || (!isText && besidesText.length > 0);

  const label = h("label", { for: "value" });
  // Text that the schema refuses is shown unquoted, because it is often the JSON that was meant.
  const box = h("textarea", { id: "value", rows: 14, spellcheck: "false", oninput }, draft?.value ?? (startsAsJson && !isText ? asJson : asText));
  const json = h("input", { id: "as-json", type: "checkbox", checked: draft?.isJson ?? startsAsJson, onchange });

  function onchange() {
    if (box.value === (json.checked ? asText : asJson)) box.value = json.checked ? asJson : asText;
    describe();
    oninput();
  }

  function describe() {
    label.textContent = json.checked ? "Proposed value, as JSON" : "Proposed value";
    box.classList.toggle("words", !json.checked);
  }

  describe();
  return {
    parts: [label, box, takesText && types.length > 1 && h("label.choice", json, "Edit as JSON")],
    focus: () => box.focus(),
    typed: () => ({ value: box.value, isJson: json.checked }),
    isChanged: () => onlyCrashed || (json.checked ? box.value !== asJson : !isText || box.value !== asText),
    value: () => (json.checked ? parseExactly(box.value) : box.value),
  };
}

function decisionForm(review) {
  const draft = draftOf(review);
  const keep = (more) => sessionStorage.setItem(draftKey(review), JSON.stringify({ ...editor.typed(), note: note.value, ...more }));
  const oninput = () => {
    keep();
    offer();
  };
  const editor = valueEditor(review, draft, oninput);
  const reviewer = h("input", { id: "reviewer", autocomplete: "name", required: true, value: localStorage.getItem(REVIEWER_KEY) });
  const note = h("input", { id: "note", autocomplete: "off", value: draft?.note, oninput });
  const refusal = h("div.refusal", { role: "alert" });

  const button = (decision, label) => h(`button.${toneOf(decision)}`, { onclick: () => decide(decision) }, label);
  const [approve, edit, reject] = [button("approve", "Approve"), button("edit", "Save the edit"), button("reject", "Reject")];
  const form = h("fieldset.card.padded",
    editor.parts,
    h("label", { for: "reviewer" }, "Your name"), reviewer,
    h("label", { for: "note" }, "Note"), note,
    refusal,
    h("div.facts", approve, edit, reject));

  /** Approving commits the proposed value, so it is not on offer beside a changed one. */
  function offer() {
    approve.disabled = editor.isChanged();
    edit.disabled = !approve.disabled;
  }

  async function decide(decision) {
    if (!reviewer.value.trim()) {
      refusal.replaceChildren(errorList(["Give your name, so that the record shows who decided."]));
      return reviewer.focus();
    }
    form.disabled = true;
    try {
      const body = { decision, reviewer: reviewer.value.trim(), note: note.value || undefined };
      if (decision === "edit") body.value = editor.value();
      localStorage.setItem(REVIEWER_KEY, body.reviewer);
      await send("POST", `v1/reviews/${segment(review.id)}`, JSON.stringify(body));
      sessionStorage.removeItem(draftKey(review));
      await refresh();
    } catch (error) {
      const message = error instanceof SyntaxError ? `The value is not JSON: ${error.message}` : error.message;
      refusal.replaceChildren(errorList(error.errors?.length ? error.errors : [message]));
      if (error.status === 409) {
        keep({ lost: decision, ...(!editor.isChanged() && { value: null }) });
        await refresh();
      }
    }
    form.disabled = false;
    if (form.isConnected) editor.focus();
  }

  offer();
  return form;
}
