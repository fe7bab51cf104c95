import socket
from datetime import date, timedelta
from typing import Annotated, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, Field, TypeAdapter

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


class Refund(BaseModel):
    kind: Literal["refund"]
    amount: float | None


class Voucher(BaseModel):
    kind: Literal["voucher"]
    code: str


class Point(BaseModel):
    x: int
    y: int


class Named(BaseModel):
    name: str


Tagged = Annotated[Refund | Voucher, Field(discriminator="kind")]


@pytest.mark.parametrize(
    ("kind", "value", "errors"),
    [
        (float | None, "a", ['f: "a" is not a number or null.']),
        (Tagged | list[int] | None, "a", ['f: "a" is not an object, an array or null.']),
        (Literal["a", "b"] | None, 1, ['f: 1 is not "a", "b" or null.']),
        (date | None, "today", ['f: "today" is not a "date".']),
        (Refund | None, {"kind": "refund"}, ['f: "amount" is a required property.']),
        (list[Refund] | None, [{"kind": "refund", "amount": "a"}], ['f[0].amount: "a" is not a number or null.']),
        (Refund | None, {"kind": "a"}, ['f.kind: "refund" was expected.', 'f: "amount" is a required property.']),
        (Tagged, {"kind": "voucher", "amount": 1}, ['f: "code" is a required property.']),
        (Tagged | None, {"kind": "cash"}, ['f.kind: "cash" is not "refund" or "voucher".']),
        (
            Point | Named,
            {"x": "a", "y": "b"},
            ['f.x: "a" is not of type "integer".', 'f.y: "b" is not of type "integer".'],
        ),
        (
            Point | Named,
            {"x": 1},
            ['f: no allowed form fits. Correct (f: "y" is a required property) or (f: "name" is a required property).'],
        ),
        (
            {"oneOf": [{}, {"type": "number"}]},
            1,
            ["f: 1 fits more than one of the allowed forms, and must fit just one."],
        ),
        ({"anyOf": [False]}, 1, ["f: 1 is not allowed."]),
    ],
)
def test_a_union_is_refused_for_the_branch_that_was_meant(kind, value, errors):
    schema = kind if isinstance(kind, dict) else TypeAdapter(kind).json_schema()
    assert sorted(violations(schema, value, "f")) == errors


@pytest.mark.parametrize(
    ("kind", "ending"), [(Refund, 'is not of type "object".'), (Refund | None, "an object or null.")]
)
def test_a_long_value_does_not_crowd_out_the_reason(kind, ending):
    [error] = violations(TypeAdapter(kind).json_schema(), "I have refunded the customer. " * 100, "f")
    assert error.endswith(ending) and len(error) < 500


def test_a_union_gives_twenty_errors_at_most():
    assert len(violations(TypeAdapter(list[int] | None).json_schema(), ["a"] * 500, "f")) == 20
