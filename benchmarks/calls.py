"""What checking a call adds, on the calls of real runs, beside a bare HTTP round trip with the same body.

python benchmarks/calls.py FOLDER
"""

import gzip
import json
import statistics
import sys
import time
from pathlib import Path

from harness import Servers


def chats(folder):
    """Each run up to its last call."""
    with gzip.open(folder / "runs/runs.jsonl.gz", "rt", encoding="utf-8") as lines:
        for messages in (json.loads(line)["messages"] for line in lines):
            if places := [i for i, message in enumerate(messages) if message.get("tool_calls")]:
                yield json.dumps({"messages": [*messages[: places[-1]], messages[places[-1]] | {"content": None}]})


def main():
    took = {"bare": [], "check": []}
    with Servers() as servers:
        api = servers.groundwire("none").api
        for body in chats(Path(sys.argv[1])):
            for name, path, status in (("bare", "/healthz", 405), ("check", "/v1/check", 200)):
                began = time.perf_counter()
                reply = api.post(path, content=body)
                took[name].append((time.perf_counter() - began) * 1e3)
                assert reply.status_code == status, reply.text
    for name, times in took.items():
        median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{name}: median {median:.1f} ms, p95 {p95:.1f} ms, of {len(times)}")


if __name__ == "__main__":
    main()
