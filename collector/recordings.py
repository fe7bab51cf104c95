"""Recorded spans in a file: OTLP/JSON as lines, one object or an array, in gzip or not."""

from __future__ import annotations

import gzip
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from collector import otlp
from collector.chain import Chain
from groundwire.plugin import Facts
from processors import sessions
from processors.evidence.decoding import without_half_characters
from processors.trace import Trace

MAX_RECORDING = 1 << 30
_SPACE = re.compile(r"[\s\ufeff]*")


class BadFile(ValueError):
    """The message names the file and the cause."""


def read_text(path: Path, limit: int) -> str:
    try:
        with path.open("rb") as file:
            data = (gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file).read(limit + 1)
        if len(data) > limit:
            raise BadFile(f"{path}: it is over {limit >> 20} MiB")
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadFile(f"{path}: it is not UTF-8 text (byte {error.start}); save it as UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        raise BadFile(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def requests(path: Path) -> Iterator[otlp.Request]:
    text, decoder, position = without_half_characters(read_text(path, MAX_RECORDING)), json.JSONDecoder(), 0
    while (start := _SPACE.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        try:
            document, position = decoder.raw_decode(text, start)
            for one in document if isinstance(document, list) else [document]:
                yield otlp.from_document(one)
        except json.JSONDecodeError as error:
            raise BadFile(f"{path}: line {error.lineno}, column {error.colno}: not OTLP/JSON: {error.msg}") from None
        except (ValueError, RecursionError) as error:
            raise BadFile(f"{path}: line {text.count(chr(10), 0, start) + 1}: {error}") from None


class Recording:
    def __init__(self, path: Path, chain: Chain) -> None:
        facts: dict[str, dict[str, Facts]] = defaultdict(dict)
        self.skipped = 0
        """Spans without valid ids."""
        self.whole = True
        for request in requests(path):
            parts, invalid = chain.read(request, {})
            self.skipped += invalid
            for part in parts:
                self.whole &= not part.damaged
                for span in part.facts:
                    facts[part.trace_id].setdefault(span.span_id, span)
        if not facts:
            why = (
                f"none of its {self.skipped} spans has a valid trace id and span id"
                if self.skipped
                else "it has no spans"
            )
            raise BadFile(f"{path}: {why}; expected OTLP/JSON with `resourceSpans`")
        self.whole &= not self.skipped
        self.sessions: dict[str, list[Trace]] = {}
        for trace in (Trace(id, spans.values()) for id, spans in facts.items()):
            self.sessions.setdefault(sessions.declared(trace) or sessions.guess(trace), []).append(trace)
        self._path = path

    def traces(self, session: str | None = None) -> list[Trace]:
        """Of one session, or all."""
        if session is not None and session not in self.sessions:
            raise BadFile(f"{self._path}: it has no session {session!r}, only {', '.join(list(self.sessions)[:10])}")
        return [trace for id, traces in self.sessions.items() if session in (None, id) for trace in traces]
