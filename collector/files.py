"""A YAML or JSON file that a model describes, and files that commands write."""

from __future__ import annotations

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from collector.answers import read_json
from collector.config.loading import ConfigError, located, read_yaml
from collector.recordings import BadFile

Model = TypeVar("Model", bound=BaseModel)


def read_as(model: type[Model], path: Path) -> Model:
    try:
        with located(""):
            return model.model_validate(read_json(path) if path.suffix.lower() == ".json" else read_yaml(path))
    except ConfigError as error:
        raise BadFile(f"{path}: not a valid {model.__name__.lower()}: {error}") from None


def write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode("utf-8", "backslashreplace"))
    except OSError as error:
        raise BadFile(f"cannot write {path}: {error.strerror}") from None
