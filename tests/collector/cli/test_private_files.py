"""Files with evidence in them are for their owner only."""

import os
import stat
from contextlib import closing
from pathlib import Path

import pytest

from collector.recordings import files
from collector.recordings.spool import Spool
from support.servers import cli
from support.spans import CHAIN, GRAPH, request, tool


@pytest.fixture(autouse=True)
def open_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_what_export_save_and_reconcile_write(sidecar, session, tmp_path):
    sidecar.send(tool(session=session))
    sidecar.http.post("/v1/reconcile", json={"session_id": session, "answer": GRAPH, "flushed": True})
    url = ("--url", str(sidecar.http.base_url))
    cli("export", session, "-o", tmp_path / "run.jsonl", *url)
    cli("save", session, tmp_path / "case", *url)
    cli("reconcile", tmp_path / "run.jsonl", tmp_path / "case/answer.json", "-o", tmp_path / "true.json")
    assert [mode(path) for path in tmp_path.rglob("*") if path.is_file()] == [0o600] * 5


def test_a_new_file_is_private_before_its_mode_is_set(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fchmod", lambda *_: None)
    files.write(tmp_path / "new", "evidence")
    assert mode(tmp_path / "new") == 0o600


def test_a_replaced_file_becomes_private(tmp_path):
    (path := tmp_path / "old").write_text("something longer")
    files.write(path, "evidence")
    assert (mode(path), path.read_text()) == (0o600, "evidence")


def test_a_pipe_is_written_to_and_keeps_its_mode(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe", 0o644)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reading:
        files.write(pipe, "evidence")
        assert (reading.read(), mode(pipe)) == (b"evidence", 0o644)


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="finds a file that has no name through /proc")
def test_the_spool_of_a_scan():
    with closing(Spool()) as spool:
        spool.add(CHAIN.read(request(*(tool(result="x " * 100_000) for _ in range(30))), {})[0])
        held = [one for one in Path("/proc/self/fd").iterdir() if one.exists() and "etilqs" in str(one.readlink())]
        assert {mode(one) for one in held} == {0o600}
