"""This replica's Prometheus metrics. Summed over replicas, each span and each verdict counts once."""

from __future__ import annotations

from collections import defaultdict

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, disable_created_metrics

from collector.store.traces import Origin
from processors.metrics.samples import Name, Sample

MAX_VALUES = 100
"""Of one label. Later ones are all `other`."""
MAX_SERIES = 5_000

_LABELS: dict[Name, tuple[str, ...]] = {
    "checked": (),
    "layer_checked": ("layer",),
    "intercepted": ("agent", "layer", "kind"),
    "unsourced": (),
    "overlap": (),
    "tokens": ("agent", "model", "type"),
    "agent_seconds": ("agent",),
    "run_seconds": (),
    "tool_calls": ("tool", "outcome"),
    "watched": ("result",),
    "bare_runs": (),
    "reader_answers": ("result",),
    "reader_calls": ("result",),
    "reader_tokens": ("type",),
    "reader_seconds": (),
    "reader_proposals": ("result",),
}
_FIXED = ("layer", "kind", "type", "outcome", "result")
_SECONDS = (0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 40, 80, 160, 320, 640, 1280)

disable_created_metrics()  # type: ignore[no-untyped-call]


def unnamed(sample: Sample) -> Sample:
    """The sample with `other` for each name that a user chose, such as an agent's or a tool's."""
    labels = zip(_LABELS[sample.name], sample.labels, strict=True)
    return sample._replace(labels=tuple(value if name in _FIXED else "other" for name, value in labels))


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(namespace="groundwire", registry=registry)

        def counter(name: str, help: str, *labels: str) -> Counter:
            return Counter(name, help, labels, namespace="groundwire", registry=registry)

        def gauge(name: str, help: str, *labels: str) -> Gauge:
            return Gauge(name, help, labels, namespace="groundwire", registry=registry)

        def histogram(name: str, help: str, buckets: tuple[float, ...], *labels: str) -> Histogram:
            return Histogram(name, help, labels, namespace="groundwire", registry=registry, buckets=buckets)

        self.accepted = counter("spans_accepted", "Spans stored and acknowledged.")
        self.refused = counter("spans_refused", "Spans not acknowledged.", "reason")
        self.forwarded = counter("spans_forwarded", "Spans or annotations that a destination took.", "exporter")
        self.rejected = counter("spans_rejected", "Spans that a destination rejected in a partial success.", "exporter")
        self.overflowed = counter("spans_overflowed", "Spans that a full queue had wait on disk.", "exporter")
        self.overflow_bytes = gauge("overflow_bytes", "Size of this replica's file of entries that wait for room.")
        self.conflicts = counter("session_conflicts", "Spans that named another session than their trace's.")
        for reason in ("store", "queue_full", "invalid"):
            self.refused.labels(reason)

        # These describe the shared store, so every replica reports the same.
        self.queue_bytes = gauge("queue_bytes", "Size of the forward queue.", "exporter")
        self.queue_capacity = gauge("queue_capacity_bytes", "Size at which the queue is full.", "exporter")
        self.queue_entries = gauge("queue_entries", "Entries in the forward queue.", "exporter")
        self.queue_age = gauge("queue_age_seconds", "How long the oldest entry has been due.", "exporter")
        self.dead_letters = gauge("dead_letters", "Entries that a destination refused for good.", "exporter")
        self.dead_bytes = gauge("dead_letter_bytes", "The size of the dead letters.", "exporter")
        self.undecided = gauge("undecided_traces", "Traces of the last hour whose session is still a guess.")

        self.watch_lag = gauge("watch_lag_seconds", "How long the oldest run has been due to be watched.")

        def of(name: Name) -> tuple[str, ...]:
            return ("service", "version", *_LABELS[name])

        self._runs: dict[Name, Counter | Histogram] = {
            "checked": counter("checked", "Items of answers, and state writes, that were judged.", *of("checked")),
            "layer_checked": counter("layer_checked", "Items judged, by layer.", *of("layer_checked")),
            "intercepted": counter(
                "intercepted", "Items repaired or unsupported, and writes refused.", *of("intercepted")
            ),
            "unsourced": counter("unsourced", "Items that no source has and nothing refutes.", *of("unsourced")),
            "overlap": histogram(
                "quote_overlap",
                "The overlap of quotes with their sources.",
                (0.25, 0.5, 0.75, 0.9, 0.99),
                *of("overlap"),
            ),
            "tokens": counter("tokens", "Tokens of model calls, without roll-ups.", *of("tokens")),
            "agent_seconds": histogram(
                "agent_duration_seconds", "The time of an agent's turn.", _SECONDS, *of("agent_seconds")
            ),
            "run_seconds": histogram("run_duration_seconds", "The time of a root span.", _SECONDS, *of("run_seconds")),
            "tool_calls": counter("tool_calls", "Tool calls.", *of("tool_calls")),
            "watched": counter("watched", "Runs, by what came of watching them.", *of("watched")),
            "bare_runs": counter("bare_runs", "Checked runs that have no span around their calls.", *of("bare_runs")),
            "reader_answers": counter(
                "reader_answers", "Answers, by whether the reader read them.", *of("reader_answers")
            ),
            "reader_calls": counter("reader_calls", "Calls of the reader's model.", *of("reader_calls")),
            "reader_tokens": counter("reader_tokens", "Tokens of those calls.", *of("reader_tokens")),
            "reader_seconds": histogram(
                "reader_duration_seconds",
                "The time of a call of the reader, with its wait.",
                _SECONDS[:10],
                *of("reader_seconds"),
            ),
            "reader_proposals": counter(
                "reader_proposals", "The reader's proposals, kept or discarded.", *of("reader_proposals")
            ),
        }
        self._values: dict[str, set[str]] = defaultdict(set)
        self._series: set[tuple[str, ...]] = set()

    def record(self, sample: Sample, origin: Origin) -> None:
        names = ("service", "version", *_LABELS[sample.name])
        given = zip(names, (origin.service or "", origin.version or "", *sample.labels), strict=True)
        values = [value if name in _FIXED else self._bounded(name, value) for name, value in given]
        if len(self._series) < MAX_SERIES:
            self._series.add((sample.name, *values))
        elif (sample.name, *values) not in self._series:
            values = [value if name in _FIXED else "other" for name, value in zip(names, values, strict=True)]
        series = self._runs[sample.name].labels(*values)
        series.inc(sample.value) if isinstance(series, Counter) else series.observe(sample.value)

    def _bounded(self, label: str, value: str) -> str:
        known, value = self._values[label], value[:100].encode("utf-8", "replace").decode()
        if len(known) < MAX_VALUES:
            known.add(value)
        return value if value in known else "other"
