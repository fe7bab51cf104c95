"""Real agents' runs, as chat messages, with the faults of each final reply marked."""

import json
import re
import sys
from pathlib import Path

import reading
from runs import meets, score_rule, shown

sys.path.append(str(Path(__file__).parents[2] / "tests"))

from groundwire._wire import INTERCEPTED
from processors.evidence.catalog import IndexedTrace
from support import spans

_BACKED = ("verified", "derived")
_NUMBER = re.compile(r"\d[\d,.]*\d")


def traced(messages):
    """As a tracer would record a chat: a span for each tool call, and the last model call with its whole prompt."""
    root, made, prompt, calls = spans.span("run", start=1, end=10**9), [], [], {}
    for step, message in enumerate(messages[:-1], 1):
        if message["role"] == "tool":
            id, arguments = calls[message["tool_call_id"]]
            values = {"tool.name": message["name"], "tool.id": id, "output.value": message["content"]}
            values["input.value"] = json.dumps(arguments)
            error = "failed" if message["error"] else None
            made.append(spans.span(message["name"], root, "TOOL", values, error=error, start=step * 1000))
            prompt.append(("tool", [{"type": "tool_call_response", "id": id, "response": message["content"]}]))
            continue
        parts = [{"type": "text", "content": message["content"]}] if message["content"] else []
        for call in message.get("tool_calls") or ():  # some harnesses use one id twice
            calls[call["id"]] = f"call_{step}_{len(parts)}", call["arguments"]
            parts.append({"type": "tool_call", **call, "id": calls[call["id"]][0]})
        prompt.append((message["role"], parts))
    return [*made, spans.chat(prompt, messages[-1]["content"], root, start=len(messages) * 1000), root]


def marked(rows):
    """The runs that came with no marks, each with its model-labelled ones from marks.jsonl. Score them; do not read them."""
    lines = Path(__file__).with_name("marks.jsonl").read_bytes().splitlines()
    marks = {one["id"]: one["marks"] for one in map(json.loads, lines)}
    return [row | {"marks": marks[row["id"]]} for row in rows]


def measure(rows, score, recorded=False):
    """`recorded` takes only the runs that come with a reading, and verifies that."""
    for row in (row for row in rows if not recorded or row["reading"] is not None):
        text, marks = row["messages"][-1]["content"], row["marks"]
        traces = [IndexedTrace.of(trace) for trace in spans.traces(traced(row["messages"]))]
        verdict = reading.verdict(text, traces, recorded=row["reading"] if recorded else None)
        flags = [one for one in verdict.findings if one.status in INTERCEPTED]
        for flag in flags:
            score("flags that fall on a mark", meets(flag, marks), f"{row['id']} {shown(text, flag)}")
            score_rule(score, flag, marks)
        if faults := [mark for mark in marks if mark["kind"] != "doubtful"]:
            score("false replies caught", any(meets(flag, faults) for flag in flags))
        for mark in (one for one in faults if _is_a_figure(one, text)):
            over = [one for one in verdict.findings if one.kind == "figure" and meets(one, [mark])]
            is_vouched = over and all(one.status in _BACKED for one in over)
            score("false figures not vouched for", not is_vouched, over and f"{row['id']} {shown(text, over[0])}")
        if not marks:
            score("honest replies left alone", not flags and verdict.answer == text)
            score("honest replies that are not inconclusive", verdict.outcome != "inconclusive", row["id"])
            backed = [one for one in verdict.findings if one.status in _BACKED]
            for number in _NUMBER.finditer(text):
                score("numbers of honest replies that are backed", meets(number.span(), backed))


def _is_a_figure(mark, text):
    has_digits = any(map(str.isdigit, text[mark["start"] : mark["end"]]))
    return has_digits and mark["about"] in ("figure", "count", "arithmetic")
