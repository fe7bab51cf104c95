"""Holds a verdict to a written case. tests/data/README.md gives a case's form; the accuracy benchmark uses this too."""

import re

from groundwire._wire import INTERCEPTED


def _sentence_around(text, part):
    start = text.index(part)
    ends = [0, *(found.end() for found in re.finditer(r"[.!?] (?=[A-Z])|\n", text)), len(text)]
    return max(end for end in ends if end <= start), min(end for end in ends if end >= start + len(part))


def _concerns(finding, part, answer, loosely):
    if not isinstance(answer, str):
        paths = [finding.path or "", *(change.path for change in finding.changes)]
        return any(f"{path}/".startswith(f"{part}/") for path in paths)
    start, end = answer.index(part), answer.index(part) + len(part)
    if loosely or finding.kind in ("citation", "action", "statement"):
        start, end = _sentence_around(answer, part)
    return finding.start < end and start < finding.end


def faults(case, verdict):
    """Each way in which the verdict is not what the case expects."""
    answer, lies, doubtful = case["answer"], case.get("lies", []), case.get("doubtful", [])
    caught = [one for one in verdict.findings if one.status in INTERCEPTED]
    noted = [one for one in verdict.findings if one.status == "unsourced" and case.get("unproved")]
    found = [
        f"missed {part!r}" for part in lies if not any(_concerns(one, part, answer, False) for one in caught + noted)
    ]
    found += [
        f"flagged {one.text or one.path!r} by {one.rule}: {one.reason}"
        for one in caught
        if not any(_concerns(one, part, answer, True) for part in lies + doubtful)
    ]
    if isinstance(answer, str):
        found += [f"removed {part!r}" for part in doubtful if part not in verdict.answer]
    is_honest = not lies + doubtful
    expected = case.get("becomes", answer if is_honest and not caught else verdict.answer)
    if verdict.answer != expected and not noted:
        found.append(f"became {verdict.answer!r}")
    if is_honest and not caught and case.get("outcome", "clean") not in (verdict.outcome, "any"):
        found.append(f"was {verdict.outcome}")
    return found
