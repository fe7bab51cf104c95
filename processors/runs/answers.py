"""Finds a trace's own answer: what its outermost agent returned or, with no agent, a model's reply that calls no tool."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from groundwire._wire import STEP_SPAN
from groundwire.plugin import Facts
from processors.evidence import messages
from processors.evidence.decoding import decode
from processors.runs.turns import Run, Turn
from processors.spans.calls import REDACTED
from processors.spans.trace import Trace

_FENCED = re.compile(r"```(?:json)?\s*(\{.*\}|\[.*\])\s*```", re.DOTALL | re.IGNORECASE)
_REASONING = re.compile(r"\A\s*<(think|thinking)>.*?(?:</\1>|\Z)\s*|\A(?:(?!<think>).)*?</think>\n\s*", re.DOTALL)
"""A chat template may put the opening tag in the prompt, which leaves the reply only the closing one."""
_AROUND = {"input", "chat_history", "intermediate_steps"}
"""What a framework returns beside an agent's `output`."""


class Answer(NamedTuple):
    value: Any
    """None if it was not recorded."""
    span: Facts
    agent: str


def of(trace: Trace, run: Run) -> Answer | None:
    """None for a trace that is only a step: it ends in a call of a tool, does a chore, or is the gateway's to judge."""
    if turn := _speaker(run):
        if turn.span.name.startswith(STEP_SPAN):
            return None
        return Answer(None if turn.span.error is not None else _plain(_returned(turn)), turn.span, turn.name)
    in_tools = {s.span_id for s in trace if any(above.kind in ("tool", "retriever") for above in trace.ancestors(s))}
    calls = [span for span in trace if span.kind == "model" and span.span_id not in in_tools and not span.is_chore]
    last = max(calls, key=lambda span: (span.output is not None or span.calls_tools, span.end), default=None)
    if last is None or last.calls_tools:
        return None
    said = None if last.output is None or last.error is not None else messages.said(last.output)
    return Answer(_plain(said), last, trace.agent_name(last))


def _speaker(run: Run) -> Turn | None:
    """An outermost agent that neither called a model nor recorded an output only wraps those beneath it."""
    turn = run.author
    while turn and not (turn.replies or turn.span.output or turn.span.error is not None):
        if not (inner := [one for one in run.turns if one.parent is turn and not one.via]):
            break
        turn = max(inner, key=lambda one: one.end)
    return turn


def _returned(turn: Turn) -> Any:
    recorded = turn.span.output or (turn.replies[-1].output if turn.replies else None) or ""
    state, whole = decode(recorded)
    if not (whole and decode(messages.said(recorded)).whole):
        return None
    if isinstance(state, dict) and state.get("structured_response") is not None:
        return state["structured_response"]
    if isinstance(state, dict) and state.keys() - _AROUND == {"output"}:
        return state["output"]
    is_interrupted = turn.replies and turn.replies[-1].calls_tools and turn.answer == turn.last_reply
    return None if is_interrupted else turn.answer


def _plain(value: Any) -> Any:
    """JSON in a string is JSON, also in a code fence. What was cut short or hidden is no answer, nor is reasoning."""
    if isinstance(value, str):
        value = _REASONING.sub("", value) if "think" in value else value
        fenced = _FENCED.fullmatch(value.strip())
        decoded = decode(fenced[1] if fenced else value)
        if not decoded.whole or value.strip() in ("", REDACTED):
            return None
        return decoded.value if isinstance(decoded.value, dict | list) else value
    return value if value is None or isinstance(value, dict | list) else str(value)
