"""A local Phoenix for `--phoenix`, on ports that do not clash with ours."""

from __future__ import annotations

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

import httpx

from collector.errors import StartupError
from collector.local.children import tied

_OFFLINE = {"PHOENIX_TELEMETRY_ENABLED": "false", "PHOENIX_ALLOW_EXTERNAL_RESOURCES": "false"}

# Its gRPC server listens on every interface with no key, and only read-only mode has a switch for that.
_WITHOUT_GRPC = """
import functools, runpy
from phoenix.server.grpc_server import GrpcServer

made = GrpcServer.__init__
GrpcServer.__init__ = functools.wraps(made)(lambda *given, **named: made(*given, **named | {"disabled": True}))
runpy.run_module("phoenix.server.main", run_name="__main__")
"""


def free_port(preferred: int = 0) -> int:
    with suppress(OSError), socket.create_server(("127.0.0.1", preferred)) as probe:
        return int(probe.getsockname()[1])
    return free_port()


@contextmanager
def running(folder: Path, port: int = 6006) -> Iterator[str]:
    """Yields its URL once it answers, which takes 15 to 30 seconds. Its data and its log are in `folder`."""
    if find_spec("phoenix") is None or find_spec("phoenix.server") is None:
        raise StartupError("--phoenix needs the `phoenix` extra: in Groundwire's checkout, pip install '.[phoenix]'")
    folder.mkdir(parents=True, exist_ok=True)
    port, log = free_port(port), folder / "phoenix.log"
    url = f"http://127.0.0.1:{port}"
    ours = {
        "PHOENIX_HOST": "127.0.0.1",
        "PHOENIX_PORT": port,
        "PHOENIX_GRPC_PORT": free_port(),
        "PHOENIX_WORKING_DIR": folder,
    }
    env = _OFFLINE | os.environ | {name: str(value) for name, value in ours.items()}
    with log.open("wb") as output:
        command = tied([sys.executable, "-c", _WITHOUT_GRPC, "serve"])
        process = subprocess.Popen(
            command, env=env, stdin=subprocess.PIPE, stdout=output, stderr=output, start_new_session=True
        )
    with process:
        deadline = time.monotonic() + 180
        while not _answers(url):
            if process.poll() is not None or time.monotonic() > deadline:
                raise StartupError(f"Phoenix did not start. The end of {log}:\n{log.read_text()[-1500:]}")
            time.sleep(0.25)
        yield url


def _answers(url: str) -> bool:
    with suppress(httpx.HTTPError):
        return httpx.get(f"{url}/healthz", trust_env=False, verify=False).is_success
    return False
