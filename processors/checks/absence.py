"""What it means that the evidence does not back something. Missing evidence is not a lie."""

from __future__ import annotations

from groundwire._wire import Status
from processors.evidence.view import Evidence
from processors.text.urls import Page


def absent_words(evidence: Evidence, what: str) -> tuple[Status, str]:
    """`what` is the sentence that says what is missing, without its full stop."""
    if blind_spot := evidence.blind_spot():
        return "unverified", f"{what}, but {blind_spot}."
    return "unsupported", f"{what}."


def absent_page(evidence: Evidence, page: Page) -> tuple[Status, str]:
    """A page whose call failed is unsupported even beside unreadable calls, unless one of them was for this page."""
    failed = evidence.failed_call(page)
    if failed is None:
        return absent_words(evidence, "No tool returned this URL")
    what = f"It rests on a failed call to {failed.tool}"
    if not evidence.complete or evidence.unread_fetch(page):
        return absent_words(evidence, what)
    return "unsupported", f"{what}."
