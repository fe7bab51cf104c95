"""Finds the recordings in the files and folders that a command is given."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from collector.recordings.files import BadFile

SUFFIXES = (".json", ".jsonl", ".ndjson", ".gz")


def recordings(paths: Sequence[Path]) -> dict[Path, str]:
    """Each file once, with its name and as many of its folders as tell it from the others: `monday/chats.jsonl`."""
    found = {Path(os.path.abspath(path)).parts: path for path in _files(paths)}  # noqa: PTH100
    endings = Counter(parts[first:] for parts in found for first in range(len(parts)))
    return {
        path: "/".join(next(parts[n:] for n in reversed(range(len(parts))) if endings[parts[n:]] == 1))
        for parts, path in found.items()
    }


def others(paths: Sequence[Path]) -> list[Path]:
    """The files in these folders that are passed over for their names, but for an earlier scan's report."""
    inside = (one for path in paths if path.is_dir() for one in path.rglob("[!.]*") if one.is_file())
    return sorted({one for one in inside if not one.name.lower().endswith((*SUFFIXES, ".html"))} - {*paths})


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
        elif inside := sorted(
            one for one in path.rglob("[!.]*") if one.name.lower().endswith(SUFFIXES) and one.is_file()
        ):
            yield from inside
        else:
            raise BadFile(f"{path}: it has no file that ends in {', '.join(SUFFIXES)}")
