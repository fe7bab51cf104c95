"""This replica's Prometheus metrics."""

from __future__ import annotations

from prometheus_client import CollectorRegistry, Counter


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()

        def counter(name: str, help: str, *labels: str) -> Counter:
            return Counter(name, help, labels, namespace="groundwire", registry=registry)

        self.accepted = counter("spans_accepted", "Spans stored and acknowledged.")
        self.refused = counter("spans_refused", "Spans not acknowledged.", "reason")
        self.forwarded = counter("spans_forwarded", "Spans or annotations that a destination took.", "exporter")
        self.conflicts = counter("session_conflicts", "Spans that named another session than their trace's.")
