"""Real servers on loopback: the sidecar, Redis, and a destination that records what it is sent.

`Sidecar` and `cli` run in this process, which saves seconds of imports each time. `SidecarProcess` and `cli_process`
are for tests of signals, crashes, start-up, logs and the environment, and for replicas, which must share no memory.
"""

import asyncio
import gzip
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import AsyncExitStack
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest.mock import patch

import grpc
import httpx
import redis
import yaml
from typer.testing import CliRunner

from collector import otlp, server
from collector.cli import app, common
from collector.config.loading import PACKAGED, load
from collector.otlp.signals import TRACES
from support.spans import request

GROUNDWIRE = str(Path(sys.executable).with_name("groundwire"))
PROTOBUF = {"content-type": "application/x-protobuf"}
CLEAN_ENV = {k: v for k, v in os.environ.items() if not k.startswith(("GROUNDWIRE_", "REDIS_", "PHOENIX_", "OTEL_"))}

_given_out = set()


def free_port():
    """From below the range that the system gives to outgoing connections, so that none takes it meanwhile."""
    for port in range(12_000 + os.getpid() % 40 * 200, 22_000):
        with socket.socket() as probe:
            if port not in _given_out and probe.connect_ex(("127.0.0.1", port)):
                _given_out.add(port)
                return port
    raise AssertionError("no free port")


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.03)
    return result


def cli(*arguments, env=None):
    env = dict.fromkeys(os.environ) | CLEAN_ENV | {"COLUMNS": "160"} | (env or {})
    piped = {"_width": None, "_color_system": None}  # the consoles measured pytest's terminal on import
    with patch.multiple(common.out, **piped), patch.multiple(common.err, **piped):
        ended = CliRunner().invoke(app, [*map(str, arguments)], env=env, catch_exceptions=False, prog_name="groundwire")
    return subprocess.CompletedProcess(arguments, ended.exit_code, ended.stdout, ended.stderr)


def cli_process(*arguments, env=None):
    env = CLEAN_ENV | {"COLUMNS": "160"} | (env or {})
    command = [GROUNDWIRE, *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=240)


def merged(base, changes):
    both = {k: merged(base[k], v) for k, v in changes.items() if isinstance(v, dict) and isinstance(base.get(k), dict)}
    return base | changes | both


