"""OTLP's three signals. An SDK that is given one endpoint sends all of them to it."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

from opentelemetry.proto.collector.logs.v1 import logs_service_pb2 as logs
from opentelemetry.proto.collector.metrics.v1 import metrics_service_pb2 as metrics
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as trace

Name = Literal["traces", "logs", "metrics"]


class Signal(NamedTuple):
    name: Name
    service: str
    request: Any
    response: Any
    rejected: str
    """The member of a partial success that counts what was not taken."""

    @property
    def path(self) -> str:
        return f"/v1/{self.name}"

    @property
    def method(self) -> str:
        return f"/{self.service}/Export"


TRACES = Signal(
    "traces",
    "opentelemetry.proto.collector.trace.v1.TraceService",
    trace.ExportTraceServiceRequest,
    trace.ExportTraceServiceResponse,
    "rejected_spans",
)
LOGS = Signal(
    "logs",
    "opentelemetry.proto.collector.logs.v1.LogsService",
    logs.ExportLogsServiceRequest,
    logs.ExportLogsServiceResponse,
    "rejected_log_records",
)
METRICS = Signal(
    "metrics",
    "opentelemetry.proto.collector.metrics.v1.MetricsService",
    metrics.ExportMetricsServiceRequest,
    metrics.ExportMetricsServiceResponse,
    "rejected_data_points",
)
SIGNALS: dict[str, Signal] = {signal.name: signal for signal in (TRACES, LOGS, METRICS)}
BY_PATH = {signal.path: signal for signal in SIGNALS.values()}


def count(signal: Signal, request: Any) -> int:
    """Of a request's log records or data points."""
    if signal is LOGS:
        return sum(len(scope.log_records) for origin in request.resource_logs for scope in origin.scope_logs)
    held = (one for origin in request.resource_metrics for scope in origin.scope_metrics for one in scope.metrics)
    return sum(len(getattr(one, kind).data_points) for one in held if (kind := one.WhichOneof("data")))
