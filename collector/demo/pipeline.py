"""The pipeline as a user would write it: smolagents, its own instrumentor, and three lines of Groundwire."""

from __future__ import annotations

import json
import os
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
from collector.demo.script import ScriptedModel

TASK = f"""Build a news dossier on the Skarne night ferry. Have the researcher read {", ".join(sources.PAGES)} and
{sources.DEAD}, and find the Wikipedia article and a book. Have the newsdesk find a headline.
Call final_answer with a dict of `nodes` and `edges`. A node has id, node_type (root, web, wikipedia, book or headline)
and title, and as they apply url, external_id, excerpt and headline_id. An edge has source and target."""


@dataclass(frozen=True)
class Outcome:
    session: str
    submitted: dict[str, Any]
    first: groundwire.Verdict
    second: groundwire.Verdict
    """On the corrected graph."""


def coordinator(model_id: str | None) -> CodeAgent:
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")  # or LiteLLM fetches a price list on import

    def agent(kind: Any, name: str, description: str, tools: list[Any], **more: Any) -> Any:
        model = LiteLLMModel(model_id) if model_id else ScriptedModel(name)
        wrapped = [tool(function) for function in tools]
        return kind(wrapped, model, name=name, description=description, verbosity_level=LogLevel.OFF, **more)

    reading = [sources.web_excerpt, sources.wikipedia_excerpt, sources.search_books_openlibrary]
    researcher = agent(ToolCallingAgent, "researcher", "Reads web pages, Wikipedia and Open Library.", reading)
    newsdesk = agent(ToolCallingAgent, "newsdesk", "Searches news headlines.", [sources.search_headlines])
    return agent(CodeAgent, "coordinator", "Writes the dossier.", [], managed_agents=[researcher, newsdesk])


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
            corrected = session.reconcile(graph, allow_inconclusive=True)
        first = session.verdict
        session.reconcile(corrected, allow_inconclusive=True)
        assert first and session.verdict
        return Outcome(session.id, graph, first, session.verdict)
    finally:
        SmolagentsInstrumentor().uninstrument()
        provider.shutdown()


def _as_graph(answer: Any) -> dict[str, Any]:
    try:
        return dict(json.loads(answer) if isinstance(answer, str) else answer)
    except (TypeError, ValueError):
        raise groundwire.GroundwireError(f"the model did not answer with a graph: {str(answer)[:200]}") from None
