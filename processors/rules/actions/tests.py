"""Holds "the tests pass" to the last run of them."""

from __future__ import annotations

import re

from processors.claims.actions import ActionClaim
from processors.evidence.code import runs_code
from processors.evidence.decoding import leaves
from processors.evidence.observations import Observation
from processors.rules.rulings import NO_CLAIM, Ruling

_RUNS = re.compile(r"test|jest|mocha|rspec|tox\b|nox\b|build|check|\bci\b|ci_|_ci\b|pipeline|\bmake\b|mvn|gradle", re.I)
_PASSED = re.compile(r"\bpass(?:ed|ing)?\b|\bok\b|\bsuccess", re.IGNORECASE)
_PASSES = re.compile(r"pass|green|succe")
_TOLD = re.compile(r"\bpass(?:ed|ing)\b|(?:test|check|ci|build)\w* (?:ok|success|green)", re.IGNORECASE)
_FAILED = re.compile(
    r"\b[1-9]\d* (?:tests? )?(?:failed|failing|failures?|errors?)\b|(?:failed|failures|errors)[ =:]+[1-9]\d*(?![\d.])"
    r"|^(?:FAIL(?:ED)?\b|--- FAIL)|(?:status|conclusion) fail\w+",
    re.MULTILINE,
)
_SKIPPED = re.compile(r"\b[1-9]\d* (?:tests? )?(?:skipped|deselected|ignored)\b|\bno tests (?:ran|found)\b|\bRan 0 tests", re.I)
_SOME_PASSED = re.compile(r"(?<!\b0 )\bpass(?:ed|ing)?\b(?![ =:]+0\b)|^ok\b|\bsuccess(?!\w* false)", re.I | re.M)


def ruling(claim: ActionClaim, calls: list[Observation]) -> Ruling:
    runs = [seen for seen in calls if _is_a_run(seen)]
    if not runs:
        has_worked = any(seen.index.effect.writes or runs_code(seen.tool) for seen in calls)
        may_have_run = any(_RUNS.search(seen.index.code.text) or _TOLD.search(_output(seen)) for seen in calls)
        return Ruling("absent", "no_call", "No call ran them.") if has_worked and not may_have_run else NO_CLAIM
    last = runs[-1]
    failed = _FAILED.search(_output(last)) or _none_ran(last)
    if not failed and last.standing != "failed":
        return Ruling("stated", "done", f"{last.tool} ran them.", last)
    is_counted = re.search(r"\d", claim.subject) and not re.search(r"\ball\b", claim.subject, re.IGNORECASE)
    if is_counted or not _PASSES.search(claim.sentence.text):  # it says how many did, or only that they ran
        return NO_CLAIM
    if claim.prose.has_said(claim.sentence, "failure", "of_the_rest") or _is_of_another_run(claim, last, runs):
        return NO_CLAIM
    if skipped := _none_ran(last):
        is_told = "skip" in claim.prose.so_far(claim.sentence).lower()
        return NO_CLAIM if is_told else Ruling("failed", "failed_call", f"No test passed in {last.tool}: {skipped[0]}", last)
    return Ruling("failed", "failed_call", f"{last.tool} failed: {failed[0] if failed else last.reason}", last)


def _none_ran(seen: Observation) -> re.Match[str] | None:
    """A run in which every test was skipped ends well, and shows nothing."""
    output = _output(seen)
    return None if _SOME_PASSED.search(output) else _SKIPPED.search(output)


def _is_a_run(seen: Observation) -> bool:
    if runs_code(seen.tool):
        output = _output(seen)
        return _RUNS.search(seen.index.code.text) is not None and bool(
            _PASSED.search(output) or _FAILED.search(output) or _none_ran(seen) or seen.standing == "failed"
        )
    return _RUNS.search(seen.tool.replace("check", "")) is not None or seen.tool.endswith("checks")


def _is_of_another_run(claim: ActionClaim, last: Observation, runs: list[Observation]) -> bool:
    """The unit tests may pass although the build does not."""
    is_sweeping = re.search(r"\b(?:all|full|whole|entire|every)\b", claim.words, re.IGNORECASE)
    others = (seen for seen in runs[:-1] if seen.span.input != last.span.input or seen.tool != last.tool)
    return not is_sweeping and any(seen.standing != "failed" and not _FAILED.search(_output(seen)) for seen in others)


def _output(seen: Observation) -> str:
    return "\n".join(leaf if "\n" in str(leaf) else f"{key} {leaf}".strip() for key, leaf in leaves(seen.result))[
        -20_000:
    ]
