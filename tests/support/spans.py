"""Builders for spans, and the pure path from spans to a verdict."""

import itertools
import json
import secrets
import time
from functools import partial
from pathlib import Path

import yaml
from opentelemetry.proto.common.v1.common_pb2 import InstrumentationScope
from opentelemetry.proto.trace.v1.trace_pb2 import Span, Status

from collector import otlp
from collector.config import load
from collector.ingest.chain import Chain
from collector.recordings import reader
from collector.recordings.files import read_chunks
from groundwire._wire import ReconcileRequest
from processors.evidence.view import Evidence
from processors.profiles import Profile
from processors.reading import replies
from processors.reconcile import reconcile
from processors.spans.trace import Trace

DATA = Path(__file__).parents[1] / "data"
CHAIN = Chain(load(env={}).processors)
URL = "https://a.example.org/1"
PAGE = {"url": URL, "excerpt": "The market is worth $50 billion."}
GRAPH = {"nodes": [{"url": URL}]}

_ticks = itertools.count()


def span(name="step", parent=None, kind=None, values=None, *, session=None, error=None, start=None, end=None):
    start = start or time.time_ns() + next(_ticks)
    return Span(
        trace_id=parent.trace_id if parent else secrets.token_bytes(16),
        span_id=secrets.token_bytes(8),
        parent_span_id=parent.span_id if parent else b"",
        name=name,
        start_time_unix_nano=start,
        end_time_unix_nano=end or start + 1,
        attributes=otlp.attributes({"openinference.span.kind": kind, "session.id": session, **(values or {})}),
        status=Status(code=Status.STATUS_CODE_ERROR, message=error) if error else None,
    )


def _recorded(value):
    return value if value is None or isinstance(value, str) else json.dumps(value)


def tool(name="web_excerpt", result=PAGE, parent=None, args=None, **more):
    values = {"tool.name": name, "input.value": _recorded(args or {}), "output.value": _recorded(result)}
    return span(name, parent, "TOOL", values, **more)


def agent(name="lead", parent=None, task=None, answer=None, **more):
    values = {"agent.name": name, "input.value": _recorded(task), "output.value": _recorded(answer)}
    return span(name, parent, "AGENT", values, **more)


def model(parent, prompt=100, completion=7, reply=None, **more):
    values = {"llm.token_count.prompt": prompt, "llm.token_count.completion": completion, "llm.model_name": "m"}
    return span("chat", parent, "LLM", values | {"llm.output_messages.0.message.content": reply}, **more)


def chat(prompt, reply, parent=None, values=None, **more):
    """A model call in the GenAI conventions. A message is a user's text, or a role and its text or parts."""

    def message(one, role):
        role, said = one if isinstance(one, tuple) else (role, one)
        return {"role": role, "parts": [{"type": "text", "content": said}] if isinstance(said, str) else said}

    recorded = {
        "gen_ai.operation.name": "chat",
        "gen_ai.input.messages": json.dumps([message(one, "user") for one in prompt]),
        "gen_ai.output.messages": json.dumps([message(reply, "assistant")]),
    }
    return span("chat", parent, None, recorded | (values or {}), **more)


def exchange(tool, arguments, result, id="c1"):
    """The two messages of one call of a tool."""
    return [
        ("assistant", [{"type": "tool_call", "id": id, "name": tool, "arguments": arguments}]),
        ("tool", [{"type": "tool_call_response", "id": id, "response": result}]),
    ]


def run(calls, session=None):
    """One agent's spans, children first, from calls written as in data/cases."""
    root, spans = agent(session=session), []
    for call in calls:
        spans.append(tool(call["tool"], call.get("result"), root, call.get("args"), error=call.get("error")))
        if call.get("model_beneath"):
            spans.append(model(spans[-1]))
    return [*spans, root]


def rollout(count, error=None):
    """The spans of this many alike runs: each takes 2 s and 107 tokens."""
    roots = [agent(start=10**9, end=3 * 10**9, error=error) for _ in range(count)]
    return [one for root in roots for one in (model(root, start=2 * 10**9), root)]


def request(*spans, resource=None):
    made = otlp.Request()
    holder = made.resource_spans.add()
    holder.resource.attributes.extend(otlp.attributes({"service.name": "tests", **(resource or {})}))
    holder.scope_spans.add(scope=InstrumentationScope(name="tests")).spans.extend(spans)
    return made


def traces(spans):
    parts, _ = CHAIN.read(request(*spans), {})
    return [Trace(part.trace_id, part.facts) for part in parts]


def observations(spans, **profile):
    return Evidence(traces(spans), Profile(**profile), complete=True).observations


def verdict(spans, answer, *, member=None, complete=True, profile=None, reading=None, **options):
    """Through `text` or `graph`. `spans` may also be calls, as for `run`. `reading` is a reader's reply."""
    member = member or ("text" if isinstance(answer, str) else "graph")
    spans = run(spans) if spans and isinstance(spans[0], dict) else spans
    asked = ReconcileRequest(session_id="s", **{member: answer}, **options)
    return reconcile(
        asked,
        traces(spans),
        Profile(**profile or {}),
        complete,
        "flushed",
        reading=reading and replies.parse(json.dumps(reading), "scripted"),
    )


answered = partial(verdict, member="answer")


def cases(folder):
    return [case for path in sorted(DATA.glob(f"cases/{folder}/*.yaml")) for case in yaml.safe_load(path.read_bytes())]


def statuses(found):
    return [finding.status for finding in found.findings]


def requests(path):
    """The trace requests of a recording."""
    return [one for one, _ in reader.documents(read_chunks(path)) if isinstance(one, otlp.Request)]
