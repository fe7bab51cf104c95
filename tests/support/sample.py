"""Writes a sample of everything that Groundwire stores, with what the API says of it.

    cd tests && python -m support.sample data/stored/format_3.json

A released format's sample is never written again: later versions must open it as it is.
"""

import json
import sys
import tempfile
from base64 import b64decode, b64encode
from contextlib import ExitStack
from pathlib import Path

from support.servers import Redis, Sidecar, Sink, eventually
from support.spans import URL, agent, chat, model, span, tool

READS = [
    "/v1/sessions",
    "/v1/reviews",
    "/v1/dead-letters",
    *(
        f"/v1/sessions/sample{part}"
        for part in ("", "/observations", "/timeline", "/verdicts", "/state", "/state/facts/history")
    ),
]
WORKFLOW = {
    "fields": {"facts": {"owner": "finder", "schema": {"type": "array"}}, "order": {"owner": "buyer"}},
    "agents": {"finder": {}, "buyer": {"reads": ["facts"], "irreversible": True}},
}


def dump(client):
    def text(raw):
        return b64encode(raw).decode()

    readers = {
        b"hash": lambda key: {text(name): text(value) for name, value in client.hgetall(key).items()},
        b"zset": lambda key: {text(name): score for name, score in client.zrange(key, 0, -1, withscores=True)},
        b"list": lambda key: [text(item) for item in client.lrange(key, 0, -1)],
    }
    kinds = {key: client.type(key) for key in sorted(client.keys())}
    return {key.decode(): {kind.decode(): readers[kind](key)} for key, kind in kinds.items() if kind in readers}


def restore(client, keys):
    for key, held in keys.items():
        [(kind, content)] = held.items()
        if kind == "hash":
            client.hset(key, mapping={b64decode(name): b64decode(value) for name, value in content.items()})
        elif kind == "zset":
            client.zadd(key, {b64decode(name): score for name, score in content.items()})
        else:
            client.rpush(key, *map(b64decode, content))


def write(path):
    with ExitStack() as stack:
        folder, sink = Path(stack.enter_context(tempfile.TemporaryDirectory())), Sink()
        stack.callback((redis := Redis(folder / "redis")).stop)
        stack.callback((sidecar := Sidecar(folder / "sidecar", sink, REDIS_URL=redis.url)).stop)
        sink.answer = lambda *_: 400
        sidecar.send(dead := span(session="refused"))
        eventually(lambda: sidecar.get("/v1/dead-letters")["dead_letters"])
        sink.answer = lambda *_: 503

        sidecar.post("/v1/sessions", id="sample", workflow=WORKFLOW, resource={"host.name": "sample"})
        finder, held = agent("finder", task="Size it.", answer="It is $80B.", session="sample"), span(parent=span())
        spans = [tool(parent=finder), tool(parent=finder, error="Timeout"), model(finder), finder]
        spans.append(chat([("system", "Be brief."), "Size it."], "It is $80B.", finder))
        sidecar.send(*spans, held, resource={"service.version": "1"})
        writes = [
            ("facts", "finder", "no"),
            ("facts", "finder", [{"value": 50, "source_url": URL}]),
            ("order", "buyer", 3),
        ]
        for field, owner, value in writes:
            sidecar.http.put(
                f"/v1/sessions/sample/state/{field}", json={"agent": owner, "value": value, "flushed": True}
            )
        sidecar.http.post(
            "/v1/sessions/sample/handoffs", json={"sender": "finder", "receiver": "buyer", "sent": 1, "consumed": 1}
        )
        sidecar.reconcile("sample", "It is $50B, or $80B.")
        eventually(lambda: sidecar.get("/v1/stats")["tokens"])

        sample = {
            "replies": {route: sidecar.get(route) for route in READS},
            "export": sidecar.get("/v1/sessions/sample/export"),
        }
        sample |= {"queued": [one.span_id.hex() for one in (*spans, held)], "dead": dead.span_id.hex()}
        path.write_text(json.dumps(sample | {"keys": dump(redis.client)}, indent=1) + "\n")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
