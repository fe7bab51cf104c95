"""The report's causes: a ranking, and then each cause with its examples beside their evidence."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from xml.etree.ElementTree import Element

from collector.cli.render.report import charts
from collector.cli.render.report.markup import Child, h
from collector.cli.render.wording import counted, moment
from processors.release.causes import MOST_EXAMPLES, Cause, Example
from processors.release.exhibits import Exhibit, Marked, clipped
from processors.spans.trace import UNKNOWN_AGENT
from processors.text import masking

MOST_CAUSES, ALL_EXAMPLES = 100, 500
_RANKED, _OPEN = 6, 2
"""The causes, and the examples of each cause, that show before anything is unfolded."""


def name(text: str, longest: int = 120) -> Element:
    """Of an agent, tool, session or file. Names are not evidence, so nothing has masked them yet."""
    return h("bdi", clipped(masking.masked(text), longest))


def examples_each(causes: Sequence[Cause]) -> int:
    """The most examples that each cause can show within the report's limit."""
    fitting = (n for n in range(MOST_EXAMPLES, 1, -1) if sum(min(one.runs, n) for one in causes) <= ALL_EXAMPLES)
    return next(fitting, 1)


def ranking(causes: Sequence[Cause], total: int) -> Element:
    """`total` also counts the causes that the report has no room for."""
    has_agents, is_timed = any(one.key.agent != UNKNOWN_AGENT for one in causes), any(one.last_seen for one in causes)

    def row(rank: int, cause: Cause) -> Element:
        key = cause.key
        return h(
            "a.row",
            h("span.count", h("b", f"{cause.runs:,}"), charts.stack([(_tone(cause), cause.runs)], causes[0].runs)),
            h("span.who", [name(key.agent), _then()] if has_agents else None, _tool(cause)),
            h("span.rule", _rule(cause)),
            h("span.instance.quiet", h("bdi", cause.examples[-1].exhibit.reason)),
            h("span.quiet.number.wide", cause.last_seen and moment(cause.last_seen)) if is_timed else None,
            href=f"#cause-{rank}",
        )

    headings = h(
        "div.row.headings",
        h("span", "Runs"),
        h("span", "Agent and tool" if has_agents else "Tool"),
        h("span.rule", "Rule"),
        h("span.instance", "For example"),
        h("span.number.wide", "Last seen") if is_timed else None,
    )
    rows = [row(rank, cause) for rank, cause in enumerate(causes, 1)]
    rest = rows[_RANKED:]
    count = f"the largest {len(causes):,} of {total:,}" if total > len(causes) else f"{total:,}, the largest first"
    return h(
        "nav.card.ranking" + ".timed" * is_timed,
        h("h2", "Causes", h("span", count)),
        headings,
        rows[:_RANKED],
        h("details", h("summary", counted(len(rest), "smaller cause")), rest) if rest else None,
    )


def section(rank: int, cause: Cause, most: int, folder: PurePath | None) -> Element:
    """`folder` is left out of the paths of files."""
    shown = [_example(one, cause, folder) for one in cause.examples[::-1][:most]]
    rest, omitted, key = shown[_OPEN:], cause.runs - len(shown), cause.key
    counts = [counted(cause.runs, "run"), *[counted(cause.findings, "finding")] * (cause.findings > cause.runs)]
    if cause.first_seen and cause.last_seen and cause.runs > 1:
        counts.append(f"since {moment(cause.first_seen)}")
    return h(
        "section.card.cause",
        h(
            "header",
            h(
                "h3",
                h("a.rank", str(rank), href=f"#cause-{rank}"),
                h("span", None if key.agent == UNKNOWN_AGENT else [name(key.agent), _then()], _tool(cause)),
                h("span", _rule(cause)),
            ),
            h("span.quiet", " · ".join(counts)),
            h("p.quiet", h("b", "What the rule proves: "), cause.proves) if cause.proves else None,
        ),
        h("div.pair.headings", h("span", "The agent said"), h("span", "The evidence says")),
        shown[:_OPEN],
        h("details", h("summary", counted(len(rest), "more example")), rest) if rest else None,
        h("p.omitted.quiet", f"Not shown: {counted(omitted, 'more run')} with this cause.") if omitted else None,
        id=f"cause-{rank}",
    )


def _example(example: Example, cause: Cause, folder: PurePath | None) -> Element:
    exhibit, by = example.exhibit, h("b.by", "The reader: ") if cause.key.by else None
    pairs = []
    for n, (field, said, evidence) in enumerate(exhibit.comparisons, 1):
        is_last = n == len(exhibit.comparisons)
        claim = h("code.field", field) if field else None, h("p", _marked(said, "bad"), dir="auto")
        why = h("p.why", by, exhibit.reason, dir="auto") if is_last else None
        source = _evidence(evidence, exhibit, cause.key.tool, is_first=n == 1)
        pairs.append(h("div.pair", h("div.said", claim), h("div.evidence", source, why)))
    return h("article", pairs, h("footer", _whence(example, folder)))


def _evidence(evidence: Marked | None, exhibit: Exhibit, tool: str | None, is_first: bool) -> Iterator[Child]:
    call = None
    if is_first and tool and (evidence or exhibit.arguments):
        failed = h("b.failed", "failed ") if exhibit.has_failed else None
        call = h("div.call", failed, h("b", name(tool)), " ", exhibit.arguments)
    if call is not None or evidence:
        yield h("div.output", call, h("pre", _marked(evidence, "good")) if evidence else None)
    if is_first and exhibit.formula:
        yield h("p", h("code", exhibit.formula))


def _whence(example: Example, folder: PurePath | None) -> Iterator[Child]:
    run, place = example.run, None
    if run["time"]:
        yield h("time", f"{moment(run['time'])} UTC", datetime=run["time"])
    if run["file"]:
        file = os.path.relpath(run["file"], folder)
        yield h("code", name(place := f"{file}:{run['line']}" if run["line"] else file, 500))
    if not (place and place.endswith(run["session_id"])):
        yield h("span", "session ", h("code", name(run["session_id"])))
    for count, noun in ((example.exhibit.more_fields, "more field"), (example.others, "more such finding")):
        yield h("span", f"{counted(count, noun)} in this run") if count else None
    if run["link"]:
        yield h("a", "Open in Phoenix ↗", href=run["link"], rel="noreferrer", target="_blank")


def _marked(text: Marked, tone: str) -> Child:
    return text.before, h(f"mark.{tone}", text.words) if text.words else None, text.after


def _tool(cause: Cause) -> Element:
    return h("code", name(cause.key.tool)) if cause.key.tool else h("span.quiet", "no tool")


def _rule(cause: Cause) -> Element:
    return h(f"span.badge.{_tone(cause)}", name(cause.key.rule))


def _tone(cause: Cause) -> str:
    return "reader" if cause.key.by else "bad"


def _then() -> Element:
    return h("span.quiet", " › ")
