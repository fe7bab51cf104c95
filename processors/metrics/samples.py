"""What stats count of a trace and of a verdict.

A span is counted once, when its agent is known. An agent's span arrives when it ends, perhaps minutes after its calls.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from groundwire._wire import CHECKED, INTERCEPTED, STEP_SPAN, Finding, Verdict, may_be_an_error
from groundwire.plugin import Facts
from processors.evidence.authorship import is_control
from processors.evidence.index import Index
from processors.evidence.outcomes import is_a_fault
from processors.gateway.layers import LAYERS, Layer
from processors.profiles import Profile
from processors.reading.replies import Reading
from processors.spans import usage
from processors.spans.calls import is_call, tool_name
from processors.spans.trace import UNKNOWN_AGENT, Trace
from processors.text import urls

Name = Literal[
    "checked",
    "layer_checked",
    "intercepted",
    "unsourced",
    "overlap",
    "tokens",
    "agent_seconds",
    "run_seconds",
    "tool_calls",
    "watched",
    "bare_runs",
    "reader_answers",
    "reader_calls",
    "reader_tokens",
    "reader_seconds",
    "reader_proposals",
]

_FACETS = 1000
FACET_LENGTH = 120
_NO_RULES = Profile()


class Sample(NamedTuple):
    name: Name
    labels: tuple[str, ...]
    value: float = 1


@dataclass
class Tally:
    samples: list[Sample] = field(default_factory=list)
    counted: list[str] = field(default_factory=list)
    """Span ids."""
    waiting: bool = False
    """Some spans are left until their agent is known."""
    outcomes: list[tuple[str, str, bool]] = field(default_factory=list)
    """For the breakers: `agent` or `tool`, its name, and whether it failed; in the order that they ended."""


def of_trace(trace: Trace, counted: Collection[str], final: bool, profile: Profile = _NO_RULES) -> Tally:
    """`final` says that the wait for agents' spans is over."""
    tally, billed = Tally(), {call.span_id for call in usage.billed(trace)}
    if all(span.kind == "other" for span in trace):  # no run, unless the service behind this proxy is still to report
        return tally
    for span in sorted(trace, key=lambda span: span.end):
        is_tool = (
            span.kind not in ("other", "model", "agent") and is_call(trace, span) and not is_control(tool_name(span))
        )
        if span.span_id in counted or not (
            is_tool or span.span_id in billed or span.kind == "agent" or not span.parent_id
        ):
            continue
        if not (final or span.kind == "agent" or trace.agent_span(span) or _reaches_root(trace, span)):
            tally.waiting = True
            continue
        tally.counted.append(span.span_id)
        agent, seconds, parent = trace.agent_name(span), max(span.end - span.start, 0) / 1e9, trace.parent(span)
        if span.span_id in billed and not _wrapper_counted(trace, span, counted):
            model = span.model or "unknown"
            tally.samples.append(Sample("tokens", (agent, model, "prompt"), span.prompt_tokens))
            tally.samples.append(Sample("tokens", (agent, model, "completion"), span.completion_tokens))
        elif span.kind == "agent" and not (parent and parent.kind == "agent" and trace.agent_name(parent) == agent):
            tally.samples.append(Sample("agent_seconds", (agent,), seconds))
            if not span.name.startswith(STEP_SPAN):  # the client has reported that one itself
                tally.outcomes.append(("agent", agent, span.error is not None))
        elif is_tool:
            tool, read = tool_name(span), _read(span, profile)
            tally.outcomes.append(("tool", tool, read is not None and is_a_fault(read)))
            tally.samples.append(Sample("tool_calls", (tool, "failed" if _failed(read) else "ok")))
        if _is_run(trace, span):
            tally.samples.append(Sample("run_seconds", (), seconds))
    return tally


