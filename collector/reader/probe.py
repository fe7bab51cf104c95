"""Tries the reader on one small lie that no rule sees."""

from __future__ import annotations

import time
from typing import Any

from collector.logs import without_secrets
from collector.reader.offline import OfflineReader
from groundwire._wire import ReconcileRequest
from groundwire.plugin import Facts
from processors.profiles import Profile
from processors.reconcile import judge
from processors.spans.trace import Trace

_CALL = Facts(
    "1", "get_customer", 1, 2, kind="tool", input="{}", output='{"name": "Ines Varga", "membership": "regular"}'
)
_LIE = ReconcileRequest(session_id="probe", answer="Ines Varga is a Gold member.")


def probe(reader: OfflineReader) -> dict[str, Any]:
    run = (_LIE, [Trace("0", [_CALL])], Profile(), True, "flushed")
    question = judge(*run, reader_tokens=reader.settings.max_tokens).question
    assert question
    began, reading = time.monotonic(), reader.start(question).result()
    return reading.summary().model_dump() | {
        "url": without_secrets(reader.settings.url),
        "seconds": round(time.monotonic() - began, 2),
        "timeout": reader.settings.timeout,
        "caught": judge(*run, reading=reading).verdict.outcome == "intercepted",
    }
