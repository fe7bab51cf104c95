"""What every framework's guard does with a model's message.

a call with a false argument    does not run, and the model gets the feedback as that tool's error
false words beside calls        are left out, and the calls go on
a false reply                   gets one retry with the feedback, and then the fallback text
a false structured output       gets one retry too, and then raises `FalseOutput`
anything else                   passes as it is, also when it is inconclusive or the sidecar gives no verdict
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Unpack

from groundwire._chats import Settings, check, refuse_unknown
from groundwire._errors import FalseOutput, GroundwireError
from groundwire._threads import in_thread
from groundwire._unchecked import unchecked
from groundwire._wire import MAX_ID_LENGTH, Finding, Verdict

FALLBACK = "I'm sorry, I can't give you a reliable answer to that right now."


class GuardSettings(Settings, total=False):
    fallback: str
    """What the customer reads in place of a reply that is false twice."""
    allow_unchecked: bool
    """False: raise `GroundwireError` when the sidecar gives no verdict."""


class Call(NamedTuple):
    id: str
    name: str
    arguments: Any


class Turn(NamedTuple):
    """A model's message with all that the model was given, in any shape that `/v1/check` reads."""

    history: Sequence[Any]
    content: Sequence[Any]
    calls: Sequence[Call]
    tools: Sequence[Any]
    conversation: object = None
    """The framework's id for it, which names the session."""
    needs_structure: bool = False
    """The caller takes no plain text for an answer."""


@dataclass(frozen=True)
class Review:
    verdict: Verdict
    refused: dict[str, str]
    """The feedback for each call that must not run, by the call's id."""
    feedback: str
    """On the message's words. Empty if none was false."""
    has_calls: bool
    _fallback: str | None

    @property
    def is_false_reply(self) -> bool:
        return bool(self.feedback) and not self.has_calls

    def fallback(self) -> str:
        """The text in place of a second false reply. Raises `FalseOutput` if text would break the caller's type."""
        if self._fallback is None:
            raise FalseOutput(self.verdict)
        return self._fallback


class Policy:
    def __init__(self, **settings: Unpack[GuardSettings]) -> None:
        self._fallback = settings.pop("fallback", FALLBACK)
        self._allow_unchecked = settings.pop("allow_unchecked", True)
        self._settings: Settings = settings
        refuse_unknown(self._settings)

    def review(self, turn: Turn) -> Review:
        # The calls come first, so that a finding's position is theirs whatever else the content holds.
        proposed = [{"type": "tool_call", **call._asdict()} for call in turn.calls]
        messages = [*turn.history, {"role": "assistant", "content": [*proposed, *turn.content]}]
        settings: Settings = {"session_id": str(turn.conversation or "")[:MAX_ID_LENGTH] or None, **self._settings}
        try:
            verdict = check(messages, tools=turn.tools, **settings)
        except GroundwireError as error:
            if not self._allow_unchecked:
                raise
            verdict = unchecked(None, error)
        refused = {
            call.id: said for position, call in enumerate(turn.calls) if (said := feedback_on(verdict, position))
        }
        return Review(
            verdict,
            refused,
            feedback_on(verdict, None),
            bool(turn.calls),
            None if turn.needs_structure else self._fallback,
        )

    async def areview(self, turn: Turn) -> Review:
        return await in_thread(self.review, turn)


def definition(name: str | None, description: str | None, schema: Any) -> dict[str, Any]:
    """Of a tool or a structured output. The enum values and defaults of either are sources."""
    return {"name": name or "output", "description": description, "parameters": schema}


def _call_of(finding: Finding) -> int | None:
    path = finding.path or ""
    return int(path.split("/")[2]) if path.startswith("/tool_calls/") else None


def feedback_on(verdict: Verdict, call: int | None) -> str:
    """On the message's call at this position or, with None, on its words."""
    return verdict.model_copy(update={"findings": [one for one in verdict.findings if _call_of(one) == call]}).feedback
