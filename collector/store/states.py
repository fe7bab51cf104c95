"""Each session's shared state, its history and its reviews, in one slot so that they change together."""

from __future__ import annotations

import json
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any, Literal

from collector.errors import TooLarge
from collector.store import journal, keys
from collector.store.connection import Argument, Connection, Script
from collector.store.sessions import pairs
from processors.gateway.state import State
from processors.runs.events import Event

MAX_STATE = 16 << 20
_COMMIT, _NOTE = Script("state_commit", once=True), Script("state_note", once=True)


def new_review_id(session: str) -> str:
    """It holds the session's id, by which its slot is found."""
    return f"{secrets.token_hex(6)}{urlsafe_b64encode(session.encode()).decode().rstrip('=')}"


def session_of(review_id: str) -> str:
    try:
        return urlsafe_b64decode(review_id[12:] + "==").decode()
    except ValueError:
        return ""


class States:
    def __init__(self, redis: Connection, retention: float) -> None:
        self._redis, self._ttl = redis, max(round(retention * 1000), 1)

    async def load(self, session: str) -> tuple[State | None, int]:
        """With its revision, which `commit` needs."""
        raw, revision = await self._redis.one("HMGET", _keys(session)[0], "state", "revision")
        return State.model_validate(json.loads(raw)) if raw else None, int(revision or 0)

    async def commit(
        self,
        session: str,
        state: State,
        revision: int,
        review: dict[str, Any] | None = None,
        earlier: dict[str, Any] | None = None,
    ) -> bool:
        """False if another change came first. The change opens or decides `review`, and amends `earlier`, a decided one."""
        if len(encoded := json.dumps(state.model_dump(by_alias=True))) > MAX_STATE:
            raise TooLarge(f"a session's state is at most {MAX_STATE >> 20} MiB")
        arguments: tuple[Argument, ...] = (
            revision,
            encoded,
            self._ttl,
            int(state.review is not None),
            *_stored(review),
            *_stored(earlier),
            *map(journal.encode, state.events),
        )
        return bool(await self._redis.one(*_COMMIT(_keys(session), *arguments)))

    async def note(self, session: str, event: Event) -> None:
        await self._redis.one(*_NOTE(_keys(session)[:2], journal.encode(event)))

    async def history(self, session: str) -> list[bytes]:
        return list(await self._redis.one("LRANGE", _keys(session)[1], 0, -1))

    async def review(self, id: str) -> dict[str, Any] | None:
        raw = await self._redis.one("HGET", _keys(session_of(id))[2], id)
        return json.loads(raw) if raw else None

    async def reviews_of(self, session: str) -> list[dict[str, Any]]:
        return sorted(
            map(json.loads, await self._redis.one("HVALS", _keys(session)[2])), key=lambda review: review["opened"]
        )

    async def reviews(self, status: Literal["open", "decided"]) -> list[tuple[int, str]]:
        """When each was opened or decided, and its id; oldest first."""
        replies = await self._redis.run(
            [("ZRANGE", keys.in_shard(s, f"{status}-reviews"), 0, -1, "WITHSCORES") for s in keys.SHARDS]
        )
        return sorted((int(float(at)), id.decode()) for reply in replies for id, at in pairs(reply))

    async def delete(self, session: str) -> None:
        own, indexes = _keys(session)[:3], _keys(session)[3:]
        await self._redis.run([("ZREM", key, id) for id in await self._redis.one("HKEYS", own[2]) for key in indexes])
        await self._redis.one("UNLINK", *own)


def _stored(review: dict[str, Any] | None) -> tuple[str, str]:
    return (review["id"], json.dumps(review)) if review else ("", "")


def _keys(session: str) -> list[str]:
    own = [keys.of(kind, session) for kind in ("state", "history", "reviews")]
    return [*own, *(keys.in_shard(keys.shard_of(session), f"{status}-reviews") for status in ("open", "decided"))]
