"""A dialect is a table of where its convention keeps each fact."""

from __future__ import annotations

import re
from dataclasses import dataclass

from groundwire.plugin import Facts, Kind, Span

Keys = tuple[str, ...]

_DESCRIPTION = 80
_COUNTS = [re.compile(rf'"(?:{side})(?:_tokens)?": ?(\d{{1,12}})') for side in ("input|prompt", "output|completion")]
_READ_ONLY = re.compile(r"""read_?only_?hint['"]?\s?[:=]\s?(true|false)""", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Table:
    """Attribute keys, best first."""

    tool: Keys = ()
    description: Keys = ()
    annotations: Keys = ()
    call_id: Keys = ()
    arguments: Keys = ()
    result: Keys = ()
    agent: Keys = ()
    task: Keys = ()
    answer: Keys = ()
    model: Keys = ()
    prompt: Keys = ()
    reply: Keys = ()
    prompt_tokens: Keys = ()
    completion_tokens: Keys = ()
    usage: Keys = ()
    """Both counts, as a JSON object."""

    def read(self, kind: Kind, span: Span, facts: Facts) -> None:
        """Fills in the facts of a span of this kind. A prompt is only measured here.

        A span may speak several conventions. A later dialect adds what an earlier one left out, if they agree on the kind.
        """
        if facts.kind not in ("other", kind):
            return
        attributes, facts.kind = span.attributes, kind
        if kind == "model":
            facts.model = facts.model or attributes.text(*self.model)
            facts.prompt_length = facts.prompt_length or len(attributes.text(*self.prompt) or "")
            facts.prompt_tokens = facts.prompt_tokens or attributes.count(*self.prompt_tokens)
            facts.completion_tokens = facts.completion_tokens or attributes.count(*self.completion_tokens)
            if usage := attributes.text(*self.usage):
                facts.prompt_tokens, facts.completion_tokens = (int((c.findall(usage) or [0])[0]) for c in _COUNTS)
            given, returned = Keys(), self.reply
        elif kind == "agent":
            facts.agent = facts.agent or attributes.text(*self.agent)
            given, returned = self.task, self.answer
        else:
            facts.tool, facts.scope = facts.tool or attributes.text(*self.tool), span.scope
            facts.call_id = facts.call_id or attributes.text(*self.call_id)
            facts.description = facts.description or (attributes.text(*self.description) or "")[:_DESCRIPTION] or None
            if hint := _READ_ONLY.search(attributes.text(*self.annotations) or ""):
                facts.read_only = hint[1].lower() == "true"
            given, returned = self.arguments, self.result
        if facts.input is None and given:
            facts.input = attributes.text(*given)
        if facts.output is None:
            facts.output = attributes.text(*returned)
            if facts.output and returned is self.result and facts.output[0] in "[{":
                held = next(attributes.raw[key].value for key in returned if key in attributes.raw)
                facts.structured = not held.HasField("string_value")
