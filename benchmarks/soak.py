"""Resident memory of `groundwire serve` and its workers while Phoenix is down and the queue fills, then overflows.

python benchmarks/soak.py [--seconds 600]

Exits 1 unless every span was accepted, every reconcile was right, and memory was flat and under the goal.
"""

import argparse
import socket
import statistics
import sys
import time
from collections import Counter

import grpc
from harness import SPANS_A_RUN, Servers, agent_run, family, machine, request, resident_mb

RUNS_A_SECOND = 5
SESSION_SECONDS = 5
"""A session of this long has enough evidence to be reconciled in a worker. One of its traces has not."""
GOAL_MB = 400
"""For the sidecar and both workers, which watching keeps alive."""
FLAT = 1.05
"""The most that the last quarter's median may be, over the second quarter's."""


def send(sidecar, spans):
    try:
        sidecar.export(request(spans))
    except grpc.RpcError as error:
        if error.code() != grpc.StatusCode.UNAVAILABLE:
            raise
        return "refused"
    return "accepted"


def reconcile(sidecar, rows, **whose):
    """Whether sixteen honest nodes were verified, and an invented one was caught."""
    graph = {"nodes": [*rows[:16], {"url": "https://example.org/invented"}]}
    reply = sidecar.api.post("/v1/reconcile", json={"graph": graph, "flushed": True, **whose})
    counts = reply.json()["counts"] if reply.is_success else {}
    return "right" if (counts.get("verified"), counts.get("unsupported")) == (16, 1) else "wrong"


def soak(sidecar, seconds):
    """Prints the curve. Returns the total memory at each second, and what became of spans and reconciles."""
    curve, tally, began = [], Counter(), time.monotonic()
    print("second  process MB  workers MB  total MB  Redis MB  accepted  refused  reconciles")
    for second in range(1, seconds + 1):
        session = f"soak-{(second - 1) // SESSION_SECONDS}"
        for _ in range(RUNS_A_SECOND):
            spans, rows = agent_run(session)
            tally[send(sidecar, spans)] += len(spans)
        if second % SESSION_SECONDS == 0:
            tally[reconcile(sidecar, rows, session_id=session)] += 1
            tally[reconcile(sidecar, rows, trace_ids=[spans[0].trace_id.hex()])] += 1
        own, *workers = map(resident_mb, family(sidecar.pid))
        curve.append(own + sum(workers))
        if second == 1 or second % max(seconds // 20, 1) == 0:
            memory = f"{own:10.1f}  {sum(workers):10.1f}  {curve[-1]:8.1f}  {resident_mb(sidecar.redis):8.1f}"
            counts = f"{tally['accepted']:8}  {tally['refused']:7}  {tally['right'] + tally['wrong']:10}"
            print(f"{second:6}  {memory}  {counts}", flush=True)
        time.sleep(max(began + second - time.monotonic(), 0))
    return curve, tally


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=int, default=600)
    seconds = parser.parse_args().seconds
    if seconds < 4 * SESSION_SECONDS:
        parser.error(f"--seconds must be at least {4 * SESSION_SECONDS}")
    queue_mib = seconds // 10  # full after about a quarter of the time
    print(f"{machine()}\n{RUNS_A_SECOND * SPANS_A_RUN} spans a second into a queue of {queue_mib} MiB")
    with Servers() as servers, socket.socket() as phoenix:
        phoenix.bind(("127.0.0.1", 0))  # and never listens, so the port is ours and refuses every connection
        url = f"http://127.0.0.1:{phoenix.getsockname()[1]}"
        curve, tally = soak(servers.groundwire(url, sending_queue={"max_size": f"{queue_mib}MiB"}), seconds)
    quarter = seconds // 4
    early, late = statistics.median(curve[quarter : 2 * quarter]), statistics.median(curve[-quarter:])
    print(f"Peak {max(curve):.1f} MB, goal {GOAL_MB}. Second quarter {early:.1f} MB, last quarter {late:.1f} MB.")
    print(f"{tally['right']} reconciles were right and {tally['wrong']} wrong; {tally['refused']} spans were refused.")
    return int(max(curve) > GOAL_MB or late > early * FLAT or tally["wrong"] > 0 or tally["refused"] > 0)


if __name__ == "__main__":
    sys.exit(main())
