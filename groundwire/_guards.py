"""Keeps an agent to its list of tools, and away from one whose circuit breaker is open."""

from __future__ import annotations

import asyncio
import functools
import inspect
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any

from groundwire._errors import ToolRefused
from groundwire._steps import Steps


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
    if agent not in steps.workflow["agents"]:
        raise ValueError(f"the workflow has no agent {agent!r}")
    patterns = steps.workflow["agents"][agent]["tools"]
    return patterns is None or any(fnmatchcase(tool, pattern) for pattern in patterns)


def guarded(steps: Steps, agent: str, function: Callable[..., Any]) -> Callable[..., Any]:
    name = name_of(function)

    def check() -> None:
        if not allows(steps, agent, name):
            raise ToolRefused(f"{agent} may not use {name}")
        if not steps.admits("tool", name):
            raise ToolRefused(f"{name} keeps failing and is switched off for now")

    @functools.wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        check()
        failed = True
        try:
            result, failed = function(*arguments, **keywords), False
        finally:
            steps.report("tool", name, failed=failed)
        return result

    @functools.wraps(function)
    async def async_call(*arguments: Any, **keywords: Any) -> Any:
        await asyncio.to_thread(check)
        failed = True
        try:
            result, failed = await function(*arguments, **keywords), False
        finally:
            await asyncio.to_thread(steps.report, "tool", name, failed=failed)
        return result

    return async_call if inspect.iscoroutinefunction(function) else call
