"""Keeps an agent to its list of tools, and away from one whose circuit breaker is open."""

from __future__ import annotations

import copy
import functools
import inspect
import json
from collections.abc import Callable
from dataclasses import is_dataclass
from fnmatch import fnmatchcase
from typing import Any

from pydantic import BaseModel

from groundwire._errors import ToolRefused
from groundwire._steps import Steps
from groundwire._threads import in_thread
from groundwire._wire import may_be_an_error


def name_of(tool: Any) -> str:
    """Of a function, a framework's tool object, or a tool's JSON definition."""
    if isinstance(tool, dict):
        return str(tool.get("function", tool)["name"])
    named = (
        getattr(holder, key, None)
        for holder in (tool, getattr(tool, "metadata", None))
        for key in ("name", "tool_name", "__name__")
    )
    return next((name for name in named if isinstance(name, str)), str(tool))


def allows(steps: Steps, agent: str, tool: str) -> bool:
    if agent not in steps.workflow.get("agents", {}):
        raise ValueError(f"the workflow has no agent {agent!r}")
    patterns = steps.workflow["agents"][agent].get("tools")
    patterns = [patterns] if isinstance(patterns, str) else patterns
    return patterns is None or any(fnmatchcase(tool, pattern) for pattern in patterns)


def guarded(steps: Steps, agent: str, tool: Any) -> Any:
    """A function is wrapped. A framework's tool object is copied, so that it keeps its type, name and schema."""
    name = name_of(tool)
    if bodies := _bodies(tool):
        twin = copy.copy(tool)
        for body in bodies:
            vars(twin)[body] = _wrapped(steps, agent, name, getattr(twin, body))
        return twin
    if not callable(tool):
        raise TypeError(f"cannot guard a {type(tool).__name__}: guard its function, and make the tool from that")
    return _wrapped(steps, agent, name, tool)


def _bodies(tool: Any) -> list[str]:
    """The attributes that do the work of a LangChain or smolagents tool."""
    if hasattr(tool, "_run") and hasattr(tool, "args_schema"):
        if functions := [name for name in ("func", "coroutine") if getattr(tool, name, None)]:
            return functions
        # LangChain's default `_arun` calls `_run`, so a guard on both would count each call twice.
        has_async = sum("_arun" in vars(base) for base in type(tool).__mro__) > 1
        return ["_run", "_arun"] if has_async else ["_run"]
    return ["forward"] if hasattr(tool, "forward") and hasattr(tool, "inputs") else []


def _wrapped(steps: Steps, agent: str, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    def check() -> None:
        if not allows(steps, agent, name):
            raise ToolRefused(f"{agent} may not use {name}")
        if not steps.admits("tool", name):
            raise ToolRefused(f"{name} keeps failing and is switched off for now")

    def report(result: Any, raised: bool) -> None:
        steps.report("tool", name, failed=raised, result=_to_be_judged(result))

    @functools.wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        check()
        result, raised = None, True
        try:
            result, raised = function(*arguments, **keywords), False
        finally:
            report(result, raised)
        return result

    @functools.wraps(function)
    async def async_call(*arguments: Any, **keywords: Any) -> Any:
        await in_thread(check)
        result, raised = None, True
        try:
            result, raised = await function(*arguments, **keywords), False
        finally:
            await in_thread(report, result, raised)
        return result

    return async_call if inspect.iscoroutinefunction(function) else call


def _to_be_judged(result: Any) -> str | None:
    """A result as text, if it may be an error. The sidecar decides, by the rules that give a call its standing."""

    def members(value: Any) -> Any:
        return getattr(value, "__dict__", None) if isinstance(value, BaseModel) or is_dataclass(value) else None

    try:
        text = result if isinstance(result, str) else json.dumps(result, default=members, ensure_ascii=False)
    except (TypeError, ValueError, RuntimeError):  # the tool's work is done, so its result must come back
        return None
    return text.encode("utf-8", "replace").decode() if result is not None and may_be_an_error(text) else None
