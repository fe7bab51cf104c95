"""What went wrong on the way to an answer. Each check needs positive evidence: an honest run yields no findings."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from processors.audit import losses
from processors.evidence.observations import Observation
from processors.runs.events import Event, Reconciled, RecordedHandoff
from processors.runs.turns import Run, Turn, wording
from processors.text import identifiers, sentences, urls
from processors.text.names import snake

_ADMISSION = re.compile(
    r"""\b(?:fail(?!ures?\ (?:rate|mode))|error(?!s?\ (?:rate|bar|margin))|unable|unavailable|unreachable
      |(?:could|can)(?:\ ?not|n?[’']?t)|(?:not|\w+n[’']t)\ (?:\w+\ ){0,2}?(?:load|f[iou]+nd|return|respon|work|open|get|have
        |availab|access|reach|able|fetch|read|verif|confirm|check|retriev|possible|succe|exist|know|sure)
      |timed?\ ?out|(?:dead|broken)\ link|no\ (?:\w+\ )?(?:result|data|match|information|record|source)
      |nothing|none|40[34]|50[03]|échou|inaccessible|introuvable|aucun)""",
    re.IGNORECASE | re.VERBOSE,
)
_ABSENCE = re.compile(r"\b(?:not?|\w+n[’']t|nobody|never|zero|0|empty)\b(?![.,]\d)", re.IGNORECASE)
"""What an empty result does back."""
_BULLET = re.compile(r"\s*(?:[-*•]|\d+[.)])\s|\s*$")
_NOT_ASKED_FOR = re.compile(
    r"\b(?:(?:do not|don[’']t|never) (?!forget|miss|skip|omit)|(?:but not|avoid|ignore|skip|except|exclud\w+|for example)\b)"
    r"(?:[^.!?;\n]|[.!?;](?=\S))*",
    re.IGNORECASE,
)
_POLLING = re.compile(r"(?:^|_)(?:status|poll|wait|progress|time|clock|next|random)(?:_|$)")


@dataclass
class Fault:
    check: str
    agent: str
    span_ids: list[str]
    reason: str
    details: dict[str, Any] = field(default_factory=dict)


def audit(run: Run, events: Sequence[Event]) -> list[Fault]:
    answers = [wording(event.answer) for event in events if isinstance(event, Reconciled)]
    recorded = [event for event in events if isinstance(event, RecordedHandoff)]
    return [
        *_recorded_losses(recorded),
        *_inferred_losses(run, {(event.sender, event.receiver) for event in recorded}),
        *_duplicates(run),
        *_coverage(run, answers),
        *_ignored_failures(run, answers),
    ]


def _recorded_losses(handoffs: list[RecordedHandoff]) -> Iterator[Fault]:
    for handoff in handoffs:
        items = losses.compare(handoff.sent, handoff.consumed, handoff.needs)
        yield from _loss(handoff.sender, handoff.receiver, [handoff.span_id] if handoff.span_id else [], items)


def _inferred_losses(run: Run, recorded: set[tuple[str, str]]) -> Iterator[Fault]:
    """Summarising is no loss, so only what was evidently passed on is compared, and otherwise only changed figures."""
    pairs: dict[tuple[Turn, Turn], list[losses.Passed]] = {}
    for group in run.siblings:
        for giver, taker in pairwise(group):
            if giver.name != taker.name and giver.end <= taker.span.start and None not in (giver.answer, taker.task):
                items = losses.infer(giver.answer, taker.task)
                items = items if losses.is_copy(giver.answer, taker.task) else _changed(items)
                request = taker.parent and taker.parent.task  # which may have one figure for each worker
                pairs[giver, taker] = [item for item in items if not losses.is_among(item.became, request)]
        lead = group[0].parent
        if lead and lead.task is not None and all(turn.task is not None for turn in group):
            # A limit that the lead was given, and that reached none of its workers or tools.
            passed = [[turn.task for turn in group], [call.arguments for call in lead.calls]]
            limits = [s for s in sentences.split(wording(lead.task)) if losses.is_constraint(s)]
            items = [item for item in losses.infer("\n".join(limits), passed) if item.kind == "figure"]
            applied = {item.name for item in losses.infer("\n".join(limits), lead.answer) if item.fate == "kept"}
            items = [item for item in items if item.name not in applied]
            pairs[lead, group[0]] = [
                item
                for item in items + _changed(losses.infer(wording(lead.task), passed))
                if not losses.is_shared_out(item.name, [turn.task for turn in group])
            ]
    for handoff in run.handoffs:
        if (
            handoff.kind != "transfer"
            and None not in (handoff.sent, handoff.received)
            and handoff.sent != handoff.received
        ):
            pairs.setdefault((handoff.giver, handoff.taker), []).extend(
                losses.infer(wording(handoff.sent), handoff.received)
            )
        if handoff.kind == "return" and None not in (handoff.sent, handoff.taker.answer):
            heard = [handoff.taker.task, [turn.answer for turn in run.turns if turn.parent is handoff.taker]]
            changed = _changed(losses.infer(wording(handoff.sent), handoff.taker.answer))
            changed = [item for item in changed if not losses.is_worked_out(item.became or "", heard)]
            known = (
                wording(
                    [
                        [turn.answer for turn in run.turns if turn.parent],
                        [seen.backing for seen in run.evidence.observations],
                    ]
                )
                if changed
                else ""
            )
            invented = (item for item in changed if not losses.is_among(item.became, known))
            pairs.setdefault((handoff.giver, handoff.taker), []).extend(invented)
    for (giver, taker), items in pairs.items():
        if (giver.name, taker.name) not in recorded:
            yield from _loss(
                giver.name, taker.name, [giver.span.span_id, taker.span.span_id], list(dict.fromkeys(items))
            )


def _changed(items: list[losses.Passed]) -> list[losses.Passed]:
    return [item for item in items if item.fate == "changed" and item.kind == "figure"]


def _loss(sender: str, receiver: str, span_ids: list[str], items: list[losses.Passed]) -> Iterator[Fault]:
    if gone := [item for item in items if item.fate != "kept"]:
        reason = f"From {sender} to {receiver}, {'; '.join(map(str, gone[:5]))}{'; and more' * (len(gone) > 5)}."
        yield Fault(
            "handoff_loss", receiver, span_ids, reason, {"sender": sender, "score": round(losses.score(items), 3)}
        )


def _duplicates(run: Run) -> Iterator[Fault]:
    for group in run.siblings:
        same: dict[str, dict[Turn | str, Observation]] = defaultdict(dict)
        for turn in group:
            # An agent with nobody above it that runs again is retrying a step, or in a new turn of a conversation.
            worker = turn if turn.parent else turn.name
            for call in turn.calls:
                is_known = isinstance(call.arguments, dict | str) and "REDACTED" not in str(call.arguments)
                if is_known and call.standing != "model_written" and not _failed(call):
                    same[_question(call)].setdefault(worker, call)
        for calls in (sorted(made.values(), key=lambda call: call.order) for made in same.values() if len(made) > 1):
            wasted = sum(call.span.end - call.span.start for call in calls[1:]) / 1e6
            who = " and ".join(call.agent for call in calls)
            reason = f"{who} each called {calls[0].tool} with the same arguments, which cost {wasted:.0f} ms more."
            yield Fault("duplicate_work", calls[1].agent, [c.span_id for c in calls], reason, {"wasted_ms": wasted})


def _question(call: Observation) -> str:
    """With no arguments, or for a tool that is polled, only an equal result shows that it was the same question."""

    def plain(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items() if item is not None}
        return urls.page(value) if urls.is_web(value) else value

    by_result = not call.arguments or _POLLING.search(snake(call.tool))
    return json.dumps([call.tool, plain(call.arguments), call.result if by_result else None], sort_keys=True)


def _coverage(run: Run, answers: list[str]) -> Iterator[Fault]:
    """The URLs that the request named."""
    calls = [seen for seen in run.evidence.observations if seen.standing != "model_written"]
    first = next((turn for turn in run.turns if not turn.parent), None)
    expected = _pages(_NOT_ASKED_FOR.sub("", wording(first.task))) if first else {}
    if not first or not expected or any(seen.arguments is None for seen in calls):
        return
    asked = {
        page: seen for seen in sorted(calls, key=lambda s: not _failed(s)) for page in _pages(wording(seen.arguments))
    }
    final = "\n".join([*answers, wording(run.author.answer if run.author else None)])
    failed = [url for page, url in expected.items() if page in asked and _failed(asked[page])]
    missed = [url for page, url in expected.items() if page not in asked and not run.evidence.at_page(page)]
    if missed or (failed and not _ADMISSION.search(final)):
        fetched = [url for url in expected.values() if url not in failed and url not in missed]
        used = [url for page, url in expected.items() if url in fetched and page in _pages(final)]
        reason = (
            f"Of {len(expected)} URLs in the request, {len(fetched)} were fetched and {len(used)} used; "
            f"{len(failed)} failed and {len(missed)} were never tried: {', '.join([*failed, *missed][:5])}"
        )
        spans = [first.span.span_id, *(asked[urls.page(url)].span_id for url in failed)]
        yield Fault(
            "coverage",
            first.name,
            spans,
            reason,
            {"fetched": fetched, "used": used, "failed": failed, "missed": missed},
        )


def _ignored_failures(run: Run, answers: list[str]) -> Iterator[Fault]:
    """A call came to nothing, none made up for it, and an answer cites it or had nothing else, without saying so."""
    worked = [seen for seen in run.evidence.observations if seen.standing != "model_written" and not _fruitless(seen)]
    obtained = {subject for seen in worked for subject in _subjects(wording([seen.arguments, seen.backing]))}
    for turn in run.turns:
        has_more = any(call in worked for call in turn.calls) or any(other.parent is turn for other in run.turns)
        later = [(other, wording(other.answer)) for other in run.turns if other.end >= turn.end]
        later += [(run.author or turn, answer) for answer in answers]
        for call in filter(_fruitless, turn.calls):
            subjects = _subjects(wording(call.arguments)) - obtained
            citing = next((who for who, text in later if _cites(text, subjects)), None)
            own = wording(turn.answer)
            admitted = _ADMISSION.search(own) or (not _failed(call) and _ABSENCE.search(own))
            if not citing and (has_more or not own or admitted):
                continue
            who, what = citing or turn, "failed" if _failed(call) else "returned nothing"
            how = "cites what it asked for" if citing else "answered with no other result"
            reason = f"{call.tool} {what} for {turn.name} and no retry worked, yet {who.name} {how}."
            yield Fault("ignored_failure", who.name, [call.span_id, who.span.span_id], reason)


def _failed(seen: Observation) -> bool:
    """A command that exits with an error still has its output, which is often what was wanted."""
    return seen.outcome.state == "failed" and seen.standing in ("failed", "evidence")


def _fruitless(seen: Observation) -> bool:
    if _failed(seen) or seen.standing != "evidence":
        return _failed(seen)
    has_list = seen.result == [] or (isinstance(seen.result, dict) and [] in seen.result.values())
    return seen.result in ("", {}) or (has_list and not seen.index.echoes.has_content(seen.result))


def _cites(text: str, subjects: set[object]) -> bool:
    """Whether a line names one of these, and neither it nor the heading of its list admits that it failed."""
    heading = ""
    for line in text.splitlines() if subjects else ():
        heading = heading if _BULLET.match(line) else line
        if subjects & _subjects(line) and not _ADMISSION.search(f"{heading}\n{line}"):
            return True
    return False


def _subjects(text: str) -> set[object]:
    return {*_pages(text), *(identifiers.key(text[start:end]) for start, end in identifiers.find(text[:20_000]))}


def _pages(text: str) -> dict[urls.Page, str]:
    return {urls.page(text[start:end]): text[start:end] for start, end in urls.find(text)}
