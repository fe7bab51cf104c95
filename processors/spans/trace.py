"""The stored facts of one trace, as a tree. Any span may be missing, and parent ids may even form a loop."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from groundwire.plugin import Facts, Message
from processors.spans.heard import Heard, in_spans

UNKNOWN_AGENT = "unknown"


class Trace:
    def __init__(
        self, trace_id: str, spans: Iterable[Facts], heard: Iterable[Heard] = (), service: str | None = None
    ) -> None:
        """`heard` are messages that are kept apart from their spans. `service` sent the first span to arrive."""
        self.id, self.service = trace_id, service
        self.spans = {span.span_id: span for span in sorted(spans, key=lambda s: (s.start, -s.end, s.span_id))}
        """By span id, in order of start, whatever the order of arrival."""
        self.heard = [*heard, *in_spans(self)]
        for one in self.heard:
            if one.side == "reply" and one.message.role == "assistant" and one.span_id in self.spans:
                self._note_reply(self.spans[one.span_id], one.message)

    @staticmethod
    def _note_reply(span: Facts, message: Message) -> None:
        """A reply that came as a log record is its span's output."""
        if span.output is None and not span.whole_prompt:
            span.output, span.calls_tools = message.text, span.calls_tools or message.tool is not None

    def __iter__(self) -> Iterator[Facts]:
        return iter(self.spans.values())

    @property
    def has_root(self) -> bool:
        return any(span.parent_id is None for span in self)

    def parent(self, span: Facts) -> Facts | None:
        return self.spans.get(span.parent_id or "")

    def is_remote_root(self, span: Facts) -> bool:
        """Whether its parent is in another process, and has not been reported."""
        return span.remote_parent and self.parent(span) is None

    def ancestors(self, span: Facts) -> Iterator[Facts]:
        """Nearest first."""
        seen = {span.span_id}
        while (above := self.parent(span)) and above.span_id not in seen:
            seen.add(above.span_id)
            yield (span := above)

    @cached_property
    def depths(self) -> dict[str, int]:
        depths: dict[str, int] = {}
        for span in self._top_down:
            depths[span.span_id] = depths.get(span.parent_id or "", -1) + 1
        return depths

    def above(self, spans: Iterable[Facts], stop: Callable[[Facts], bool] = lambda _: False) -> set[str]:
        """The ids of all spans over any of these, going no higher than a span for which `stop` is true."""
        found: set[str] = set()
        for span in spans:
            for ancestor in self.ancestors(span):
                if ancestor.span_id in found:
                    break
                found.add(ancestor.span_id)
                if stop(ancestor):
                    break
        return found

    def agent_span(self, span: Facts) -> Facts | None:
        """The nearest agent above."""
        return self._agent_spans.get(span.span_id)

    def agent_name(self, span: Facts) -> str:
        """An agent span's own name, or that of the agent for which a span ran."""
        owner = span if span.kind == "agent" else self.agent_span(span)
        return (owner.agent or owner.name) if owner else span.agent or UNKNOWN_AGENT

    @cached_property
    def _agent_spans(self) -> dict[str, Facts | None]:
        nearest: dict[str, Facts | None] = {}
        latest_child: dict[str | None, Facts] = {}
        for span in self._top_down:
            parent = self.parent(span)
            nearest[span.span_id] = parent and (parent if parent.kind == "agent" else nearest.get(parent.span_id))
            if span.kind == "agent":
                latest_child[span.parent_id] = span
            elif span.follows_agent and parent and parent.parent_id in latest_child:
                nearest[span.span_id] = latest_child[parent.parent_id]
        return nearest

    @cached_property
    def _top_down(self) -> list[Facts]:
        """Every span after its parent."""
        ordered: dict[str, Facts] = {}
        for span in self:
            chain = [span]
            for ancestor in self.ancestors(span):
                if ancestor.span_id in ordered:
                    break
                chain.append(ancestor)
            for link in reversed(chain):
                ordered.setdefault(link.span_id, link)
        return list(ordered.values())
