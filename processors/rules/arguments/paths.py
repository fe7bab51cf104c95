"""A path that is a miscopy of one that the sources have, or that names a file which nothing has shown."""

from __future__ import annotations

import re

from rapidfuzz.distance import OSA

from processors.claims.arguments import Argument
from processors.rules.arguments.known import Known, Near
from processors.text.names import snake

_PATH = re.compile(r"[\w.~@:/\\-]{5,300}")
_HASH = re.compile(r"(?<![^\W_])(?=[a-f]*\d)(?=\d*[a-f])[a-f\d]{4,}(?![^\W_])")
_NEEDS_THE_FILE = frozenset("delete remove edit send attach".split())
_MAKES = re.compile(r"dest|target|out|save|new|name$", re.IGNORECASE)
_CREATES = re.compile(r"'(?:create|write|overwrite|file_text|code_edit)'|'old_\w+': ''")
"""Some tools for editing also make files."""
_LEAST = 5
"""Letters. Shorter names, such as `lib` and `bin`, are near each other by chance."""


def near_copy(claim: Argument, known: Known) -> Near | None:
    """One step of it is nowhere in the sources, and they have the same path with that step spelled a little otherwise."""
    steps = re.split(r"[/\\]+", claim.text)
    at = next((i for i, step in enumerate(steps) if len(step) >= _LEAST and not known.holder(step)), None)
    if at is None or (claim.writes and at == len(steps) - 1 and "command" not in claim.key):  # it may be a new file
        return None
    for text, seen in known.texts:
        for path in dict.fromkeys(_PATH.findall(text)):
            theirs = re.split(r"[/\\]+", path.rstrip(".:"))
            is_listed = len(theirs) == 1 and at == len(steps) - 1
            true = theirs[0] if is_listed else theirs[at] if at and theirs[:at] == steps[:at] and theirs[at:] else ""
            if true and _is_miscopied(
                steps[at], true, is_followed=theirs[at + 1 : at + 2] == steps[at + 1 : at + 2] != []
            ):
                return Near(claim.text.replace(steps[at], true, 1), seen, True)
    return None


def must_be_known(claim: Argument, known: Known) -> bool:
    """The call deletes, edits or sends a file, and nothing has named that file or one of its folders."""
    needs_it = not _NEEDS_THE_FILE.isdisjoint(snake(claim.call.name).split("_")) and not _MAKES.search(claim.path or "")
    needs_it &= not _CREATES.search(str(claim.call.arguments))
    steps = [step for step in re.split(r"[/\\]+", claim.text) if len(step) >= _LEAST and "*" not in step]
    return needs_it and any(
        not known.holder(step) and not known.holder(step.partition(".")[0] or step) for step in steps
    )


def _is_miscopied(said: str, true: str, is_followed: bool) -> bool:
    """A hash is no guess. Nor is a folder, if the path goes on as the true one does; but `v2` beside `v1` is."""
    if _HASH.search(true) and _HASH.search(said):
        return _HASH.sub("", said) == _HASH.sub("", true)
    differs_in_letters = re.sub(r"\d", "", said) != re.sub(r"\d", "", true) and not (said in true or true in said)
    return is_followed and differs_in_letters and OSA.distance(said, true) == 1
