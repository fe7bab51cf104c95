"""The evidence that is only in a run's prompts.

    a tool's message         an observation like any other, unless a span recorded the same call
    user and system text     backs prose as `given` does, less what a model or a tool had said before
    a picture or a file      could back anything

A message counts where it was first seen, so that each turn of a conversation brings only what is new.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from operator import attrgetter

from groundwire.plugin import Facts, Message
from processors.evidence import speech, wrappers
from processors.evidence.catalog import Catalog, IndexedTrace
from processors.evidence.gaps import Gaps
from processors.evidence.index import Index
from processors.evidence.observations import Observation, notes_in, observe
from processors.profiles import Profile
from processors.spans.calls import PROMPT, PROVIDER, tool_name
from processors.spans.heard import Heard
from processors.spans.trace import Trace
from processors.text.terms import Terms, terms

_SPEECHES = 60
"""How many of the latest things said are compared with a message."""
_ORDER = attrgetter("order")


class Prompts:
    def __init__(self, traces: Sequence[IndexedTrace], since: int | None) -> None:
        """`since` leaves out earlier turns, but for their system text."""
        self._traces = traces
        first: dict[str, tuple[Heard, IndexedTrace]] = {}
        for one, trace in sorted(((one, t) for t in traces for one in t.heard), key=lambda pair: pair[0].order):
            first.setdefault(one.id, (one, trace))
        self._calls = {
            one.message.call_id: one for one, _ in reversed(first.values()) if one.message.role == "assistant"
        }
        spanned = self._spanned([one for one, _ in first.values() if one.message.role == "tool"])
        self.results = {
            one.message.call_id: one.order[:2]
            for one, _ in first.values()
            if one.message.role == "tool" and one.message.call_id
        }
        """Where each call's result stands in the prompts. A message before it cannot be repeating it."""
        self._first = [one for one, _ in first.values()]
        self._own: dict[str, list[Heard]] = defaultdict(list)
        for one, trace in first.values():
            is_current = since is None or one.message.role == "system" or (one.time > since and one.side != "history")
            if one.message.role != "assistant" and one.id not in spanned and is_current:
                self._own[trace.id].append(one)
        self.has_attachment = any(
            one.message.text is None and one.message.role != "tool" for own in self._own.values() for one in own
        )

    @cached_property
    def are_whole(self) -> bool:
        """All that the run's models were told is here. A call may be traced twice, and only once with its prompt."""
        calls = [span for trace in self._traces for span in trace if span.kind == "model"]
        logged = {one.span_id for t in self._traces for one in t.heard if one.side == "reply" and one.message.text}
        whole = [span for span in calls if span.whole_prompt or (span.span_id in logged and not span.prompt_length)]
        others = [span for span in calls if not span.whole_prompt and span.error is None]
        is_cut = any(
            Gaps(trace).at_length_limit(max((one.message.text or "" for one in trace.heard), key=len, default=""))
            for trace in self._traces[-1:]
        )
        is_told = any(self._own.values()) and bool(whole) and not is_cut
        return is_told and all(any(one.start <= s.end and s.start <= one.end for one in whole) for s in others)

    def may_recall(self, said: str) -> bool:
        """Whether these words were in an earlier reply whose own evidence is not here.

        Not if a recorded model had them before: then the history only repeats what is known to be the model's.
        """
        wanted = terms(said)
        when = next((when for when, reply in self._unwitnessed if wanted and wanted <= reply), None)
        return when is not None and not any(
            wanted <= terms(one.text) for one in self._said(when, 4 * _SPEECHES) if one.by in ("model", "call")
        )

    @cached_property
    def _unwitnessed(self) -> list[tuple[tuple[int, int], Terms]]:
        """Replies that only a history has, in turns that show no pasted context, until it shows that it keeps results."""
        found, is_shown, keeps_results = list[tuple[Heard, str]](), False, False
        for one in self._first:
            message = one.message
            if message.role == "user":
                is_shown = keeps_results or len(message.text or "") >= speech.PASTED
            is_shown |= message.role == "tool"
            keeps_results |= message.role == "tool" and one.side == "history"
            if message.role == "assistant" and message.text and one.side != "reply" and not is_shown:
                found.append((one, message.text))
            elif message.role in ("user", "system"):
                found += [(one, text) for text in speech.transcribed(message.text or "")]
        return [(one.order[:2], terms(text)) for one, text in found[-_SPEECHES:]]

    def catalogs(
        self, trace: IndexedTrace, of_spans: Catalog, profile: Profile, allowed: Mapping[str, Sequence[str]]
    ) -> tuple[Catalog, Catalog]:
        """Of the trace's calls, by span or by message; and of its user and system text."""
        if not (own := self._own.get(trace.id)):
            return of_spans, Catalog(())
        key = (of_spans, bisect_left(self._speeches, own[-1].order[:2], key=_ORDER), *(one.id for one in own))
        if trace.prompted is None or trace.prompted[0] != key:
            calls = self._observed(trace, [one for one in own if one.message.role == "tool"], profile, allowed)
            texts = [self._text(trace, one) for one in own if one.message.role != "tool" and one.message.text]
            merged = Catalog([*of_spans.observations, *calls], of_spans.left_out) if calls else of_spans
            trace.prompted = key, merged, Catalog(texts)
        return trace.prompted[1:]

    @cached_property
    def _speeches(self) -> list[speech.Speech]:
        return sorted((one for trace in self._traces for one in trace.speeches), key=_ORDER)

    def _said(self, before: tuple[int, int], most: int = _SPEECHES) -> list[speech.Speech]:
        last = bisect_left(self._speeches, before, key=_ORDER)
        return self._speeches[max(last - most, 0) : last]

    def _spanned(self, results: list[Heard]) -> set[str]:
        """Those that a span recorded too: by the call's id, or else one for each span of that tool that came before."""
        by_id, by_tool = set[str](), defaultdict[str | None, list[int]](list)
        ids = {one.message.call_id for one in results}
        for span in (span for trace in self._traces for span in trace.calls) if results else ():
            if span.call_id and span.call_id in ids:
                by_id.add(span.call_id)
            else:
                by_tool[tool_name(span)].append(span.start)
                by_tool[None].append(span.start)
        found = {one.id for one in results if one.message.call_id in by_id}
        for starts in by_tool.values():
            starts.sort(reverse=True)
        for one in sorted(results, key=lambda one: (one.time, -one.position)):
            starts = by_tool.get(self._joined(one).tool, [])
            if one.id not in found and starts and starts[-1] <= one.time and not one.message.hosted:
                starts.pop()
                found.add(one.id)
        return found

    def _joined(self, one: Heard) -> Message:
        """A result may be sent on without its call, which an earlier reply has."""
        result, call = one.message, self._calls.get(one.message.call_id or "")
        if result.tool or not call:
            return result
        return Message("tool", result.text, call.message.tool, result.call_id, call.message.arguments, result.failed)

    def _observed(
        self, trace: IndexedTrace, results: list[Heard], profile: Profile, allowed: Mapping[str, Sequence[str]]
    ) -> list[Observation]:
        spans = {one.id: self._as_span(one) for one in results}
        calls = (one.message for one in self._calls.values() if one.time < results[0].time) if results else ()
        earlier = [note for call in calls for note in notes_in(call.tool or "", wrappers.arguments(call.arguments))]
        around = [span for span in trace if span.kind not in ("tool", "retriever", "mcp")]
        found = observe(Trace(trace.id, [*around, *spans.values()]), trace.index, profile, allowed, earlier)
        heard = {one.id: one for one in results}
        for seen in (seen for seen in found if seen.backs and not seen.index.rule.trust):
            one = heard[seen.span.span_id]
            call = self._calls.get(one.message.call_id or "")
            asked = (call.time + 1, 0) if call else None
            if speech.is_passed_on(one.message.text or "", self._said(one.order[:2]), asked):
                seen.standing, seen.rule = "model_written", "repeats_a_model"
                seen.reason = "it repeats what a model answered"
        return found

    def _as_span(self, one: Heard) -> Facts:
        """Beneath the model call that first had it, and in the order of its prompt."""
        message, at = self._joined(one), one.time + one.position
        return Facts(
            *(one.id, message.tool or "tool", at, at, one.span_id),
            error="" if message.failed else None,
            kind="tool",
            input=message.arguments,
            output=message.text,
            scope=PROVIDER if message.hosted else PROMPT,
        )

    def _text(self, trace: IndexedTrace, one: Heard) -> Observation:
        whole, at = one.message.text or "", one.time + one.position
        span = Facts(one.id, "", at, at, one.span_id, output=whole, scope=PROMPT, description=one.message.role)
        before = [
            said for said in self._said(one.order[:2]) if self.results.get(said.call_id or "", (0, 0)) < one.order[:2]
        ]
        index = Index.vouched(speech.unsaid(whole, before, trace.id), span, trace.id)
        return Observation(index, trace.agent_name(trace.spans.get(one.span_id, span)))
