"""CPU per span of `groundwire serve`, from receiving to forwarding, over that of a bare grpc.aio passthrough.

python benchmarks/ingest.py [--rounds 5] [--rotel VENV]

Each round sends the same new spans through every contender in turn, one request at a time. The figures are medians
over the rounds, and a ratio is taken within its round. Redis syncs every write, and its CPU is shown apart.
"""

import argparse
import asyncio
import gzip
import statistics
import subprocess
import sys
import threading
import time
from collections import defaultdict
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import grpc
from harness import GRPC_OPTIONS, SPANS_A_RUN, Servers, agent_run, cpu_seconds, free_address, machine, request, wait_for

from collector import otlp
from collector.otlp.signals import TRACES

LOADS = {500: 6000, 1: 600}
"""Spans a request, and spans a round."""

# The least that stamping can be: it keeps no evidence, and does not wait for a root that comes in a later request.
ROTEL_PROCESSOR = """
from rotel_sdk.open_telemetry.common.v1 import KeyValue


def process_spans(resource_spans):
    sessions, unstamped = {}, []
    for scope_spans in resource_spans.scope_spans:
        for span in scope_spans.spans:
            named = next((pair for pair in span.attributes if pair.key == "session.id"), None)
            if named is None:
                unstamped.append(span)
            else:
                sessions[bytes(span.trace_id)] = named.value.value
    for span in unstamped:
        trace_id = bytes(span.trace_id)
        span.attributes.append(KeyValue.new_string_value("session.id", sessions.get(trace_id) or trace_id.hex()))
"""


async def passthrough(address, target=None):
    """Hands each request's bytes to `target` unread. With no target it is the far end, and drops them."""

    async def drop(_):
        return b""

    onward = grpc.aio.insecure_channel(target, GRPC_OPTIONS).unary_unary(TRACES.method) if target else drop

    async def export(body, _):
        return await onward(body)

    _, service, method = TRACES.method.split("/")
    handlers = {method: grpc.unary_unary_rpc_method_handler(export)}
    server = grpc.aio.server(handlers=[grpc.method_handlers_generic_handler(service, handlers)], options=GRPC_OPTIONS)
    server.add_insecure_port(address)
    await server.start()
    await server.wait_for_termination()


