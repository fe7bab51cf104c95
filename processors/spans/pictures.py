"""Pictures, sound and files in base64. They are never stored, and a result that had one could back anything."""

from __future__ import annotations

import re
from typing import Any

import re2

MARK = "__PICTURE__"
"""Stands where the bytes were."""

_MAGIC = r"iVBORw0KGg|[/_]9j\\*[/_]|R0lGOD[dl]h|UklGR|JVBERi0"
"""How PNG, JPEG, GIF, WebP or WAV, and PDF begin."""
_MEDIA = r"""(?:image|audio|video)\\*/\w|application\\*/pdf|["'](?:image|audio|input_audio|blob)\\*["']"""
SIGN = f";base64,|{_MAGIC}|{_MEDIA}"
"""A text that this does not match has no picture."""
_SIGN = re2.compile(SIGN.encode())
_RUN = r"(?:[\w+/-]++|\\++/|(?<=[\w+/]{60})(?:\r?\n|\\++n)(?=[\w+/]{20}))++={0,2}"
"""JSON may escape a slash, and MIME wraps the lines."""
_BYTES = re.compile(
    rf"data:[\w.+\\/-]{{0,100}}(?:;[\w=-]{{1,40}}){{0,3}};base64,{_RUN}|(?:(?<![\w+/-])|(?<=\\n))(?:{_MAGIC})(?=[\w+/\\-]{{20}}){_RUN}",
    re.ASCII,
)
_DECLARED = re.compile(
    rf"""((?:data|base64|bytes|blob|content)\\*["']?\s?[:=]\s?b?\\*["'])(?![0-9a-f]++\\*["'])(?=[\w+/\\-]{{100}}){_RUN}(?=\\*["']|\Z)""",
    re.ASCII,
)
_IS_MEDIA = re.compile(_MEDIA)
_MARKED = re.compile(rf"""(?:^|[:\[,(]\s?b?\\*["']|(?:data|url)=b?'){MARK}""", re.MULTILINE)
_TYPED = re.compile(
    r"""type\\*["']:\s?\\*["'](?:input_image|input_file|image_url|computer_screenshot)\b
       | type\\*["']:\s?\\*["'](?:image|document)\\*["'],\s?\\*["']
         (?:image\.|source\\*["']:\s?\{\\*["']type\\*["']:\s?\\*["'](?:url|file))""",
    re.VERBOSE,
)


def removed(text: str) -> str:
    if _SIGN.search(text.encode("utf-8", "surrogatepass")) is None:
        return text
    is_declared, text = _IS_MEDIA.search(text) is not None, _BYTES.sub(MARK, text)
    return _DECLARED.sub(rf"\1{MARK}", text) if is_declared else text


def is_shown(result: str) -> bool:
    """Whether the model may have seen a picture in this result. An icon inlined in a page's markup is only text to it."""
    return bool((MARK in result and _MARKED.search(result)) or _TYPED.search(result))


def without_marks(value: Any) -> Any:
    """Without the fields that held a picture, so that a mark is never written into an answer."""
    if isinstance(value, dict):
        return {key: without_marks(item) for key, item in value.items() if item != MARK}
    return [without_marks(item) for item in value if item != MARK] if isinstance(value, list) else value
