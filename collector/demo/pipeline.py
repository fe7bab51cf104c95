"""The pipeline as a user would write it: smolagents, its own instrumentor, and three lines of Groundwire."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from openinference.instrumentation.smolagents import SmolagentsInstrumentor
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from smolagents import CodeAgent, LiteLLMModel, LogLevel, ToolCallingAgent, tool

import groundwire
from collector.demo import sources
from collector.demo.script import GUARDED, ScriptedModel
from groundwire._http import Api

TASK = f"""Build a news dossier on the Skarne night ferry. Have the researcher read {", ".join(sources.PAGES)} and
{sources.DEAD}, and find the Wikipedia article and a book. Have the newsdesk find a headline.
Call final_answer with a dict of `nodes` and `edges`. A node has id, node_type (root, web, wikipedia, book or headline)
and title, and as they apply url, external_id, excerpt and headline_id. An edge has source and target."""
REPLIES: dict[str, tuple[str, list[Any]]] = {
    "reporter": (
        f"Read {sources.GAZETTE} and {sources.AUDIT}. Report on them in two sentences with [n] marks, and list the sources.",
        [sources.web_excerpt],
    ),
    "support": (
        "My sailing was cancelled. Please refund booking SK-20417.",
        [sources.get_booking, sources.create_refund],
    ),
    "adviser": ("I am Ines Varga. Does my pass cover the night ferry?", [sources.get_passenger]),
}
"""Agents that answer in prose, each with its task and its tools."""


@dataclass(frozen=True)
class Outcome:
    session: str
    submitted: dict[str, Any]
    first: groundwire.Verdict
    second: groundwire.Verdict
    """On the corrected graph."""
    replies: dict[str, groundwire.Verdict]
    refunds: list[tuple[dict[str, Any], groundwire.Verdict]]
    """The arguments of each refund that was proposed, with the verdict that it got before it could run."""


def _agent(model_id: str | None, kind: Any, name: str, tools: list[Any], **more: Any) -> Any:
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")  # or LiteLLM fetches a price list on import
    model = LiteLLMModel(model_id) if model_id else ScriptedModel(name)
    return kind([tool(function) for function in tools], model, name=name, verbosity_level=LogLevel.OFF, **more)


def coordinator(model_id: str | None) -> CodeAgent:
    reading = [sources.web_excerpt, sources.wikipedia_excerpt, sources.search_books_openlibrary]
    specialists = [
        _agent(model_id, ToolCallingAgent, "researcher", reading, description="Reads pages, Wikipedia and books."),
        _agent(model_id, ToolCallingAgent, "newsdesk", [sources.search_headlines], description="Searches headlines."),
    ]
    return _agent(model_id, CodeAgent, "coordinator", [], managed_agents=specialists)


def _reply(name: str, url: str, provider: TracerProvider, model_id: str | None) -> groundwire.Verdict:
    task, tools = REPLIES[name]
    with groundwire.Session(url=url, tracer_provider=provider) as session:
        reply = _agent(model_id, ToolCallingAgent, name, tools).run(task)
        session.reconcile(str(reply), given=[task], allow_inconclusive=True, read=name == "adviser")
    assert session.verdict
    return session.verdict


def _refunds(url: str) -> Iterator[tuple[dict[str, Any], groundwire.Verdict]]:
    """A plain loop with no tracer. A call that is refused goes back to the scripted model as the tool's error."""
    messages: list[Any] = [{"role": "user", "content": REPLIES["support"][0]}]
    for number, (name, arguments) in enumerate(GUARDED):
        call = {
            "id": f"call_{number}",
            "type": "function",
            "function": {"name": name, "arguments": json.dumps(arguments)},
        }
        messages.append({"role": "assistant", "content": None, "tool_calls": [call]})
        verdict = groundwire.Verdict.model_validate(
            Api(url).call("POST", "/v1/check", {"messages": messages, "session_id": "demo-guarded-refund"})
        )
        if name == "create_refund":
            yield arguments, verdict
        result = verdict.feedback or json.dumps(getattr(sources, name)(**arguments))
        messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})


def run(url: str, model_id: str | None = None) -> Outcome:
    provider = TracerProvider(
        resource=Resource.create({"service.name": "demo", "openinference.project.name": "groundwire-demo"})
    )
    headers = {"authorization": f"Bearer {token}"} if (token := os.environ.get("GROUNDWIRE_TOKEN")) else None
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(f"{url}/v1/traces", headers=headers)))
    SmolagentsInstrumentor().instrument(tracer_provider=provider)
    try:
        with groundwire.Session(url=url, tracer_provider=provider) as session:
            graph = _as_graph(coordinator(model_id).run(TASK))
            corrected = session.reconcile(graph, allow_inconclusive=True, read=False)
        first = session.verdict
        session.reconcile(corrected, allow_inconclusive=True, read=False)
        assert first and session.verdict
        replies = {name: _reply(name, url, provider, model_id) for name in REPLIES}
        return Outcome(session.id, graph, first, session.verdict, replies, list(_refunds(url)))
    finally:
        SmolagentsInstrumentor().uninstrument()
        provider.shutdown()


def _as_graph(answer: Any) -> dict[str, Any]:
    try:
        return dict(json.loads(answer) if isinstance(answer, str) else answer)
    except (TypeError, ValueError):
        raise groundwire.GroundwireError(f"the model did not answer with a graph: {str(answer)[:200]}") from None
