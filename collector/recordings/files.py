"""The files that commands read and write. Every failure is a `BadFile` that names the file and the cause."""

from __future__ import annotations

import codecs
import gzip
import math
import os
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from collector.config.loading import ConfigError, located, read_yaml
from processors.reconcile import MAX_ANSWER, BadAnswer, parse_answer

Model = TypeVar("Model", bound=BaseModel)

_OWNER_ONLY = 0o600
_CHUNK = 1 << 20


class BadFile(ValueError):
    """The message names the file and the cause."""


def read_chunks(path: Path, limit: float = math.inf) -> Iterator[str]:
    """The text of a file, in gzip or not, a little at a time. `limit` is in bytes."""
    decoder, size = codecs.getincrementaldecoder("utf-8-sig")(), 0
    try:
        with path.open("rb") as file:
            source = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
            while data := source.read(_CHUNK):
                if (size := size + len(data)) > limit:
                    raise BadFile(f"{path}: it is over {int(limit) >> 20} MiB")
                yield decoder.decode(data)
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        byte = size - len(error.object) + error.start
        raise BadFile(f"{path}: it is not UTF-8 text (byte {byte}); save it as UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        raise BadFile(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def read_text(path: Path, limit: int) -> str:
    return "".join(read_chunks(path, limit))


def read_json(path: Path) -> Any:
    try:
        return parse_answer(read_text(path, MAX_ANSWER))
    except BadAnswer as error:
        raise BadFile(f"{path}: {error}") from None


def read_as(model: type[Model], path: Path) -> Model:
    try:
        with located(""):
            return model.model_validate(read_json(path) if path.suffix.lower() == ".json" else read_yaml(path))
    except ConfigError as error:
        raise BadFile(f"{path}: not a valid {model.__name__.lower()}: {error}") from None


def write(path: Path, text: str) -> None:
    """These files hold evidence, so only their owner may read them, whether they are new or replaced."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "ab", opener=partial(os.open, mode=_OWNER_ONLY)) as file:
            if path.is_file():  # and not a pipe or a device, such as /dev/stdout
                os.fchmod(file.fileno(), _OWNER_ONLY)
                file.truncate(0)
            file.write(text.encode("utf-8", "backslashreplace"))
    except OSError as error:
        raise BadFile(f"cannot write {path}: {error.strerror}") from None
