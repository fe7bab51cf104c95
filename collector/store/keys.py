"""Key names.

Everything is spread over 64 shards, each a Redis Cluster hash tag. A trace shares its shard with a slice of each forward
queue, so one script stores a span's facts and queues the span, or does neither. Users' text comes only after the tag.
"""

from __future__ import annotations

from itertools import count
from zlib import crc32

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

FORMAT = "gw1"
SHARDS = range(64)


def _tags() -> list[str]:
    """The smallest numbers whose slots lie one in each 64th of the slot range, so that nodes get equal shares."""
    found: dict[int, str] = {}
    for number in count():
        found.setdefault(key_slot(b"%d" % number) * len(SHARDS) // REDIS_CLUSTER_HASH_SLOTS, str(number))
        if len(found) == len(SHARDS):
            break
    return [found[shard] for shard in SHARDS]


_PREFIXES = [f"{FORMAT}:{{{tag}}}:" for tag in _tags()]


def shard_of(id: str) -> int:
    return crc32(id.encode("utf-8", "replace")) % len(SHARDS)


def in_shard(shard: int, name: str) -> str:
    return _PREFIXES[shard] + name


def of(kind: str, id: str) -> str:
    """The key for one trace's or one session's data of this kind."""
    return f"{_PREFIXES[shard_of(id)]}{kind}:{id}"
