import pytest

from processors.gateway.schemas import violations


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        ({"pattern": r"^(\w+\s?)*$"}, "Café du port", "Quarterly revenue grew strongly across all regions."),
        ({"pattern": r"^(?!x)(\w+\s?)*$"}, "ok", "a" * 80 + "."),
        ({"pattern": r"^[\w-]+\\w$"}, "é-\\w", "é-a"),
        ({"patternProperties": {"^(a+)+$": {}}, "additionalProperties": False}, {"aa": 1}, {"a" * 80 + "!": 1}),
        ({"format": "date"}, "2026-01-31", "31/01/2026"),
        ({"format": "date-time"}, "2026-01-31T09:30:00", "tomorrow"),
        ({"type": "string", "format": "of-our-own"}, "half an emoji: \ud83d", 1),
    ],
)
def test_patterns_take_linear_time_and_formats_are_checked(schema, good, bad):
    assert (violations(schema, good, "x"), len(violations(schema, bad, "x"))) == ([], 1)