class Sink(ThreadingHTTPServer):
    """Takes what Phoenix takes. `answer` is given each request's headers and body, and returns the status, or a web page."""

    daemon_threads = True

    def __init__(self, tls=None, port=None):
        super().__init__(("127.0.0.1", port or free_port()), _SinkHandler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.answer = lambda headers, body: 200
        self.requests, self.posts, self.spans = [], [], {}
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def has(self, *spans):
        return all(span.span_id in self.spans for span in spans)

    def stamps(self, span):
        eventually(lambda: self.has(span))
        return [pair.value.string_value for pair in self.spans[span.span_id].attributes if pair.key == "session.id"]

    def handle_error(self, *_):
        """A sidecar that is killed leaves a broken connection."""

    def stop(self):
        self.shutdown()
        self.server_close()


class _SinkHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        body = gzip.decompress(body) if self.headers["content-encoding"] == "gzip" else body
        status = self.server.answer(self.headers, body)
        if status == 200 and self.path == "/v1/traces":
            taken = otlp.Request.FromString(body)
            self.server.requests.append((self.headers, taken))
            self.server.spans.update({span.span_id: span for span in otlp.spans(taken)})
        elif status == 200:
            self.server.posts.append((self.path, json.loads(body)))
        status, page = (200, status) if isinstance(status, str) else (status, "")
        self.send_response(status)
        if page:
            self.send_header("content-type", "text/html")
        self.end_headers()
        self.wfile.write(page.encode())

    def log_message(self, *_):
        pass


class Redis:
    def __init__(self, folder, *arguments):
        folder.mkdir(exist_ok=True)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis(port=self.port, host="127.0.0.1", retry=None, protocol=2)
        settings = ["--bind", "127.0.0.1", "--port", self.port, "--dir", folder, "--appendonly", "yes", "--save", ""]
        self._command = ["redis-server", *map(str, [*settings, *arguments])]
        self.start()

    def start(self):
        self.process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        eventually(self._answers)

    def _answers(self):
        try:
            return self.client.ping()
        except redis.RedisError:
            return False

    def stop(self, number=signal.SIGKILL):
        self.process.send_signal(number)
        self.process.wait()


@cache
def _loop():
    """One for all sidecars, as gRPC's poller is made for one. Not uvloop, which would fork under the tests' threads."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


class Sidecar:
    """The service with the packaged config, and `config` laid over it. Only the config reads `env`.

    Watching waits an hour unless a test says otherwise, so that no verdict turns up in the middle of another test.
    """

    def __init__(self, folder, sink, config=None, client=None, **env):
        folder.mkdir(exist_ok=True)
        self.folder, self.sink = folder, sink
        self.grpc, address = f"127.0.0.1:{free_port()}", f"127.0.0.1:{free_port()}"
        self.url = f"{'https' if client and 'verify' in client else 'http'}://{address}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60, **{"verify": False} | (client or {}))
        ours = {"GROUNDWIRE_GRPC": self.grpc, "GROUNDWIRE_HTTP": address, "GROUNDWIRE_DATA": str(folder)}
        self.env = CLEAN_ENV | ours | {"PHOENIX_URL": sink.url} | env
        self.configure(merged({"extensions": {"watch": {"after": "1h"}}}, config or {}))
        self.start()

    def configure(self, config):
        (self.folder / "config.yaml").write_text(yaml.safe_dump(merged(yaml.safe_load(PACKAGED.read_text()), config)))

    def start(self):
        self._running = AsyncExitStack()
        self._wait(self._running.enter_async_context(server.running(load(self.folder / "config.yaml", self.env))))

    def stop(self):
        self._wait(self._running.aclose())

    def _wait(self, work):
        asyncio.run_coroutine_threadsafe(work, _loop()).result(60)

    def post_spans(self, *spans, resource=None, headers=None):
        body = request(*spans, resource=resource).SerializeToString()
        return self.http.post("/v1/traces", content=body, headers=PROTOBUF | (headers or {}))

    def send(self, *spans, **more):
        self.post_spans(*spans, **more).raise_for_status()

    def send_grpc(self, *spans, credentials=None, **options):
        plain = [("grpc.enable_http_proxy", 0)]
        opened = (
            grpc.secure_channel(self.grpc, credentials, plain)
            if credentials
            else grpc.insecure_channel(self.grpc, plain)
        )
        with opened as channel:
            return channel.unary_unary(TRACES.method)(request(*spans).SerializeToString(), timeout=30, **options)

    def get(self, path, **query):
        return self.http.get(path, params=query).raise_for_status().json()

    def post(self, path, **body):
        return self.http.post(path, json=body).raise_for_status().json()

    def reconcile(self, session, answer, **options):
        body = {"session_id": session, "text" if isinstance(answer, str) else "graph": answer, "flushed": True}
        return self.post("/v1/reconcile", **body | options)

    def answer(self, session, answer, **options):
        return self.post("/v1/reconcile", **{"session_id": session, "answer": answer, "flushed": True} | options)

    def cli(self, *arguments):
        return cli(*arguments, env={"GROUNDWIRE_URL": self.url})


class SidecarProcess(Sidecar):
    """`groundwire serve`."""

    @property
    def log(self):
        return (self.folder / "serve.log").read_text()

    def start(self):
        with (self.folder / "serve.log").open("ab") as log:
            command = [GROUNDWIRE, "serve", "--config", self.folder / "config.yaml"]
            self.process = subprocess.Popen(command, env=self.env, stdout=log, stderr=log)
        eventually(self._up, 60)

    def _up(self):
        assert self.process.poll() is None, self.log
        try:
            return self.http.get("/healthz").is_success
        except httpx.TransportError:
            return False

    def stop(self, number=signal.SIGKILL):
        self.process.send_signal(number)
        return self.process.wait(40)
