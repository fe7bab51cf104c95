"""Checks an answer with a reader too: the one that the environment names, or a reading that came with the data."""

import json
import statistics

from groundwire._wire import ReconcileRequest
from processors.profiles import Profile
from processors.reading import replies
from processors.reconcile import judge

reader = None
"""The `OfflineReader`, if `--reader` was given."""
readings = []


def verdict(answer, traces, given=(), recorded=None):
    run = (ReconcileRequest(session_id="s", answer=answer, given=list(given)), traces, Profile(), True, "flushed")
    if recorded is not None:
        return judge(*run, reading=replies.parse(json.dumps({"faults": recorded}), "recorded")).reply
    judged = judge(*run, reader_tokens=reader.settings.max_tokens if reader else 0)
    if question := judged.question:
        reading = reader.start(question).result()
        judged = judged.unchanged_by(reading) or judge(*run, reading=reading)
        readings.append((judged.reply, getattr(question, "tokens", 0)))
    return judged.reply


def summary():
    """Of the readings since the last summary."""
    found, readings[:] = list(readings), []
    statuses = [one.reader.status for one, _ in found]
    counts = ", ".join(f"{statuses.count(word)} {word}" for word in ("read", "skipped", "failed"))
    kept = sum(finding.by == "reader" for one, _ in found for finding in one.findings)
    discarded = sum(one.reader.discarded for one, _ in found)
    median = statistics.median(tokens for _, tokens in found)
    return f"{counts}; {kept} proposals kept, {discarded} discarded; median {median:.0f} prompt tokens, as estimated"
