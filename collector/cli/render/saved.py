"""Says what a saved case takes for true and for false, so that no verdict becomes the expected result unseen."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from collector.cli.render.verdicts import shown
from processors.runs.events import Reconciled

_SHOWN = 5


def lines(
    stored: dict[int, Reconciled], number: int, folder: Path, expected: dict[str, Any], is_chosen: bool
) -> Iterator[str]:
    """`is_chosen` says that the user named the outcome."""
    event, outcome = stored[number], expected["outcome"]
    outcomes = outcome if isinstance(outcome, str) else " or ".join(outcome)
    yield f"Saved answer {number} of {max(stored)} in {folder}, expecting {outcomes}."
    for member, word in (
        ("caught", "Labelled false, so it must be caught"),
        ("left_alone", "Labelled true, so it must be left alone"),
    ):
        yield from (f"  {word}: {_named(part)}" for part in expected.get(member) or () if event.labelled)
    if not (is_chosen or event.labelled):
        yield "Nobody has judged this answer, so the case takes Groundwire's own verdict to be right."
        yield from (
            f"  Taken as false: {_named(one)}. {shown(one['reason'])}" for one in [*event.catches.values()][:_SHOWN]
        )
        if event.catches:
            yield "If the answer is true, save it with --expect clean --force."
        else:
            yield "Nothing in it was caught. If the answer is false, save it with --expect intercepted --force."
    if others := [str(other) for other, one in stored.items() if other != number and one.catches]:
        yield f"Something was caught in answer {', '.join(others)}, which this case leaves out. --answer picks another."


def _named(part: dict[str, Any]) -> str:
    return shown(part.get("text") or part.get("path"), 100)
