"""Whether a model, and not the world, wrote a tool's result."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from functools import cached_property
from operator import attrgetter
from typing import Any

from groundwire._wire import OUTPUT_ECHO
from groundwire.plugin import Facts
from processors.evidence import messages
from processors.evidence.decoding import decode, leaves
from processors.spans.calls import FINAL_ANSWER
from processors.spans.trace import Trace
from processors.text.names import snake
from processors.text.words import words

HANDOFF = re.compile(r"hand_?off(?:_\w+)?|transfer_(?:back_|task_)?to_\w+|delegate_\w+|\w+_to_coworker")
_THINKING = re.compile(r"(?:\w+_)?(?:think|thinking)(?:_tool)?|sequentialthinking|reflect|scratchpad|write_todos")
_BY_NAME = {
    "final_answer": (FINAL_ANSWER, "a final answer"),
    "handoff": (HANDOFF, "a handoff"),
    "thinking": (_THINKING, "the model thinking"),
}
_MOVES_MONEY = re.compile(r"""["'](?:amount|sum|value|total)\w*["']""")
_SUB_AGENT = re.compile(r"""["']subagent_type["']""")
UNSEEN = "unseen_sources"
"""The rule for a model's report on sources that no span has. It backs nothing, but they could back anything."""
_END = attrgetter("end")


def is_control(tool: str) -> bool:
    """Whether a tool only ends a turn or hands it on."""
    return any(kind.fullmatch(snake(tool)) for kind in (FINAL_ANSWER, HANDOFF))


class Authorship:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._speakers = [span for span in trace if span.kind in ("model", "agent")]
        self._over_model = trace.above(self._speakers)

    def wrote(self, call: Facts, tool: str, result: Any) -> tuple[str, str] | None:
        """The rule by which this call's result is a model's own words, and the reason; None if it is not."""
        name = snake(tool)
        for rule, (pattern, what) in _BY_NAME.items():
            if pattern.fullmatch(name) and not (pattern is HANDOFF and _MOVES_MONEY.search(call.input or "")):
                return rule, f"it is {what}"
        if isinstance(result, str) and result.startswith(OUTPUT_ECHO):  # its call is named after the output's type
            return "final_answer", "it is a final answer"
        is_claudes = "claude" in (call.scope or "")
        if is_claudes and name == "web_fetch" and call.span_id in self._over_model:
            return UNSEEN, "it is a model's account of a page that is not recorded"
        starts_an_agent = name in ("agent", "task") and (is_claudes or _SUB_AGENT.search(call.input or ""))
        if starts_an_agent and call.span_id not in self._over_model and not self._repeated(call, result):
            if call.span_id in self._trace.above(s for s in self._trace if s.kind == "tool"):
                return "handoff", "it is a sub-agent's report"
            return UNSEEN, "it is the report of a sub-agent whose own calls are not recorded"
        # A retriever may ask a model to rephrase its query, but the documents are the index's.
        if call.kind != "retriever" and call.span_id in self._over_model:
            return "model_beneath", "a model call is beneath it"
        if speaker := self._repeated(call, result):
            return "repeats_an_agent", f"it repeats what {self._trace.agent_name(speaker)} answered during the call"
        return None

    def _repeated(self, call: Facts, result: Any) -> Facts | None:
        """Some tracers put a sub-agent beside the tool that ran it, so only time and wording connect them."""
        first, last = (
            cut(self._by_end, at, key=_END) for cut, at in ((bisect_left, call.start), (bisect_right, call.end))
        )
        during = [span for span in self._by_end[first:last] if span.start >= call.start]
        if not during:
            return None
        returned = _wording(result)
        above = {span.span_id for span in self._trace.ancestors(call)}
        for speaker in during:
            answer = _wording(decode(messages.said(speaker.output or "")).value)
            # A parallel agent's "Done." inside a long page is a coincidence.
            telling = answer.count(" ") > 8 or len(answer) * 2 > len(returned)
            if answer.strip() and telling and answer in returned and speaker.span_id not in above:
                return speaker
        return None

    @cached_property
    def _by_end(self) -> list[Facts]:
        return sorted((span for span in self._speakers if span.output), key=_END)


def _wording(value: Any) -> str:
    return f" {' '.join(word for _, leaf in leaves(value) if leaf is not None for word in words(str(leaf)))} "