class Phoenix(ThreadingHTTPServer):
    """Stands in for it. Bodies are read only when asked for, so as not to hold up the sender that is being timed."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.unread = f"http://127.0.0.1:{self.server_port}", []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def wait_for_stamped(self, span_ids):
        """Returns the number of bytes that they came in."""
        missing, sizes = set(span_ids), []

        def all_here():
            while self.unread:
                encoding, body = self.unread.pop()
                sizes.append(len(body))
                spans = otlp.spans(otlp.from_protobuf(gzip.decompress(body) if encoding == "gzip" else body))
                missing.difference_update(s.span_id for s in spans if any(a.key == "session.id" for a in s.attributes))
            return not missing

        wait_for(all_here, "every span to be forwarded with a session")
        return sum(sizes)

    def handle_error(self, *_):
        """A contender that is ended leaves a broken connection."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        if self.path == "/v1/traces":  # and not a watched run's annotation
            self.server.unread.append((self.headers["content-encoding"], body))
        self.send_response(200)
        self.send_header("content-type", "application/x-protobuf")
        self.send_header("content-length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


def start_passthrough(servers):
    near, far = free_address(), free_address()
    servers.start([sys.executable, __file__, "--passthrough", far], far)
    pid = servers.start([sys.executable, __file__, "--passthrough", near, far], near)
    return SimpleNamespace(pid=pid, redis=None, export=servers.exporter(near))


def start_rotel(servers, venv, phoenix):
    agent = next(venv.glob("lib/python*/site-packages/rotel/rotel-agent"), None)
    if not agent:
        sys.exit(f"rotel is not installed in {venv}.")
    ask = "import sys, sysconfig; print(sysconfig.get_config_var('LIBDIR'), sys.base_prefix, sep='\\n')"
    libpython, home = subprocess.check_output([venv / "bin/python", "-c", ask], text=True).splitlines()
    processor, address = servers.folder / "stamp.py", free_address()
    processor.write_text(ROTEL_PROCESSOR)
    options = {
        "otlp-grpc-endpoint": address,
        "otlp-http-endpoint": free_address(),
        "otlp-grpc-max-recv-msg-size-mib": "64",
        "otlp-with-trace-processor": processor,
        "otlp-exporter-endpoint": phoenix.url,
        "otlp-exporter-protocol": "http",
        "otlp-exporter-compression": "gzip",
    }
    command = [agent, "start", *(f"--{name}={value}" for name, value in options.items())]
    pid = servers.start(command, address, LD_LIBRARY_PATH=libpython, PYTHONHOME=home)
    return SimpleNamespace(pid=pid, redis=None, export=servers.exporter(address))


@dataclass
class Reading:
    """Microseconds of CPU and bytes forwarded, a span; and each acknowledgement's milliseconds."""

    cpu: float
    redis: float
    sent: float
    acks: list[float]


def measure(contender, requests, span_ids, phoenix):
    def clocks():
        return [cpu_seconds(pid) if pid else 0 for pid in (contender.pid, contender.redis)]

    before, acks = clocks(), []
    for body in requests:
        began = time.perf_counter()
        contender.export(body)
        acks.append((time.perf_counter() - began) * 1e3)
    sent = phoenix.wait_for_stamped(span_ids) if phoenix else sum(map(len, requests))
    time.sleep(0.05)  # for the last entries to be taken off the queue
    cpu, redis = ((now - then) / len(span_ids) * 1e6 for now, then in zip(clocks(), before, strict=True))
    return Reading(cpu, redis, sent / len(span_ids), acks)


def ratio(ours, theirs):
    each = [a.cpu / b.cpu for a, b in zip(ours, theirs, strict=True)]
    return f"{statistics.median(each):.2f}× ({min(each):.2f} to {max(each):.2f})"


def report(size, readings):
    print(f"\n{f'{size} a request':18}CPU µs/span  Redis µs/span  bytes out/span  ack p50 ms  ack p99 ms   acks")
    for name, rounds in readings.items():
        cpu, redis, sent = (statistics.median(getattr(r, field) for r in rounds) for field in ("cpu", "redis", "sent"))
        acks = [ack for reading in rounds for ack in reading.acks]
        cuts = statistics.quantiles(acks, n=100, method="inclusive")
        store = f"{redis:.0f}" if redis else "-"
        print(f"{name:18}{cpu:11.0f}  {store:>13}  {sent:14.0f}  {cuts[49]:10.2f}  {cuts[98]:10.2f}  {len(acks):5}")
    print(f"groundwire over the passthrough: {ratio(readings['groundwire'], readings['passthrough'])}")
    if "rotel, gzip" in readings:
        print(f"groundwire over rotel, both gzip: {ratio(readings['groundwire, gzip'], readings['rotel, gzip'])}")


def compare(rounds, rotel):
    print(machine())
    with Phoenix() as phoenix, Servers() as servers:
        contenders = {"passthrough": start_passthrough(servers), "groundwire": servers.groundwire(phoenix.url)}
        if rotel:
            contenders["groundwire, gzip"] = servers.groundwire(phoenix.url, compression="gzip")
            contenders["rotel, gzip"] = start_rotel(servers, rotel, phoenix)
        for size, count in LOADS.items():
            readings = defaultdict(list)
            for counted in [False] + [True] * rounds:  # the first round warms up
                spans = [span for _ in range(count // SPANS_A_RUN) for span in agent_run()[0]]
                requests = [request(spans[i : i + size]) for i in range(0, count, size)]
                span_ids = [span.span_id for span in spans]
                for name, contender in contenders.items():
                    reading = measure(contender, requests, span_ids, None if name == "passthrough" else phoenix)
                    if counted:
                        readings[name].append(reading)
            report(size, readings)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 21), metavar="1..20")
    parser.add_argument("--rotel", type=Path, metavar="VENV", help="a virtual environment with rotel, from PyPI")
    parser.add_argument("--passthrough", nargs="+", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.passthrough:
        asyncio.run(passthrough(*options.passthrough))
    else:
        compare(options.rounds, options.rotel)


if __name__ == "__main__":
    main()
