"""An answer in a file."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

from collector.recordings.files import BadFile, read_text
from processors.reconcile import MAX_ANSWER, BadAnswer, parse_answer

_FENCED = re.compile(r"```(?:json)?\s*(\{.*\}|\[.*\])\s*```", re.DOTALL | re.IGNORECASE)


def read(path: Path) -> Any:
    """JSON, even in a model's code fence, or else the text."""
    text = read_text(path, MAX_ANSWER)
    if not (bare := text.strip()):
        raise BadFile(f"{path}: it is empty")
    if fenced := _FENCED.fullmatch(bare):
        bare = fenced[1]
    suffixes = [suffix.lower() for suffix in path.suffixes]
    looks_like_json = fenced or (".md" not in suffixes and re.match(r"\[?\s*\{\s*[\"'“}]", bare))
    if ".json" not in suffixes and not looks_like_json:
        return text
    try:
        return parse_answer(bare if fenced else text)
    except BadAnswer as error:
        raise BadFile(f"{path}: {error}") from None


def spelled(answer: Any) -> str:
    return answer if isinstance(answer, str) else json.dumps(answer, indent=2, ensure_ascii=False) + "\n"
