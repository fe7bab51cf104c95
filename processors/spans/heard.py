"""A model call's message, with where it was first seen. Each prompt repeats the last, so a message is kept once."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Literal

import msgspec

from groundwire._wire import FEEDBACK
from groundwire.plugin import Facts, Message

Side = Literal["prompt", "history", "reply"]
"""`history` is the part of a prompt that earlier turns left."""

_encode = msgspec.msgpack.Encoder().encode


class Heard(msgspec.Struct, array_like=True, gc=False):
    id: str
    """A hash of its content."""
    time: int
    position: int
    span_id: str
    side: Side
    message: Message

    @property
    def order(self) -> tuple[int, int, str]:
        return self.time, self.position, self.span_id


def in_spans(spans: Iterable[Facts]) -> list[Heard]:
    """Each message once, in order. A reply belongs to its call, so two equal replies are two."""
    found: dict[object, Heard] = {}
    for span in sorted((span for span in spans if span.prompt or span.reply), key=lambda s: (s.start, s.span_id)):
        turn = _this_turn(prompt := _without_rejected(span.prompt))
        for position, message in enumerate(prompt):
            if message not in found:
                side: Side = "history" if position < turn else "prompt"
                found[message] = Heard(_id(message, ""), span.start, position, span.span_id, side, message)
        for position, message in enumerate(span.reply, len(prompt)):
            id = _id(message, span.span_id)
            found[message, span.span_id] = Heard(id, span.end, position, span.span_id, "reply", message)
    return list(found.values())


def _without_rejected(prompt: Sequence[Message]) -> list[Message]:
    """Words that got feedback never reached the user. As an earlier reply, they would excuse their own repetition."""
    kept, is_rejected, later = [], False, None
    for one in reversed(prompt):
        if one.role != "assistant":
            is_rejected = FEEDBACK in (one.text or "") or (is_rejected and one.role == later == "tool")
        if not (is_rejected and one.role == "assistant" and one.tool is None):
            kept.append(one)
        later = one.role
    return kept[::-1]


def _id(message: Message, salt: str) -> str:
    return blake2b(_encode(message) + salt.encode(), digest_size=8).hexdigest()


def _this_turn(prompt: Sequence[Message]) -> int:
    """It begins after the model's last words to the user."""
    for position in range(len(prompt) - 1, 0, -1):
        if prompt[position].role == "user" and prompt[position - 1].role == "assistant":
            return position
    return 0
