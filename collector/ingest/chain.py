"""Runs the processors over a request's spans, and sorts the spans by trace."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

import msgspec
from msgspec.structs import replace
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.trace.v1.trace_pb2 import SPAN_FLAGS_CONTEXT_IS_REMOTE_MASK, Status
from opentelemetry.proto.trace.v1.trace_pb2 import Span as ProtoSpan

from collector.config.loading import BUILT_IN
from collector.ingest import logs
from collector.otlp import PROJECT_KEY, Request, framing
from collector.otlp.framing import Group
from collector.otlp.suspects import is_suspect
from collector.store.traces import Origin
from groundwire.plugin import Attributes, Facts, Message, Processor, Span
from processors.spans import pictures, sampling, sessions
from processors.spans.heard import Heard, in_spans
from processors.spans.sessions import SESSION_KEY
from processors.text import masking

log = logging.getLogger(__name__)

_ERROR = 20_000
"""Characters that are kept of why a span failed."""
_needs_care = masking.may_have_secrets_or(pictures.SIGN)
_NO_TRACE, _NO_SPAN = bytes(16), bytes(8)


@dataclass(slots=True)
class Part:
    """The spans of one trace in one request."""

    trace_id: str
    resource: Attributes
    """That of the first span."""
    later_resources: list[Attributes] = field(default_factory=list)
    """A collector may put several services' spans of one trace into one request."""
    groups: list[Group] = field(default_factory=list)
    facts: list[Facts] = field(default_factory=list)
    heard: list[Heard] = field(default_factory=list)
    suspect: bool = False
    """Phoenix may choke on one of the spans."""
    damaged: bool = False
    """The evidence may lack something: a processor failed on one of the spans, or a sampler may have dropped others."""
    spoke: int = 0
    """When the last span of an agent or a model ended."""
    speaker: Attributes | None = None
    """That span's resource."""

    def origin(self, project: str | None = None) -> Origin:
        text = (self.resource if self.speaker is None else self.speaker).text
        return Origin(text("service.name"), text("service.version"), project or self.resource.text(PROJECT_KEY))


class Chain:
    def __init__(self, processors: Mapping[str, Processor]) -> None:
        self._processors = dict(processors)
        self._foreign = any(id.partition("/")[0] not in (*BUILT_IN, "prompts", "withhold") for id in processors)
        self._reported: set[str] = set()

    def read(self, request: Request, headers: Mapping[str, str]) -> tuple[list[Part], int]:
        """The parts, and the number of spans refused for having no valid ids."""
        parts: dict[bytes, Part] = {}
        refused = 0
        for origin in request.resource_spans:
            resource = Attributes(origin.resource.attributes)
            for scope in origin.scope_spans:
                scope_name = scope.scope.name
                envelopes, groups = framing.envelopes(origin, scope), dict[bytes, Group]()
                for proto in scope.spans:
                    trace_id, span_id = proto.trace_id, proto.span_id
                    if len(trace_id) != 16 or len(span_id) != 8 or trace_id == _NO_TRACE or span_id == _NO_SPAN:
                        refused += 1
                        continue
                    if (part := parts.get(trace_id)) is None:
                        part = parts[trace_id] = Part(trace_id.hex(), resource)
                    if (group := groups.get(trace_id)) is None:
                        part.groups.append(group := groups.setdefault(trace_id, Group(*envelopes)))
                        if resource is not part.resource:
                            part.later_resources.append(resource)
                    self._process(Span(proto, resource, scope_name, headers), part, group)
        masked = cache(_storable)  # each prompt repeats the last
        for part in parts.values():
            for facts in part.facts:
                _mask(facts, masked)
            part.heard = in_spans(part.facts)
        return list(parts.values()), refused

    def read_chat(self, trace_id: str, facts: Facts) -> Part:
        """Of a chat that came as no span. Its tools' output is withheld as a prompt's would be."""
        for id, processor in self._processors.items():
            if id.partition("/")[0] == "withhold":
                processor(Span(ProtoSpan(), Attributes(()), "", {}), facts)
        _mask(facts, _storable)
        return Part(trace_id, Attributes(()), facts=[facts], heard=in_spans([facts]))

    def read_logs(self, request: ExportLogsServiceRequest, headers: Mapping[str, str]) -> list[Part]:
        """Parts that have only messages."""
        parts, _ = self.read(logs.as_spans(request), headers)
        for part in parts:
            for span in (span for span in part.facts if span.output and not span.calls_tools):
                span.reply = [*span.reply, Message("assistant", span.output)]
            part.heard, part.facts, part.groups = in_spans(part.facts), [], []
        return [part for part in parts if part.heard]

    def _process(self, span: Span, part: Part, group: Group) -> None:
        facts = _skeleton(span)
        for id, processor in self._processors.items():
            try:
                processor(span, facts)
                if self._foreign:  # a fact of the wrong type would make the whole trace unreadable
                    msgspec.msgpack.decode(msgspec.msgpack.encode(facts), type=Facts)
            except Exception:
                part.damaged, facts = True, _skeleton(span)
                if id not in self._reported:
                    self._reported.add(id)
                    log.exception(
                        "Processor %s failed. The spans are kept, and their evidence counts as incomplete.", id
                    )
        if self._foreign:
            span.attributes = Attributes(span.proto.attributes)
        if SESSION_KEY not in span.attributes.raw or not _keep_one_stamp(span):
            group.unstamped.append(len(group.spans))
        group.spans.append(span.proto.SerializeToString())
        part.facts.append(facts)
        if facts.kind in ("agent", "model") and facts.end > part.spoke:
            part.spoke, part.speaker = facts.end, span.resource
        part.damaged = part.damaged or sampling.may_lack_spans(span, facts)
        part.suspect = part.suspect or is_suspect(span.attributes)


