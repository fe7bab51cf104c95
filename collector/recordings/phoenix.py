"""Reads a project's spans back out of Phoenix, and annotates its sessions."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import httpx

from collector import otlp
from collector.logs import without_secrets
from collector.recordings.phoenix_spans import needs_tree, restored
from groundwire import GroundwireError
from groundwire._http import is_loopback, segment
from processors.release.survey import Annotated

_PAGE = 200
_AT_ONCE = 40
"""Ids in one query."""
_DIGEST = "groundwire_digest"
"""The member of an annotation's metadata by which a later scan knows that nobody has edited it."""


class Phoenix:
    def __init__(self, url: str, project: str, key: str | None) -> None:
        self._url, self.name = url.strip().rstrip("/").removesuffix("/v1/traces"), project
        self.address = without_secrets(self._url)
        self._where = f"Phoenix at {self.address}"
        headers = {b"authorization": f"Bearer {key.strip()}".encode()} if key else {}
        self._client = httpx.Client(headers=headers, timeout=120, trust_env=not is_loopback(self._url))

    def pages(self, **filters: Any) -> Iterator[otlp.Request]:
        query: dict[str, Any] = {"limit": _PAGE, **filters}
        while True:
            page = self._project and self._call("GET", f"/v1/projects/{self._project}/spans", params=query)
            if not page:
                raise GroundwireError(f"{self.address} has no project {self.name!r}")
            trees = self._trees([row["id"] for row in page["data"] if needs_tree(row)])
            request = otlp.Request()
            request.resource_spans.add().scope_spans.extend(restored(row, trees.get(row["id"])) for row in page["data"])
            yield request
            if not page.get("next_cursor"):
                return
            query["cursor"] = page["next_cursor"]

    def traces(self, ids: Sequence[str]) -> Iterator[otlp.Request]:
        """All of their spans, however old."""
        return (page for some in _batches(ids) for page in self.pages(trace_id=some))

    def trace_ids(self, session: str) -> list[str]:
        found = self._session(session)
        return [trace["trace_id"] for trace in found["traces"]] if found else []

    def link(self, kind: str, id: str) -> str:
        """To a `session` or a `trace`, with no credential. Phoenix finds the project itself."""
        return f"{self.address}/redirects/{kind}s/{segment(id)}"

    def annotate(self, session: str, trace_id: str, annotation: dict[str, Any]) -> tuple[Annotated, dict[str, Any]]:
        """Annotates the session or, where Phoenix has none, the trace. Also returns what the note says, and its place."""
        if found := self._session(session):  # which belongs to the project that named it first
            kind, id, project = "session", found["session_id"], segment(found["project_id"])
        else:
            kind, id, project = "trace", trace_id, self._project or ""
        note = {"on": kind, "id": id, "link": self.link(kind, id), "name": annotation["name"], **annotation["result"]}
        return self._write(project, kind, id, annotation), note

    def _write(self, project: str, kind: str, id: str, annotation: dict[str, Any]) -> Annotated:
        """Only a scan's own, unedited work is replaced."""
        query = {f"{kind}_ids": id, "identifier": annotation["identifier"], "limit": 10_000}
        listed = self._call("GET", f"/v1/projects/{project}/{kind}_annotations", params=query)
        if listed is None:
            return "not_found"
        earlier = [one for one in listed["data"] if one["name"] == annotation["name"] or _DIGEST in _metadata(one)]
        if any(_digest(one) == _digest(annotation) for one in earlier):
            return "unchanged"
        if any(one["source"] != "API" or _metadata(one) != {_DIGEST: _digest(one)} for one in earlier):
            return "edited"
        body = {"data": [annotation | {f"{kind}_id": id, "metadata": {_DIGEST: _digest(annotation)}}]}
        if self._call("POST", f"/v1/{kind}_annotations", params={"sync": True}, json=body) is None:
            return "not_found"
        return "updated" if earlier else "written"

    @cached_property
    def _project(self) -> str | None:
        return self._segment(self.name, "getProjectByName(name: $name)")

    def _session(self, session: str) -> Any:
        """None if Phoenix does not know this session. It strips the ids that it is sent."""
        known_as = self._segment(session.strip(), "getProjectSessionById(sessionId: $name)")
        found = self._call("GET", f"/v1/sessions/{known_as}") if known_as else None
        return found and found["data"]

    def _segment(self, name: str, lookup: str) -> str | None:
        """Phoenix's routes take no `/` in a name, even escaped, but they take its own id for the same thing."""
        if "/" not in name:
            return segment(name)
        found = self._graphql(f"query($name: String!) {{ found: {lookup} {{ id }} }}", name=name)["found"]
        return segment(found["id"]) if found else None

    def _trees(self, ids: Sequence[str]) -> dict[str, Any]:
        """Spans' attributes as they are stored, by Phoenix's id for the span."""
        trees = {}
        for some in _batches(ids):
            fields = (
                f"s{n}: node(id: {json.dumps(id)}) {{ id ... on Span {{ attributes }} }}" for n, id in enumerate(some)
            )
            for node in self._graphql(f"{{ {' '.join(fields)} }}").values():
                trees[node["id"]] = json.loads(node["attributes"])
        return trees

    def _graphql(self, query: str, **variables: str) -> Any:
        reply = self._call("POST", "/graphql", json={"query": query, "variables": variables})
        if not reply or reply.get("errors"):
            why = reply["errors"][0]["message"] if reply else "it has no /graphql"
            raise GroundwireError(f"{self._where} did not answer a query: {why}")
        return reply["data"]

    def _call(self, method: str, path: str, **request: Any) -> Any:
        """None for 404."""
        try:
            reply = self._client.request(method, self._url + path, **request)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise GroundwireError(f"cannot reach {self._where}: {error}") from None
        if reply.status_code == httpx.codes.NOT_FOUND:
            return None
        if not reply.is_success or "json" not in reply.headers.get("content-type", ""):
            hint = "set PHOENIX_API_KEY" if reply.status_code in (401, 403) else "is that its address?"
            raise GroundwireError(f"{self._where} answered {reply.status_code} with no data; {hint}")
        return reply.json()


def _batches(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (ids[first : first + _AT_ONCE] for first in range(0, len(ids), _AT_ONCE))


def _metadata(annotation: dict[str, Any]) -> dict[str, Any]:
    return annotation.get("metadata") or {}


def _digest(annotation: dict[str, Any]) -> str:
    """Of all that a person can edit. Phoenix strips a label and an explanation, and stores a score as a float."""
    result = annotation.get("result") or {}
    score = None if result.get("score") is None else float(result["score"])
    texts = [(result.get(name) or "").strip() for name in ("label", "explanation")]
    return hashlib.sha256(
        json.dumps([annotation["name"], annotation["annotator_kind"], score, *texts]).encode()
    ).hexdigest()[:16]
