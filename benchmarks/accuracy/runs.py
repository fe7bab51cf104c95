"""Tool calls as a trace, and answers checked against it in this process."""

import json

import reading

from groundwire._wire import INTERCEPTED
from groundwire.plugin import Facts
from processors.evidence.catalog import IndexedTrace


class Run:
    def __init__(self, calls, given=()):
        self.given, spans = list(given), []
        for i, call in enumerate(calls, 1):
            recorded = {"input": json.dumps(call.get("args", {})), "output": spelled(call.get("result"))}
            spans.append(Facts(f"{i:016x}", call["tool"], i, i, kind="tool", error=call.get("error"), **recorded))
        self.trace = IndexedTrace("0" * 32, spans)

    @classmethod
    def over(cls, sources, given=()):
        return cls([{"tool": "lookup", "result": source} for source in sources], given)

    def verdict(self, answer):
        return reading.verdict(answer, [self.trace], self.given)

    def flags(self, answer, *kinds):
        found = self.verdict(answer).findings
        return [one for one in found if one.status in INTERCEPTED and (not kinds or one.kind in kinds)]


def spelled(result):
    return result if result is None or isinstance(result, str) else json.dumps(result)


def place(thing):
    """Of a finding, a label or a pair."""
    if isinstance(thing, dict):
        return thing["start"], thing["end"]
    return thing if isinstance(thing, tuple) else (thing.start, thing.end)


def meets(one, others):
    start, end = place(one)
    return any(start < other_end and other_start < end for other_start, other_end in map(place, others))


def score_rule(score, flag, marks):
    score(f"rule {flag.rule}: flags that fall on a mark", meets(flag, marks))


def shown(text, thing):
    """With the words around it, and a finding's reason."""
    start, end = place(thing)
    around = f"{text[max(start - 110, 0) : start]}«{text[start:end]}»{text[end : end + 50]}"
    return f"{around!r} {getattr(thing, 'rule', '')} {getattr(thing, 'reason', '')[:170]!r}"
