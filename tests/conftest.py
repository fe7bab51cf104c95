import os
import secrets
from contextlib import ExitStack
from functools import cache

import httpx
import pytest
from hypothesis import HealthCheck, settings

from collector.config import loading
from collector.local import phoenix as local_phoenix
from support.model import Model
from support.servers import Redis, Sidecar, SidecarProcess, Sink

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
os.environ.update(PHOENIX_TELEMETRY_ENABLED="false", LANGSMITH_TRACING="false", HF_HUB_DISABLE_TELEMETRY="1")
os.environ.update(OPENAI_AGENTS_DISABLE_TRACING="1")
loading.entry_points = cache(loading.entry_points)  # or each config would scan every installed package five times


class Started:
    """Starts servers, and ends them after the test."""

    def __init__(self, stack, folder):
        self._stack, self._folder = stack, folder

    def _kept(self, server):
        self._stack.callback(server.stop)
        return server

    def sink(self, **options):
        return self._kept(Sink(**options))

    def redis(self, *arguments):
        return self._kept(Redis(self._folder / secrets.token_hex(4), *arguments))

    def sidecar(self, config=None, sink=None, **more):
        return self._kept(Sidecar(self._folder / secrets.token_hex(4), sink or self.sink(), config, **more))

    def process(self, config=None, sink=None, **more):
        return self._kept(SidecarProcess(self._folder / secrets.token_hex(4), sink or self.sink(), config, **more))


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:
        yield Started(stack, tmp_path)


@pytest.fixture(scope="module")
def start_for_module(tmp_path_factory):
    with ExitStack() as stack:
        yield Started(stack, tmp_path_factory.mktemp("module"))


@pytest.fixture(scope="session")
def sidecar(tmp_path_factory):
    """One that tests share, on the embedded store."""
    with ExitStack() as stack:
        yield Started(stack, tmp_path_factory.mktemp("shared")).sidecar({"extensions": {"store": {"hold": "2s"}}})


@pytest.fixture(scope="module")
def phoenix(tmp_path_factory):
    """A client of a real Phoenix."""
    with (
        local_phoenix.running(tmp_path_factory.mktemp("phoenix"), 0) as url,
        httpx.Client(base_url=url, trust_env=False, timeout=60) as client,
    ):
        yield client


@pytest.fixture
def model():
    """Stands where a reader's model would."""
    yield (server := Model())
    server.stop()


@pytest.fixture
def session():
    return f"session-{secrets.token_hex(6)}"
