"""Checks the last message of a chat. It needs no tracer."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import Any, TypedDict, Unpack

from pydantic_core import to_jsonable_python

from groundwire._errors import Away, Problem
from groundwire._http import Api
from groundwire._threads import in_thread, within
from groundwire._unchecked import is_an_outage, unchecked
from groundwire._wire import Mode, Verdict

_TIMEOUT = 30


class Settings(TypedDict, total=False):
    """Where the sidecar is, as for `Session`, and how it is to check."""

    url: str | None
    token: str | None
    timeout: float
    session_id: str | None
    profile: str | dict[str, Any]
    strict: bool
    read: bool


def check(
    messages: Sequence[Any],
    *,
    system: str | Sequence[Any] | None = None,
    tools: Sequence[Any] | None = None,
    mode: Mode = "enforce",
    allow_unchecked: bool = False,
    **settings: Unpack[Settings],
) -> Verdict:
    """The verdict on the last of `messages`: on its text, and on the calls that it proposes.

    Messages are in OpenAI's or Anthropic's form, as dicts or as their SDKs' objects. `feedback` is empty if nothing was
    false. Raises `GroundwireError` if there is no verdict; with `allow_unchecked`, a sidecar that is away or unwell
    gives one with the outcome `unchecked`.
    """
    refuse_unknown(settings)
    api = Api(settings.pop("url", None), settings.pop("token", None), settings.pop("timeout", _TIMEOUT))
    chat = {"messages": messages, "system": system, "tools": tools, "mode": mode, **settings}
    body = to_jsonable_python(chat, bytes_mode="base64", inf_nan_mode="strings", fallback=str)
    try:
        return Verdict.model_validate(within(api.timeout, lambda: api.call("POST", "/v1/check", body)))
    except (Away, Problem) as error:
        if allow_unchecked and is_an_outage(error):
            return unchecked(_last_text(body["messages"]), error)
        raise


async def acheck(
    messages: Sequence[Any],
    *,
    system: str | Sequence[Any] | None = None,
    tools: Sequence[Any] | None = None,
    mode: Mode = "enforce",
    allow_unchecked: bool = False,
    **settings: Unpack[Settings],
) -> Verdict:
    """`check`, without blocking the event loop."""
    return await in_thread(
        check, messages, system=system, tools=tools, mode=mode, allow_unchecked=allow_unchecked, **settings
    )


def refuse_unknown(settings: Settings) -> None:
    """A misspelt setting would get a 422 from the sidecar, which a guard that fails open only logs."""
    if unknown := settings.keys() - Settings.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")


def _last_text(messages: list[Any]) -> str | None:
    content = messages[-1].get("content") if messages and isinstance(messages[-1], dict) else None
    if isinstance(content, list):
        runs = groupby((part.get("text") or "" for part in content if isinstance(part, dict)), bool)
        return "\n\n".join("".join(texts) for is_text, texts in runs if is_text)
    return content
