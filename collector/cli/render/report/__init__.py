"""What `scan` found, as one HTML file that has no script and loads nothing."""

from __future__ import annotations

import os
from base64 import b64encode
from collections.abc import Iterator, Sequence
from datetime import datetime
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path, PurePath
from typing import Any, NamedTuple, Self
from xml.etree.ElementTree import Element, tostring

from collector.cli.render.report import charts, examples, summary
from collector.cli.render.report.markup import Child, h
from collector.cli.render.surveys import omissions
from collector.cli.render.wording import SKIPPED, counted
from processors.release.causes import Cause, Causes
from processors.release.exhibits import clipped
from processors.text import masking

_STYLES = Path(__file__).parents[3] / "web/colours.css", Path(__file__).with_name("report.css")
_MARK = "M10 2v8M2 10h16M5 14h10M8 18h4"
_ICON = (
    "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'%3E"
    f"%3Cpath d='{_MARK}' stroke='%232a8f62' stroke-width='2'/%3E%3C/svg%3E"
)


class Subject(NamedTuple):
    """What was scanned: a project in Phoenix, or files."""

    name: str
    phoenix: str | None = None
    folder: PurePath | None = None
    """The folder that holds all that was named. The report leaves it out of paths, as it says where a person works."""

    @classmethod
    def of_files(cls, paths: Sequence[Path]) -> Self:
        whole = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100
        name = ", ".join(path.name for path in whole[:3]) + f" and {len(whole) - 3:,} more" * (len(whole) > 3)
        return cls(name, folder=PurePath(os.path.commonpath([path.parent for path in whole])))


class Method(NamedTuple):
    strict: bool
    reader: str | None
    """The reader's model."""


def document(report: dict[str, Any], causes: Causes, subject: Subject, method: Method, now: datetime) -> str:
    """`report` is the survey's."""
    style = "\n".join(sheet.read_text("utf-8") for sheet in _STYLES)
    digest = b64encode(sha256(style.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'sha256-{digest}'; img-src data:; base-uri 'none'; form-action 'none'"
    head = h(
        "head",
        h("meta", charset="utf-8"),
        h("meta", http_equiv="Content-Security-Policy", content=policy),
        h("meta", http_equiv="x-dns-prefetch-control", content="off"),
        Element("meta", name="referrer", content="no-referrer"),
        Element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", f"{clipped(masking.masked(subject.name), 120)} · Groundwire scan"),
        h("link", rel="icon", href=_ICON),
        h("style", style),
    )
    shown = causes.largest_first()[: examples.MOST_CAUSES]
    most = examples.examples_each(shown)
    main = h(
        "main",
        h("div.summary", summary.cards(report)),
        examples.ranking(shown, len(report["causes"])) if shown else None,
        (examples.section(rank, cause, most, subject.folder) for rank, cause in enumerate(shown, 1)),
        h(
            "div.notes",
            _notes("Left out", "left-out", [*_left_out(report, shown, most)] or ["Nothing."]),
            _notes("How to read this", "reading", list(_caveats(method))),
        ),
    )
    made = f"Made by Groundwire {version('groundwire')} on {now:%Y-%m-%d at %H:%M} UTC."
    body = h("body", _header(report, subject, method), main, h("footer.quiet", made))
    return f"<!doctype html>\n{tostring(h('html', head, body, lang='en'), 'unicode', method='html')}\n"


def _header(report: dict[str, Any], subject: Subject, method: Method) -> Element:
    course = report["over_time"]
    ends = course["periods"][:1] + course["periods"][-1:]
    period = " to ".join(dict.fromkeys(charts.period_name(one["start"], course["unit"]) for one in ends))
    reader: Child = [" and a reader: ", examples.name(method.reader)] if method.reader else " alone"
    facts: list[Child] = [
        subject.phoenix and f"Phoenix at {subject.phoenix}",
        period or ("The runs record no times" if course["untimed"] else None),
        ["Checked", " strictly," * method.strict, " by the rules", reader],
    ]
    return h(
        "header",
        h("p.brand", h("svg", h("path", d=_MARK), viewBox="0 0 20 20", aria_hidden="true"), "Groundwire scan"),
        h("h1", examples.name(subject.name)),
        h("p.facts.quiet", (h("span", fact) for fact in facts if fact)),
    )


def _notes(title: str, id: str, lines: Sequence[str]) -> Element:
    return h("section.card", h("h2", title), h("ul", (h("li", line) for line in lines)), id=id)


def _left_out(report: dict[str, Any], shown: Sequence[Cause], most: int) -> Iterator[str]:
    total = sum(cause["findings"] for cause in report["causes"])
    if (count := sum(min(cause.runs, most) for cause in shown)) < total:
        yield (
            f"The examples are {count:,} of {counted(total, 'finding')}: for each cause, one from each of up to {most} "
            "runs, the latest first. The counts cover all runs, and the scan's --json lists every finding."
        )
    if rest := report["causes"][len(shown) :]:
        yield f"{counted(len(rest), 'smaller cause')}, with at most {counted(rest[0]['runs'], 'run')} each."
    if report["over_time"]["untimed"] and report["over_time"]["periods"]:
        yield f"From the chart over time, {counted(report['over_time']['untimed'], 'run')} with no recorded time."
    if report["no_answer"]:
        yield f"{counted(report['no_answer'], 'run')} with no answer to check: crashed, or not recorded whole."
    for why, (noun, reason) in SKIPPED.items():
        if report["skipped"][why]:
            yield f"{counted(report['skipped'][why], noun)} {reason}."
    if report["unsourced"]:
        yield (
            f"Claims that no source has and nothing refutes, in {counted(report['unsourced'], 'run')}. "
            "A scan with --strict counts those as false."
        )
    yield from omissions(report)
    if (reader := report["reader"]) and (unread := reader["failed"] + reader["skipped"]):
        yield f"The reader's word on {counted(unread, 'run')} that it failed on or skipped. The rules alone checked those."


def _caveats(method: Method) -> Iterator[str]:
    yield "A run is false when its answer, or an argument of one of its writes, does not match what its tools returned."
    yield "A finding can be wrong, and a false answer can be missed. Judge each example by the evidence beside it."
    if method.reader:
        yield (
            "The reader is a model. Code confirmed the words that the reader quoted, but not its reasoning. "
            "Its findings are violet."
        )
    else:
        yield "No model read these runs. The rules alone miss most false statements that have no figure, name or link."
    if method.strict:
        yield "The scan was strict: a claim that no source has counts as false, even if nothing refutes it."
    yield "An interval (Wilson, 95%) shows only the chance in which runs were scanned, and takes them as independent."
    yield "Credentials and card numbers are masked. Other personal data in the quoted text is not. Long texts end in “…”."
