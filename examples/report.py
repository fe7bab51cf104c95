"""A four-agent market report that cannot argue with itself.

The researcher finds $50B. The analyst makes it $80B, is refused, and corrects it. The chart keeps failing and is skipped.
The writer adds $120B, which never ships. Publishing is irreversible, so a person has to approve it:

    groundwire serve &
    python examples/report.py my-report      # stops at the review
    groundwire reviews                       # then: groundwire reviews ID approve
    python examples/report.py my-report      # resumes there, even after the sidecar was restarted

The agents are scripted. A real one would put `step.state` and `step.feedback` in its prompt.
"""

import json
import os
import sys

from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from pydantic import BaseModel

import groundwire

SIDECAR = os.environ.get("GROUNDWIRE_URL", "http://127.0.0.1:4318")
SOURCE = "https://research.example.org/ferries-2025"


class Figure(BaseModel):
    metric: str
    value: float
    unit: str = "USD_billion"
    year: int


class Fact(Figure):
    source_url: str


class Analysis(Figure):
    derived_from: list[str]
    formula: str | None = None


WORKFLOW = {
    "fields": {
        "facts": {"owner": "researcher", "schema": list[Fact]},
        "analysis": {"owner": "analyst", "schema": list[Analysis]},
        "chart": {"owner": "illustrator", "schema": str},
        "report": {"owner": "writer", "schema": str},
    },
    "agents": {
        "researcher": {"tools": ["fetch"], "timeout_s": 60, "on_failure": "escalate"},
        "analyst": {"reads": ["facts"], "tools": [], "on_failure": "escalate"},
        "illustrator": {"reads": ["analysis"], "retries": 1, "on_failure": "skip"},
        "writer": {"reads": ["facts", "analysis", "chart"], "irreversible": True},
    },
}


def fetch(url):
    page = "The electric ferry market was worth $50 billion in 2025, and grows by 12% a year."
    values = {"openinference.span.kind": "TOOL", "input.value": json.dumps({"url": url}), "output.value": page}
    with trace.get_tracer(__name__).start_as_current_span("fetch", attributes=values):
        return page


def researcher(step):
    print("researcher:", run.guard("researcher", fetch)(SOURCE))
    return [Fact(metric="market_size", value=50, year=2025, source_url=SOURCE)]


def analyst(step):
    if step.feedback is None:
        print("analyst: the market is $80B")
        return [Analysis(metric="market_size", value=80, year=2025, derived_from=["market_size"])]
    print("analyst was told:", step.feedback)
    return [
        Analysis(metric="forecast", value=56, year=2026, derived_from=["market_size"], formula="market_size * 1.12")
    ]


def illustrator(step):
    print("illustrator: attempt", step.attempt)
    raise ConnectionError("the chart service is down")


def writer(step):
    size, forecast = step.state["facts"][0], step.state["analysis"][0]
    draft = f"The market was ${size.value:g}B in 2025, and will be ${forecast.value:g}B in 2026. Some put it at $120B."
    print("writer: drafted")
    return run.reconcile(draft + (" (No chart.)" if "chart" in step.gaps else ""), figures="strip")


provider = TracerProvider()
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(f"{SIDECAR}/v1/traces")))
trace.set_tracer_provider(provider)

with groundwire.Session(sys.argv[1] if sys.argv[1:] else None, workflow=WORKFLOW) as run:
    try:
        run.step("facts", researcher)
        run.step("analysis", analyst)
        run.step("chart", illustrator)
        print("published:", run.step("report", writer), "\ngaps:", run.gaps())
    except groundwire.Paused as paused:
        print(f"Paused. Approve with `groundwire reviews {paused.review_id} approve`, then run again with {run.id}.")
