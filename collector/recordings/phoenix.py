"""Reads a project's spans back out of Phoenix, and annotates its sessions.

Phoenix keeps no resource, scope or count of dropped attributes, and takes some JSON attributes apart.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import httpx
from opentelemetry.proto.trace.v1.trace_pb2 import Span, Status

from collector import otlp
from collector.logs import without_secrets
from groundwire import GroundwireError
from groundwire._http import is_loopback, segment
from processors.spans.times import nanoseconds

_PAGE = 200
_ATTRIBUTE_LIMIT = 128
"""The SDKs' default. A span with this many has probably lost some."""
_TAKEN_APART = re.compile(r"(metadata|.*\.document\.metadata)\.(.+)")


class Phoenix:
    def __init__(self, url: str, project: str, key: str | None) -> None:
        self._url, self._project = url.strip().rstrip("/").removesuffix("/v1/traces"), project
        headers = {b"authorization": f"Bearer {key.strip()}".encode()} if key else {}
        self._client = httpx.Client(headers=headers, timeout=120, trust_env=not is_loopback(self._url))

    def pages(self, **filters: Any) -> Iterator[otlp.Request]:
        query: dict[str, Any] = {"limit": _PAGE, **filters}
        while True:
            page = self._call("GET", f"/v1/projects/{segment(self._project)}/spans", params=query)
            if page is None:
                raise GroundwireError(f"{without_secrets(self._url)} has no project {self._project!r}")
            request = otlp.Request()
            request.resource_spans.add().scope_spans.add().spans.extend(map(_span, page["data"]))
            yield request
            if not page.get("next_cursor"):
                return
            query["cursor"] = page["next_cursor"]

    def trace_ids(self, session: str) -> list[str] | None:
        """None if Phoenix does not know this session."""
        found = self._call("GET", f"/v1/sessions/{segment(session)}")
        return found and [trace["trace_id"] for trace in found["data"]["traces"]]

    def annotate(self, session: str, trace_id: str, annotation: dict[str, Any]) -> None:
        """The session or, where Phoenix has none, the trace."""
        for kind, id in (("session", session), ("trace", trace_id)):
            body = {"data": [annotation | {f"{kind}_id": id}]}
            if self._call("POST", f"/v1/{kind}_annotations", params={"sync": True}, json=body) is not None:
                return

    def _call(self, method: str, path: str, **request: Any) -> Any:
        """None for 404."""
        where = f"Phoenix at {without_secrets(self._url)}"
        try:
            reply = self._client.request(method, self._url + path, **request)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise GroundwireError(f"cannot reach {where}: {error}") from None
        if reply.status_code == httpx.codes.NOT_FOUND:
            return None
        if not reply.is_success or "json" not in reply.headers.get("content-type", ""):
            hint = "set PHOENIX_API_KEY" if reply.status_code in (401, 403) else "is that its address?"
            raise GroundwireError(f"{where} answered {reply.status_code} with no data; {hint}")
        return reply.json()


def _span(row: dict[str, Any]) -> Span:
    span = Span(
        trace_id=_id(row["context"]["trace_id"]),
        span_id=_id(row["context"]["span_id"]),
        parent_span_id=_id(row.get("parent_id") or ""),
        name=row["name"],
        start_time_unix_nano=nanoseconds(datetime.fromisoformat(row["start_time"])),
        end_time_unix_nano=nanoseconds(datetime.fromisoformat(row["end_time"])),
        attributes=_attributes({"openinference.span.kind": row["span_kind"], **row["attributes"]}),
        dropped_attributes_count=int(sum(not _TAKEN_APART.match(k) for k in row["attributes"]) + 2 >= _ATTRIBUTE_LIMIT),
    )
    code = {"OK": Status.STATUS_CODE_OK, "ERROR": Status.STATUS_CODE_ERROR}.get(
        row["status_code"], Status.STATUS_CODE_UNSET
    )
    span.status.CopyFrom(Status(code=code, message=row.get("status_message") or ""))
    for event in row.get("events", ()):
        span.events.add(name=event["name"], attributes=_attributes(event["attributes"]))
    return span


def _id(text: str) -> bytes:
    """Phoenix's own API takes any text for an id. Such a span is skipped."""
    return bytes.fromhex(text) if re.fullmatch(r"(?:[0-9a-fA-F]{2})*", text) else b""


def _attributes(values: dict[str, Any]) -> list[Any]:
    joined: dict[str, Any] = {}
    for key, value in values.items():
        if found := _TAKEN_APART.fullmatch(key):
            joined.setdefault(found[1], {})[found[2]] = value
        else:
            joined[key] = value
    return otlp.attributes(
        {
            key: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            for key, value in joined.items()
        }
    )
