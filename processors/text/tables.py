"""Tables that a tool returned as text."""

from __future__ import annotations

import csv
import re

_HEADER = re.compile(r"[^,\n]{0,60}(?:,[^\s,][^,\n]{0,60})+\r?\n")


def comma_separated(text: str) -> list[list[str]]:
    """The cells, if it is CSV. Read as prose, `bolt,120,450` would have one number."""
    if not _HEADER.match(text):
        return []
    try:
        rows = [row for row in csv.reader(text.splitlines()) if row]
    except csv.Error:
        return []
    header, *body = rows
    is_headed = not re.search(r"\d,\d{3}\b", ",".join(header))
    return rows if is_headed and body and all(len(row) == len(header) for row in body) else []
