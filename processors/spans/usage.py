"""Tokens, counted once.

Agents repeat their children's totals and wrappers repeat the call that they wrap, so only model calls count, and not
one that has a token-bearing model call beneath it. A tool in between starts afresh: that is a sub-agent's call.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from groundwire.plugin import Facts
from processors.spans.trace import Trace


@dataclass
class Tokens:
    prompt: int = 0
    completion: int = 0

    def add(self, call: Facts) -> None:
        self.prompt += call.prompt_tokens
        self.completion += call.completion_tokens


def billed(trace: Trace) -> list[Facts]:
    calls = [span for span in trace if span.kind == "model" and (span.prompt_tokens or span.completion_tokens)]
    wrappers = trace.above(calls, stop=lambda span: span.kind == "tool")
    return [call for call in calls if call.span_id not in wrappers]


def tokens(traces: Iterable[Trace]) -> tuple[Tokens, dict[str, Tokens]]:
    """In all, and by agent. An agent that made no model call has zeros."""
    total, by_agent = Tokens(), dict[str, Tokens]()
    for trace in traces:
        for span in trace:
            if span.kind == "agent":
                by_agent.setdefault(trace.agent_name(span), Tokens())
        for call in billed(trace):
            total.add(call)
            by_agent.setdefault(trace.agent_name(call), Tokens()).add(call)
    return total, by_agent
