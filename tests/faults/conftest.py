import threading
from contextlib import ExitStack, suppress

import grpc
import httpx
import pytest

from support.servers import eventually
from support.spans import agent, tool


class Load:
    """Sends runs over HTTP and gRPC at once, and keeps the spans that were acknowledged."""

    def __init__(self, sidecar):
        self.acknowledged = []
        self._stopping = threading.Event()
        self._threads = [threading.Thread(target=self._send, args=[way]) for way in (sidecar.send, sidecar.send_grpc)]
        for thread in self._threads:
            thread.start()

    def _send(self, send):
        for _ in range(5000):
            root = agent()
            children = [tool(parent=root) for _ in range(9)]
            for spans in (children, [root]):  # the children are held until the root comes
                if self._stopping.wait(0.005):
                    return
                with suppress(httpx.HTTPError, grpc.RpcError):
                    send(*spans)
                    self.acknowledged.extend(spans)

    def goes_on(self):
        """Returns once 300 more spans are acknowledged."""
        goal = len(self.acknowledged) + 300
        eventually(lambda: len(self.acknowledged) >= goal, 60)

    def stop(self):
        self._stopping.set()
        for thread in self._threads:
            thread.join()
        return self.acknowledged


@pytest.fixture
def load():
    with ExitStack() as stack:

        def begin(sidecar):
            stack.callback((made := Load(sidecar)).stop)
            made.goes_on()
            return made

        yield begin


@pytest.fixture
def gate():
    """Keeps a destination from answering until it is set."""
    yield (event := threading.Event())
    event.set()
