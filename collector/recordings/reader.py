"""Recorded spans in a file: OTLP/JSON as lines, one object or an array, in gzip or not; or chats."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from collector import otlp
from collector.config.loading import explain
from collector.ingest.chain import Chain, Part
from collector.otlp.signals import LOGS, TRACES
from collector.reader.offline import OfflineReader
from collector.recordings import pieces
from collector.recordings.chats import Chats, is_of_a_chat
from collector.recordings.cursor import BadJson
from collector.recordings.files import BadFile, read_chunks
from groundwire._wire import ReconcileRequest, SessionId, Verdict
from groundwire.plugin import Attributes, Facts
from processors.gateway.state import State
from processors.profiles import Profile
from processors.reading.question import Question
from processors.reading.replies import Reading
from processors.reconcile import judge
from processors.runs.events import Event, Reconciled
from processors.spans import sessions
from processors.spans.heard import Heard
from processors.spans.trace import Trace
from processors.spans.transcripts import BadChat

MEMBER = pieces.MEMBER


class Exported(BaseModel):
    """What an export has besides its spans."""

    format: Literal[1] = 1
    session_id: SessionId
    complete: bool = True
    events: list[Annotated[Event, Field(discriminator="kind")]] = []
    state: State | None = None


def documents(text: str | Iterable[str], chats: Chats | None = None) -> Iterator[tuple[Any, Exported | None]]:
    """Each request of spans or logs in a recording, with the `groundwire` member if it is an export. Raises `Malformed`.

    From chunks of text, a large request comes as several small ones. With `chats`, each chat comes as a `Part`.
    """
    line = 1
    try:
        for line, one in pieces.requests([text] if isinstance(text, str) else text):
            if one is pieces.END_OF_ARRAY or (chats and is_of_a_chat(one)):
                ended = () if not chats else chats.end() if one is pieces.END_OF_ARRAY else chats.add(line, one)
                yield from ((part, None) for part in ended)
                continue
            own = one.pop(MEMBER, None) if isinstance(one, dict) else None
            signal = LOGS if isinstance(one, dict) and "resourceLogs" in one else TRACES
            yield otlp.from_document(one, signal), None if own is None else Exported.model_validate(own)
        yield from ((part, None) for part in (chats.end() if chats else ()))
    except (BadJson, BadChat) as error:
        raise otlp.Malformed(str(error)) from None
    except ValidationError as error:
        raise otlp.Malformed(f"not an export that this version reads: {explain(error.errors(), MEMBER)}") from None
    except (otlp.Malformed, RecursionError) as error:
        raise otlp.Malformed(f"line {line}: {error}") from None


def read_spans(request: otlp.Request, chain: Chain) -> tuple[list[Part], int]:
    """As `Chain.read`, and a trace is damaged if one of its spans has no valid id."""
    found, invalid = chain.read(request, {})
    if invalid:
        kept = Counter({part.trace_id: len(part.facts) for part in found})
        lost = Counter(span.trace_id.hex() for span in otlp.spans(request)) - kept
        found += [Part(id, Attributes(()), damaged=True) for id in lost]
    return found, invalid


def parts(
    source: Path | str, chain: Chain, name: str = "", short_name: str = ""
) -> Iterator[tuple[list[Part], int, Exported | None]]:
    """For each request of a file, or of the text of one: what `read_spans` gives, and its `groundwire` member.

    A chat with no id is named after `short_name`, which is by default the file's name.
    """
    name, is_empty = str(source) if isinstance(source, Path) else name, True
    try:
        text = read_chunks(source) if isinstance(source, Path) else source
        for request, export in documents(text, Chats(short_name or Path(name).name, chain)):
            if isinstance(request, otlp.Request):
                found = read_spans(request, chain)
            else:
                found = [request] if isinstance(request, Part) else chain.read_logs(request, {}), 0
            is_empty &= not (any(found) or export)
            yield *found, export
    except otlp.Malformed as error:
        raise BadFile(f"{name}: {error}") from None
    except OSError as error:
        raise BadFile(f"{name}: cannot write a temporary file, in $TMPDIR: {error.strerror}") from None
    if is_empty:
        raise BadFile(f"{name}: it has no spans; expected OTLP/JSON with `resourceSpans`, or chats with `messages`")


class Recording:
    def __init__(self, source: Path | str, chain: Chain, name: str = "the recording") -> None:
        """From a file, or from the text of one."""
        self._name = source if isinstance(source, Path) else name
        self.exports: dict[str, Exported] = {}
        self.skipped = 0
        """Spans without valid ids."""
        self.whole = True
        facts, logged = defaultdict[str, dict[str, Facts]](dict), defaultdict[str, list[Heard]](list)
        speakers: dict[str, Part] = {}
        for found, invalid, export in parts(source, chain, name):
            self.skipped += invalid
            self.whole &= not (invalid or any(part.damaged for part in found)) and (not export or export.complete)
            self.exports |= {export.session_id: export} if export else {}
            for part in found:
                speakers[part.trace_id] = max(speakers.get(part.trace_id, part), part, key=lambda one: one.spoke)
                for span in part.facts:
                    facts[part.trace_id].setdefault(span.span_id, span)
                logged[part.trace_id] += [] if part.facts else part.heard
        self.sessions: dict[str, list[Trace]] = {id: [] for id in self.exports}
        for trace in (
            Trace(id, spans.values(), logged[id], speakers[id].origin().service) for id, spans in facts.items()
        ):
            self.sessions.setdefault(sessions.declared(trace) or sessions.guess(trace), []).append(trace)

    def traces(self, session: str | None = None) -> list[Trace]:
        """Of one session, or all."""
        if session is not None and session not in self.sessions:
            raise BadFile(f"{self._name}: it has no session {session!r}, only {', '.join(list(self.sessions)[:10])}")
        return [trace for id, traces in self.sessions.items() if session in (None, id) for trace in traces]

    def state(self, session: str | None = None) -> State | None:
        """The shared state that an export has, of this session or of the only one."""
        export = self.exports.get(session or (next(iter(self.sessions)) if len(self.sessions) == 1 else ""))
        return export.state if export else None

    def reconcile(
        self,
        request: ReconcileRequest,
        profile: Profile,
        session: str | None = None,
        reader: OfflineReader | None = None,
    ) -> Verdict:
        """An export's reading of the same answer stands, unless a reader is set up and would be asked something else."""
        check = partial(judge, request, self.traces(session), profile, self.whole, "flushed", self.state(session))
        judged = check(reader_tokens=reader.settings.max_tokens if reader else 0)
        reading = self._stored_reading(judged.asked.submitted, session) if request.read else None
        if reader and (question := judged.question):
            asked = (question.digest, reader.settings.model) if isinstance(question, Question) else None
            is_known = reading and (reading.question, reading.model) == asked
            reading = reading if is_known else reader.start(question).result()
        return (judged.unchanged_by(reading) or check(reading=reading)).reply if reading else judged.reply

    def _stored_reading(self, answer: Any, session: str | None) -> Reading | None:
        events = (event for id, export in self.exports.items() if session in (None, id) for event in export.events)
        own = [one.reading for one in events if isinstance(one, Reconciled) and one.answer == answer]
        return next((one for one in reversed(own) if one and one.status == "read"), None)
