"""Calls to the sidecar's API."""

from __future__ import annotations

import json
import os
import re
from functools import lru_cache
from typing import Any
from urllib.parse import quote, urlsplit

import httpx

from groundwire._errors import Away, GroundwireError, Problem


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    return host in ("localhost", "::1") or re.fullmatch(r"127(?:\.\d+){3}", host) is not None


def segment(text: str) -> str:
    """`text` as one segment of a URL's path, whatever it holds."""
    return quote(text, safe="").replace(".", "%2E")


@lru_cache(maxsize=32)
def _connections(url: str, process: int) -> httpx.Client:
    """One pool for each sidecar, shared by all threads. A forked process must not use its parent's sockets."""
    return httpx.Client(
        trust_env=not is_loopback(url),  # a proxy cannot reach this machine's loopback
        verify=url.startswith("https"),  # loading the CA bundle takes longer than a call
        # The sidecar closes a connection that has idled for two minutes, so the pool drops it before then.
        limits=httpx.Limits(max_connections=None, max_keepalive_connections=20, keepalive_expiry=30),
    )


class Api:
    def __init__(self, url: str | None = None, token: str | None = None, timeout: float = 60) -> None:
        url = url or os.environ.get("GROUNDWIRE_URL") or os.environ.get("GROUNDWIRE_HTTP") or "127.0.0.1:4318"
        self.url = (url if "://" in url else f"http://{url}").rstrip("/")
        self.timeout = timeout
        token = token or os.environ.get("GROUNDWIRE_TOKEN")
        self._headers = {"content-type": "application/json"} | ({"authorization": f"Bearer {token}"} if token else {})

    def call(self, method: str, path: str, body: Any = None, *, timeout: float = 0, **query: Any) -> Any:
        """The reply's JSON. Anything but success raises."""
        timeout = timeout or self.timeout
        try:
            reply = _connections(self.url, os.getpid()).request(
                method,
                self.url + path,
                params={name: value for name, value in query.items() if value is not None},
                content=body if body is None or isinstance(body, bytes) else json.dumps(body),
                headers=self._headers | {"groundwire-timeout": f"{timeout:.3f}"},
                timeout=timeout,
            )
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Away(f"cannot reach Groundwire at {self.url}: {error}") from error
        if reply.status_code == httpx.codes.NO_CONTENT:
            return None
        if "json" not in reply.headers.get("content-type", ""):
            failure = Away if reply.is_server_error else GroundwireError  # as a proxy answers for a server that is down
            raise failure(f"{self.url} answered {reply.status_code} with no JSON. Is that Groundwire?")
        if reply.is_success:
            return reply.json()
        raise Problem({"status": reply.status_code} | reply.json())

    def find(self, path: str) -> Any:
        """The reply to a GET, or None for 404."""
        try:
            return self.call("GET", path)
        except Problem as problem:
            if problem.members["status"] != 404:
                raise
        return None
