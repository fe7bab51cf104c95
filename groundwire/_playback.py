"""Serves an exported session's tool results to a new version of the pipeline."""

from __future__ import annotations

import copy
import functools
import inspect
import json
import threading
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

from pydantic_core import to_jsonable_python

from groundwire._errors import GroundwireError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class NotRecorded(GroundwireError):
    """The recording has no such call."""


class Playback:
    """Reads a file from `groundwire export`.

    Equal calls get their recorded results in order, and the last one from then on. A call that raised raises
    `RuntimeError`. One that the recording lacks is added to `missing`, and raises `NotRecorded` unless
    `live` lets it through.
    """

    def __init__(self, path: str | PathLike[str], *, live: bool = False) -> None:
        try:
            self._calls: list[dict[str, Any]] = json.loads(Path(path).read_bytes())["groundwire"]["calls"]
        except (ValueError, LookupError, TypeError):
            raise GroundwireError(f"{path} is not a file from `groundwire export`") from None
        self.missing: list[tuple[str, dict[str, Any]]] = []
        """Each tool's name and arguments. Frameworks catch a tool's errors, so look here after the run."""
        self._live, self._served, self._lock = live, set[int](), threading.Lock()

    def tool(self, function: Callable[Arguments, Result], name: str | None = None) -> Callable[Arguments, Result]:
        """`function`, answering from the recording. Wrap it before the framework does, so that the call is still traced."""
        tool, signature = name or function.__name__, inspect.signature(function)

        @functools.wraps(function)
        def call(*arguments: Any, **keywords: Any) -> Any:
            found = self._find(tool, signature, arguments, keywords)
            return function(*arguments, **keywords) if found is None else _outcome(found)

        @functools.wraps(function)
        async def async_call(*arguments: Any, **keywords: Any) -> Any:
            found = self._find(tool, signature, arguments, keywords)
            return await cast(Any, function(*arguments, **keywords)) if found is None else _outcome(found)

        return cast(Callable[Arguments, Result], async_call if inspect.iscoroutinefunction(function) else call)

    def _find(
        self, tool: str, signature: inspect.Signature, arguments: tuple[Any, ...], keywords: dict[str, Any]
    ) -> dict[str, Any] | None:
        # A framework's context object is no argument of the model's, and no recording has it.
        named = {
            name: value for name, value in signature.bind(*arguments, **keywords).arguments.items() if _is_data(value)
        }
        wanted = _in_full(to_jsonable_python(named), signature)
        with self._lock:
            equal = [
                i
                for i, c in enumerate(self._calls)
                if c["tool"] == tool and _same(c["arguments"], wanted, list(named), signature)
            ]
            if equal:
                self._served.add(chosen := next((i for i in equal if i not in self._served), equal[-1]))
                return self._calls[chosen]
            self.missing.append((tool, named))
        if not self._live:
            raise NotRecorded(f"the recording has no call to {tool} with {json.dumps(wanted, default=str)[:300]}")
        return None


def _outcome(call: dict[str, Any]) -> Any:
    if call["error"] is not None and call["result"] is None:
        raise RuntimeError(call["error"])
    return copy.deepcopy(call["result"])


def _is_data(value: Any) -> bool:
    return value is None or isinstance(value, str | int | float | list | tuple | dict) or hasattr(value, "model_dump")


def _in_full(named: dict[str, Any], signature: inspect.Signature) -> dict[str, Any]:
    """With the defaults, which a tracer may or may not have written out."""
    parameters = signature.parameters.values()
    defaults = {
        p.name: to_jsonable_python(p.default) for p in parameters if p.default is not p.empty and _is_data(p.default)
    }
    spread: dict[str, Any] = next((named.pop(p.name, {}) for p in parameters if p.kind is p.VAR_KEYWORD), {})
    return defaults | named | spread


def _same(recorded: Any, wanted: dict[str, Any], names: list[str], signature: inspect.Signature) -> bool:
    """Tracers write a positional argument as `arg0`, and a lone one with no name."""
    if not isinstance(recorded, dict):
        recorded = {} if recorded is None else {"arg0": recorded}
    positions = {f"arg{i}": name for i, name in enumerate(names)}
    known = {positions.get(key, key): value for key, value in recorded.items()}
    return (
        _in_full({k: v for k, v in known.items() if k in wanted or k not in signature.parameters}, signature) == wanted
    )
