"""What ingest.py and soak.py share: the spans, servers on loopback, and readings of a process. Linux only."""

import json
import os
import random
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace

import grpc
import httpx
import yaml
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from collector import otlp
from collector.config.loading import PACKAGED
from collector.otlp.signals import TRACES

GRPC_OPTIONS = [("grpc.max_receive_message_length", -1), ("grpc.enable_http_proxy", 0)]
CLEAN_ENV = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("GROUNDWIRE_", "REDIS_", "PHOENIX_", "OTEL_", "ROTEL_"))
    and not name.upper().endswith("_PROXY")
}
SPANS_A_RUN = 20

RNG = random.Random(1)
WORDS = ["".join(RNG.choices("etaoinshrdlucmfw", k=RNG.randint(2, 9))) for _ in range(3000)]


def text(size):
    """About `size` bytes, new each time, so that gzip has no more to find than in prose."""
    return " ".join(RNG.choices(WORDS, k=size // 6))


def agent_run(session=None):
    """One trace, and the rows that its tools returned. Spans average 4 KB; only the root, sent last, has the session."""
    trace_id, root_id, spans, rows = RNG.randbytes(16), RNG.randbytes(8), [], []

    def add(kind, asked, answered, more=None):
        values = {"openinference.span.kind": kind, "input.value": asked, "output.value": answered, **(more or {})}
        now = time.time_ns()
        ids = {"span_id": root_id} if kind == "AGENT" else {"span_id": RNG.randbytes(8), "parent_span_id": root_id}
        times = {"start_time_unix_nano": now, "end_time_unix_nano": now + 1000}
        spans.append(Span(trace_id=trace_id, name=kind.lower(), attributes=otlp.attributes(values), **ids, **times))

    for step in range(7):
        prompt = {"llm.token_count.prompt": 900, "llm.token_count.completion": 120}
        for i in range(16):
            prompt[f"llm.input_messages.{i}.message.role"] = "assistant" if i % 2 else "user"
            prompt[f"llm.input_messages.{i}.message.content"] = text(170)
        add("LLM", text(2000), text(500), prompt)
        if step < 5:
            found = [{"url": f"https://example.org/{RNG.getrandbits(32)}", "excerpt": text(50)} for _ in range(20)]
            add("TOOL", text(100), json.dumps(found), {"tool.name": "search"})
            rows += found
        add("CHAIN", text(1000), text(800))
    add("AGENT", text(1000), text(800), {"session.id": session or trace_id.hex()})
    return spans, rows


def request(spans):
    made = otlp.Request()
    holder = made.resource_spans.add()
    holder.resource.attributes.extend(otlp.attributes({"service.name": "benchmark"}))
    holder.scope_spans.add().spans.extend(spans)
    return made.SerializeToString()


def family(pid):
    """A process and its descendants."""
    found = [pid]
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):  # the thread has ended
            found += [member for child in listing.read_text().split() for member in family(int(child))]
    return found


def cpu_seconds(pid):
    """From each process's CPU clock, as clock_getcpuclockid(3) names it: /proc counts only in steps of 10 ms."""
    return sum(time.clock_gettime(~member << 3 | 2) for member in family(pid))


def resident_mb(pid):
    try:
        return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    except OSError:  # an idle worker has ended
        return 0.0


def machine():
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    model = next((line.partition(": ")[2] for line in lines if line.startswith("model name")), os.uname().machine)
    return f"{model}, {os.cpu_count()} cores, Python {sys.version.split()[0]}, load {os.getloadavg()[0]:.1f}"


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        time.sleep(0.02)


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"127.0.0.1:{probe.getsockname()[1]}"


class Servers(ExitStack):
    """Starts processes in a temporary folder, and ends them on exit."""

    def __init__(self):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="groundwire-benchmark-")))

    def start(self, command, address, **env):
        """Returns the process's id, once it listens on `address`."""
        host, port = address.split(":")
        log = self.folder / f"{port}.log"
        with log.open("wb") as output:
            process = subprocess.Popen(command, env=CLEAN_ENV | env, stdout=output, stderr=output)
        self.callback(process.wait)
        self.callback(process.kill)

        def listens():
            if process.poll() is not None:
                sys.exit(f"{command[0]} did not start:\n{log.read_text()}")
            with socket.socket() as probe:
                return not probe.connect_ex((host, int(port)))

        wait_for(listens, command[0])
        return process.pid

    def exporter(self, address):
        """A function that sends one request over gRPC and waits for its acknowledgement."""
        export = self.enter_context(grpc.insecure_channel(address, GRPC_OPTIONS)).unary_unary(TRACES.method)
        return lambda body: export(body, timeout=30, wait_for_ready=True)

    def groundwire(self, phoenix_url, env=None, **exporter_settings):
        """`groundwire serve` with the packaged config, on a Redis of its own that syncs every write to disk."""
        store, grpc_at, http_at = free_address(), free_address(), free_address()
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", "", "--dir", folder]
        redis = self.start(["redis-server", "--bind", "127.0.0.1", "--port", store.split(":")[1], *durable], store)
        config = yaml.safe_load(PACKAGED.read_text())
        config["exporters"]["otlp_http/phoenix"] |= exporter_settings
        (folder / "config.yaml").write_text(yaml.safe_dump(config))
        pid = self.start(
            [Path(sys.executable).with_name("groundwire"), "serve", "--config", folder / "config.yaml"],
            http_at,
            GROUNDWIRE_GRPC=grpc_at,
            GROUNDWIRE_HTTP=http_at,
            REDIS_URL=f"redis://{store}",
            PHOENIX_URL=phoenix_url,
            **env or {},
        )
        api = self.enter_context(httpx.Client(base_url=f"http://{http_at}", trust_env=False, timeout=60))
        api.get("/readyz").raise_for_status()
        return SimpleNamespace(pid=pid, redis=redis, export=self.exporter(grpc_at), api=api)
