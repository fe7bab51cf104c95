import socket
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from processors.gateway.schemas import Schema, violations


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        ({"pattern": r"^(\w+\s?)*$"}, "Café du port", "Quarterly revenue grew strongly across all regions."),
        ({"pattern": r"^(?!x)(\w+\s?)*$"}, "ok", "a" * 80 + "."),
        ({"pattern": r"^[\w-]+\\w$"}, "é-\\w", "é-a"),
        ({"patternProperties": {"^(a+)+$": {}}, "additionalProperties": False}, {"aa": 1}, {"a" * 80 + "!": 1}),
        ({"format": "duration"}, "PT1.5S", "PT"),
        ({"format": "uri"}, "https://a.example.org/?q=a|b", "a page"),
        ({"format": "date"}, "2026-01-31", "31/01/2026"),
        ({"format": "date-time"}, "2026-01-31T09:30:00", "tomorrow"),
        ({"type": "string", "format": "of-our-own"}, "half an emoji: \ud83d", 1),
    ],
)
def test_patterns_take_linear_time_and_formats_are_checked(schema, good, bad):
    assert (violations(schema, good, "x"), len(violations(schema, bad, "x"))) == ([], 1)


@given(st.timedeltas())
def test_any_duration_that_pydantic_writes_fits_its_schema(duration):
    adapter = TypeAdapter(timedelta)
    assert violations(adapter.json_schema(), adapter.dump_python(duration, mode="json"), "x") == []


@pytest.mark.parametrize("keyword", ["$schema", "$ref", "$dynamicRef", "$id"])
@pytest.mark.parametrize("nested", [False, True])
def test_nothing_is_fetched(keyword, nested):
    with socket.create_server(("127.0.0.1", 0)) as server:
        schema = {keyword: f"http://127.0.0.1:{server.getsockname()[1]}/meta", "type": "string"}
        schema = {"allOf": [{"$id": "urn:inner"} | schema]} if nested else schema
        assert violations(TypeAdapter(Schema).validate_python(schema), 1, "x")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_known_draft_keeps_its_meaning_however_it_is_spelled():
    schema = {"$schema": "https://json-schema.org/draft-04/schema", "maximum": 5, "exclusiveMaximum": True}
    assert [len(violations(TypeAdapter(Schema).validate_python(schema), value, "x")) for value in (4, 5)] == [0, 1]
