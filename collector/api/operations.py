"""Health, metrics and dead letters."""

from __future__ import annotations

from typing import Any

from fastapi import HTTPException
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.responses import Response

from collector.api.plumbing import PAGE, Here, cursor_at, new_router, position_of
from processors.spans.times import rfc3339

router = new_router("operations")


@router.get("/healthz")
async def live() -> dict[str, str]:
    """The process answers."""
    return {"status": "ok"}


@router.get("/readyz")
async def ready(sidecar: Here) -> dict[str, str]:
    """The store is there, whether or not Phoenix is up."""
    if not await sidecar.ready():
        raise HTTPException(503, "the store is unavailable")
    return {"status": "ok"}


@router.get("/metrics", response_class=Response)
async def metrics(sidecar: Here) -> Response:
    """This replica's Prometheus metrics."""
    gauges = sidecar.metrics
    gauges.overflow_bytes.set(sidecar.overflow.size)
    for forwarder in sidecar.forwarders:
        name, depth = forwarder.name, forwarder.queue.depth
        gauges.queue_bytes.labels(name).set(depth.size)
        gauges.queue_capacity.labels(name).set(forwarder.capacity)
        gauges.queue_entries.labels(name).set(depth.entries)
        gauges.queue_age.labels(name).set(depth.age if depth.entries else 0)
        gauges.dead_letters.labels(name).set(depth.dead)
        gauges.dead_bytes.labels(name).set(depth.dead_size)
    return Response(generate_latest(sidecar.metrics.registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)


@router.get("/v1/dead-letters")
async def list_dead_letters(sidecar: Here, cursor: str | None = None) -> dict[str, Any]:
    """What a destination refused for good, oldest first."""
    after, queues = position_of(cursor, tuple[float, int, bytes, str]), {f.name: f.queue for f in sidecar.forwarders}
    found = sorted([(*letter, name) for name, queue in queues.items() for letter in await queue.dead_letters()])
    rest = [position for position in found if after is None or position > after]
    rows = []
    for at, shard, id, name in rest[:PAGE]:
        if letter := await queues[name].dead_letter(shard, id):
            entry, reason = letter
            sizes = {"spans": entry.count, "bytes": len(entry.body)}
            rows.append(
                {
                    "exporter": name,
                    "refused": rfc3339(round(at * 1e9)),
                    "trace_id": entry.trace_id,
                    **sizes,
                    "reason": reason,
                }
            )
    return {"dead_letters": rows, "next": cursor_at(rest[PAGE - 1]) if rest[PAGE:] else None}


@router.post("/v1/dead-letters/requeue")
async def requeue_dead_letters(sidecar: Here) -> dict[str, int]:
    """Sends all dead letters again."""
    return {"requeued": sum([await forwarder.queue.revive() for forwarder in sidecar.forwarders])}


@router.delete("/v1/dead-letters")
async def discard_dead_letters(sidecar: Here) -> dict[str, int]:
    """Gives up all dead letters."""
    return {"discarded": sum([await forwarder.queue.discard_dead() for forwarder in sidecar.forwarders])}
