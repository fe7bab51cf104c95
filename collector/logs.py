"""One line an event, as text or JSON."""

from __future__ import annotations

import json
import logging
import time
from datetime import UTC, datetime
from urllib.parse import urlsplit

from collector.config import sections


def configure(settings: sections.Logs) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(settings.encoding == "json"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("collector").setLevel(settings.level.upper())


def printable(text: str) -> str:
    """Other people's text, unable to forge a log line or drive a terminal."""
    return (
        text
        if text.isprintable()
        else "".join(c if c.isprintable() or c in "\xa0\u202f" else repr(c)[1:-1] for c in text)
    )


def without_secrets(url: str, path: bool = True) -> str:
    """Without its user, password and query; and without its path where that may be a secret too, as a webhook's is."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path if path else ''}"


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        when = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        level, message = record.levelname.lower(), record.getMessage()
        stack = self.formatException(record.exc_info) if record.exc_info else None
        if self._as_json:
            fields = {"time": when, "level": level, "logger": record.name, "message": message, "exception": stack}
            return json.dumps({k: v for k, v in (fields | getattr(record, "fields", {})).items() if v is not None})
        lines = [f"{when} {level:<7} {message}", *(f"    {line}" for line in (stack or "").splitlines())]
        return "\n".join(map(printable, lines))


class Outage:
    """Logs that something failed once, and that it works again once."""

    def __init__(self, log: logging.Logger, subject: str, consequence: str) -> None:
        self._log, self._subject, self._consequence = log, subject, consequence
        self._failed_at: float | None = None

    def failed(self, reason: str) -> None:
        if self._failed_at is None:
            fields = {"event": "outage", "subject": self._subject, "reason": reason}
            self._log.warning(
                "%s is unavailable (%s). %s", self._subject, reason, self._consequence, extra={"fields": fields}
            )
        self._failed_at = time.monotonic()

    def worked(self) -> None:
        """A second without failure ends an outage: a full Redis answers reads between the writes that it refuses."""
        if self._failed_at is not None and time.monotonic() - self._failed_at > 1:
            self._failed_at = None
            self._log.info(
                "%s is back.", self._subject, extra={"fields": {"event": "recovery", "subject": self._subject}}
            )
