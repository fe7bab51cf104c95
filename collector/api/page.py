"""The web page, and what it needs to know about this sidecar.

The files of `collector/web` are joined into one document that holds no data. So it can be the body of a 401 and ask
for the token itself, with no second route left open for its scripts.
"""

from __future__ import annotations

from base64 import b64encode
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from string import Template
from typing import Any

from starlette.responses import HTMLResponse

from collector.api.plumbing import Here, new_router
from collector.config import Config, sections
from collector.logs import without_secrets

router = new_router("page")

PATH = "/"

_FOLDER = Path(__file__).parents[1] / "web"
_STYLES = "colours.css base.css views.css reviews.css labels.css".split()
_SCRIPTS = [
    f"{name}.js"
    for name in """dom patch format api diff graph timeline record labels finding answer verdict decision review session
        search tools overview triage place app""".split()
]
"""They share one module's scope, in this order."""


def _joined(*names: str) -> str:
    return "\n".join((_FOLDER / name).read_text("utf-8") for name in names)


def _hashed(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


_STYLE, _SCRIPT = _joined(*_STYLES), _joined(*_SCRIPTS)
_DOCUMENT = Template(_joined("index.html")).substitute(style=_STYLE, script=_SCRIPT).encode()
_POLICY = {
    "default-src": "'none'",
    "script-src": _hashed(_SCRIPT),
    "style-src": _hashed(_STYLE),
    "connect-src": "'self'",
    "img-src": "data:",
    "base-uri": "'none'",
    "form-action": "'none'",
    "frame-ancestors": "'none'",
    "require-trusted-types-for": "'script'",  # no string can become markup
    "trusted-types": "'none'",
}
_HEADERS = {
    "content-security-policy": "; ".join(f"{name} {value}" for name, value in _POLICY.items()),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


def document(status: int = 200) -> HTMLResponse:
    return HTMLResponse(_DOCUMENT, status, _HEADERS)


@router.get(PATH, response_class=HTMLResponse)
async def get_page() -> HTMLResponse:
    """The web page."""
    return document()


@router.get("/v1/info")
async def get_info(sidecar: Here) -> dict[str, Any]:
    """This replica's version, the addresses that it takes OTLP on, and Phoenix's."""
    config = sidecar.config
    listeners = {"grpc": config.grpc, "http": config.http}
    return {
        "version": version("groundwire"),
        "phoenix_url": _phoenix_url(config),
        "otlp": {protocol: [str(one.endpoint) for one in some] for protocol, some in listeners.items()},
    }


def _phoenix_url(config: Config) -> str | None:
    """That of the first exporter with Phoenix in its id, without credentials."""
    for name, exporter in config.exporters.items():
        if isinstance(exporter, sections.AnnotationExporter | sections.HttpExporter) and "phoenix" in name:
            return without_secrets(exporter.public_url or exporter.endpoint).rstrip("/").removesuffix("/v1/traces")
    return None
