"""Recordings are read a little at a time, and give what they would if they were read whole."""

import gzip
import json
import tracemalloc

import pytest

from collector import otlp
from collector.recordings import files, pieces
from collector.recordings.files import BadFile
from collector.recordings.reader import documents, parts
from support.spans import CHAIN, DATA

LINES = gzip.decompress((DATA / "recordings/llamaindex.otlp.jsonl.gz").read_bytes()).decode().splitlines()
REQUESTS = [json.loads(line) for line in LINES]
MERGED = {"resourceSpans": [part for one in REQUESTS for part in one["resourceSpans"]]}


def backwards(value):
    if isinstance(value, dict):
        return {key: backwards(value[key]) for key in reversed(value)}
    return list(map(backwards, value)) if isinstance(value, list) else value


def chunks(text, size):
    return (text[start : start + size] for start in range(0, len(text), size))


def placed(text):
    origins = [origin for request, _ in documents(text) for origin in request.resource_spans]
    return [(one.resource, scope.scope, span) for one in origins for scope in one.scope_spans for span in scope.spans]


@pytest.fixture
def small_pieces(monkeypatch):
    monkeypatch.setattr(pieces, "_WHOLE", 20)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + "\r\n\ufeff".join(LINES),
        json.dumps(REQUESTS, indent=1),
        json.dumps(MERGED),
        json.dumps(backwards(MERGED)),
    ],
    ids=["joined Windows files", "array", "one object", "resources and scopes last"],
)
def test_each_span_keeps_its_resource_and_scope(text, small_pieces):
    assert placed(chunks(text, 101)) == placed("\n".join(LINES)) != []


def test_a_chunk_may_end_anywhere(small_pieces):
    text = r'{"n": -12345.5e+10, "resourceSpans": [{"a": [true, null, -Infinity, "\ud83d\ude00 \\ \ud83d"]}], "m": 1234567}'
    [(_, whole)] = pieces.requests([text])
    assert whole["resourceSpans"][0]["a"][3] == "😀 \\ \ufffd"
    for cut in range(len(text)):
        assert list(pieces.requests([text[:cut], text[cut:]])) == [(1, whole)]


def test_an_exports_own_member_comes_once(small_pieces):
    text = json.dumps(MERGED | {"groundwire": {"session_id": "s"}})
    assert [export.session_id for _, export in documents(chunks(text, 101)) if export] == ["s"]


@pytest.mark.parametrize("size", [1, 7, 1000])
def test_bad_json_is_placed_where_the_standard_parser_places_it(size, small_pieces):
    good = json.dumps([{"resourceSpans": [{"scopeSpans": [{"spans": [{"name": "a"}, {"name": "b"}]}]}]}], indent=1)
    marks = [at for at, character in enumerate(good) if character in ",:"]
    for text in [*(good[:end] for end in range(1, len(good))), *(good[:at] + "?" + good[at + 1 :] for at in marks)]:
        with pytest.raises(json.JSONDecodeError) as due:
            json.loads(text)
        with pytest.raises(otlp.Malformed, match=f"^line {due.value.lineno}, column {due.value.colno}: "):
            list(documents(chunks(text, size)))


def test_a_bad_span_in_a_large_object_is_named_by_its_own_line(small_pieces):
    text = '{"resourceSpans": [{"scopeSpans": [{"spans": [\n' + '{"name": "a"},\n' * 40 + '{"name": 5}\n]}]}]}'
    with pytest.raises(otlp.Malformed, match=r"^line 42: not an OTLP request"):
        list(documents(chunks(text, 10)))


def test_bad_json_is_reported_before_the_rest_is_read():
    source = iter(['{"resourceSpans": oops, "more": "than a token of text"}\n', *["{}\n"] * 100])
    with pytest.raises(otlp.Malformed, match="line 1, column 19"):
        list(documents(source))
    assert len(list(source)) == 100


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("{}".encode("utf-16"), r"not UTF-8 text \(byte 0\)"),
        (b" " * (3 << 20) + b"\xe9 ", rf"not UTF-8 text \(byte {3 << 20}\)"),
        (gzip.compress(LINES[0].encode())[:-20], "ended before"),
    ],
    ids=["UTF-16", "Latin-1, far in", "gzip cut short"],
)
def test_a_file_that_is_no_text_names_the_cause(data, message, tmp_path):
    (path := tmp_path / "traces").write_bytes(data)
    with pytest.raises(BadFile, match=message):
        list(parts(path, CHAIN))


@pytest.mark.parametrize("form", ["lines", "array", "object"])
def test_memory_holds_a_small_part_of_a_large_file(form, tmp_path, monkeypatch):
    monkeypatch.setattr(pieces, "_WHOLE", 1 << 16)
    monkeypatch.setattr(files, "_CHUNK", 1 << 15)
    spans = [{"name": "é" * 20_000}] * 400
    each = [{"resourceSpans": [{"scopeSpans": [{"spans": some}]}]} for some in ([one] for one in spans)]
    values = {"lines": each, "array": [each], "object": [{"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]}]}[form]
    data = "\n".join(json.dumps(one, ensure_ascii=False) for one in values).encode()
    (path := tmp_path / "traces.gz").write_bytes(gzip.compress(data, 1))
    tracemalloc.start()
    try:
        count = sum(len(list(otlp.spans(request))) for request, _ in documents(files.read_chunks(path)))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (count, peak < len(data) / 10) == (400, True)