def of_verdict(verdict: Verdict, is_bare_run: bool = False) -> Iterator[Sample]:
    """A run with no span around its calls is known to be one only by its answer."""
    if is_bare_run:
        yield Sample("bare_runs", ())
    if reader := verdict.reader:
        yield Sample("reader_answers", (reader.status,))
        yield Sample("reader_proposals", ("kept",), sum(one.by == "reader" for one in verdict.findings))
        yield Sample("reader_proposals", ("discarded",), reader.discarded)
    for finding in verdict.findings:
        if finding.status in CHECKED:
            yield Sample("checked", ())
            yield Sample("layer_checked", ("reconcile",))
        if finding.status in INTERCEPTED:
            yield Sample(
                "intercepted", (finding.blame.agent if finding.blame else UNKNOWN_AGENT, "reconcile", _fault(finding))
            )
        if finding.status == "unsourced":
            yield Sample("unsourced", ())
        if finding.quote and finding.status != "unverified":
            yield Sample("overlap", (), finding.quote.overlap)


def of_call(reading: Reading, seconds: float) -> Iterator[Sample]:
    """Of one call of the reader. An answer whose reading was known makes none."""
    yield Sample("reader_calls", (reading.status,))
    yield Sample("reader_seconds", (), seconds)
    yield from (Sample("reader_tokens", (side,), count) for side, count in reading.tokens)


def facets(trace: Trace, profile: Profile = _NO_RULES) -> list[str]:
    """What a session may be searched by: the agents that ran, the tools that were called, and those that failed."""
    calls = [span for span in trace if is_call(trace, span)]
    found = [f"failed:{tool_name(span)}" for span in calls if _failed(_read(span, profile))]
    found += [f"agent:{trace.agent_name(span)}" for span in trace if span.kind in ("agent", "model")]
    return [facet[:FACET_LENGTH] for facet in dict.fromkeys([*found, *(f"tool:{tool_name(span)}" for span in calls)])][
        :_FACETS
    ]


def faults(taken: Iterable[Sample]) -> set[str]:
    """The same of verdicts and writes: who was caught, and at what."""
    caught = [sample.labels for sample in taken if sample.name == "intercepted"]
    kinds = {f"kind:{kind if layer == 'reconcile' else layer}" for _, layer, kind in caught}
    return kinds | {f"blamed:{agent}"[:FACET_LENGTH] for agent, _, _ in caught}


def of_write(agent: str, refused_by: Layer | None) -> Iterator[Sample]:
    yield Sample("checked", ())
    for layer in LAYERS[: LAYERS.index(refused_by or LAYERS[-1]) + 1]:
        yield Sample("layer_checked", (layer,))
    if refused_by:
        yield Sample("intercepted", (agent, refused_by, "write"))


def _fault(finding: Finding) -> str:
    if finding.kind != "node" or finding.status == "unsupported":
        return finding.kind
    if finding.quote and finding.quote.verdict != "verbatim":
        return "quote"
    return "url" if any(urls.is_web(change.before) for change in finding.changes) else "identifier"


def _is_run(trace: Trace, span: Facts) -> bool:
    """A root span, unless it is a stray call or one attempt at a workflow's step."""
    is_whole = span.kind == "agent" or (len(trace.spans) > 1 and span.kind not in ("tool", "mcp"))
    return span.parent_id is None and is_whole and not span.name.startswith(STEP_SPAN)


def _reaches_root(trace: Trace, span: Facts) -> bool:
    return any(one.parent_id is None for one in (span, *trace.ancestors(span)))


def _wrapper_counted(trace: Trace, span: Facts, counted: Collection[str]) -> bool:
    """A wrapper that arrived before the call that it wraps has been counted in its place."""
    for above in trace.ancestors(span):
        if above.kind == "tool":
            break
        if above.kind == "model" and above.span_id in counted:
            return True
    return False


def _read(call: Facts, profile: Profile) -> Index | None:
    """None for a call that raised nothing and whose result is too long to be an error: it is not worth parsing."""
    if call.error is None and not (call.output and may_be_an_error(call.output)):
        return None
    return Index("", call, profile.rule(tool_name(call)))


def _failed(call: Index | None) -> bool:
    return call is not None and call.outcome.state == "failed"
