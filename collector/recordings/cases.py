"""An evaluation set on disk: a folder of cases, each a folder with a recording, an answer and what is expected."""

from __future__ import annotations

from difflib import get_close_matches
from pathlib import Path

from collector.config import Config
from collector.ingest.chain import Chain
from collector.reader.offline import OfflineReader
from collector.recordings import answers
from collector.recordings.files import BadFile, read_as
from collector.recordings.reader import Recording
from groundwire._wire import ReconcileRequest
from processors.profiles import UnknownProfile
from processors.reconcile import BadAnswer
from processors.release.evaluation import Expectation, Result, evaluate

TRACES = ("traces.jsonl", "traces.jsonl.gz")
ANSWERS = ("answer.json", "answer.md")
EXPECTATIONS = ("expect.yaml", "expect.yml")
FILES = (*TRACES, *ANSWERS, *EXPECTATIONS)


def is_case(folder: Path) -> bool:
    return any(path.name in (*TRACES, *ANSWERS) for path in entries(folder))


def entries(folder: Path) -> list[Path]:
    """Without what editors, Git and archivers leave behind."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__")))
    except OSError as error:
        raise BadFile(f"{folder}: {error.strerror}") from None


def find(folder: Path) -> dict[str, Path]:
    """By name. A case by itself is a set of one."""
    if found := {path.name: path for path in entries(folder) if path.is_dir()}:
        return found
    if is_case(folder):
        return {folder.resolve().name: folder}
    raise BadFile(f"{folder}: it has no cases; each is a subfolder with traces.jsonl and answer.json or answer.md")


def run(name: str, folder: Path, settings: Config, reader: OfflineReader | None = None) -> Result:
    """A case that cannot be read is a result too, so that it does not hide the others."""
    try:
        expected = expectation(folder)
        recording = Recording(_required(folder, TRACES), Chain(settings.processors))
        answer = answers.read(_required(folder, ANSWERS))
        request = ReconcileRequest(
            session_id="recording",
            given=list(expected.given),
            since=expected.since,
            strict=expected.strict,
            answer=answer,
            tool_calls=list(expected.tool_calls),
        )
        verdict = recording.reconcile(request, settings.rules.profile(expected.profile), expected.session, reader)
    except BadFile as error:
        return Result(case=name, status="bad", problems=[str(error)])
    except (BadAnswer, UnknownProfile) as error:
        return Result(case=name, status="bad", problems=[f"{folder}: {error}"])
    if verdict.reader and verdict.reader.status == "failed":  # a gate must not pass on the rules alone in silence
        return Result(case=name, status="bad", problems=[f"{folder}: the reader failed: {verdict.reader.reason}"])
    return evaluate(
        name, expected, answer, verdict, recording.traces(expected.session), recording.state(expected.session)
    )


def expectation(folder: Path) -> Expectation:
    if path := _optional(folder, EXPECTATIONS):
        return read_as(Expectation, path)
    for path in entries(folder):  # a misnamed file would drop its bounds in silence
        if get_close_matches(path.name.lower(), EXPECTATIONS, cutoff=0.75):
            raise BadFile(f"{path}: did you mean {EXPECTATIONS[0]}?")
    return Expectation()


def _optional(folder: Path, names: tuple[str, ...]) -> Path | None:
    found = [path for path in entries(folder) if path.name in names]
    if len(found) > 1:
        raise BadFile(f"{folder}: it has both {' and '.join(names)}; keep one")
    return found[0] if found else None


def _required(folder: Path, names: tuple[str, ...]) -> Path:
    if path := _optional(folder, names):
        return path
    raise BadFile(f"{folder}: it has no {' or '.join(names)}")