def _skeleton(span: Span) -> Facts:
    proto = span.proto
    facts = Facts(proto.span_id.hex(), proto.name, proto.start_time_unix_nano, proto.end_time_unix_nano)
    if (parent := proto.parent_span_id) and parent != _NO_SPAN:
        facts.parent_id = parent.hex()
        facts.remote_parent = bool(proto.flags & SPAN_FLAGS_CONTEXT_IS_REMOTE_MASK)
    if proto.dropped_attributes_count:
        facts.dropped = True
    code = proto.status.code
    if code == Status.STATUS_CODE_ERROR or (code == Status.STATUS_CODE_UNSET and _raised(span, proto)):
        event = span.event("exception")
        facts.error = (proto.status.message or (event and event.text("exception.message")) or "")[:_ERROR]
    return facts


def _storable(text: str) -> str:
    return masking.masked(pictures.removed(text)) if _needs_care(text) else text


def _mask(facts: Facts, masked: Callable[[str], str]) -> None:
    """Only what is stored as evidence is masked, and loses its pictures. The span is forwarded as it came."""
    if output := facts.output:
        facts.output = masked(output)
        facts.masked += len(output) - len(facts.output)
    facts.input, facts.error = facts.input and masked(facts.input), facts.error and masked(facts.error)
    if facts.prompt or facts.reply:
        facts.prompt, facts.reply = _masked_messages(facts.prompt, masked), _masked_messages(facts.reply, masked)


def _masked_messages(messages: Sequence[Message], masked: Callable[[str], str]) -> Sequence[Message]:
    whole = "\n".join([f"{one.text}\n{one.arguments}" if one.arguments else one.text or "" for one in messages])
    if not _needs_care(whole):
        return messages
    return [
        replace(one, text=one.text and masked(one.text), arguments=one.arguments and masked(one.arguments))
        for one in messages
    ]


def _raised(span: Span, proto: ProtoSpan) -> bool:
    """An exception event alone is not failure: the tool may have caught it and tried again."""
    if "error.type" in span.attributes.raw:
        return True
    event = span.event("exception") if proto.events else None
    return event is not None and str(event.get("exception.escaped")).lower() == "true"


def _keep_one_stamp(span: Span) -> bool:
    """Removes an empty, scrubbed or repeated `session.id`, and says whether one is left."""
    pairs, stamp = span.proto.attributes, span.attributes.text(SESSION_KEY)
    named = bool(stamp) and stamp == sessions.named(span.attributes)
    if not named or len(pairs) != len(span.attributes.raw):
        positions = [i for i, pair in enumerate(pairs) if pair.key == SESSION_KEY]
        for i in reversed(positions[:-1] if named else positions):
            del pairs[i]
    return named
