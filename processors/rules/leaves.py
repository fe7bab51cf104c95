"""Whether some records state one value of a JSON document, under its own name if they have a field of that name."""

from __future__ import annotations

from processors.evidence.records import Record
from processors.evidence.values import Document, Value
from processors.evidence.walk import Walk
from processors.text import quotes
from processors.text.figures import Amount, Figure, comparison, figures
from processors.text.figures.direction import direction
from processors.text.names import snake
from processors.text.terms import terms

_FILLER = 16
"""Characters that a text may have besides its figures, and still be only those."""


def is_stated(name: str, value: str | bool, records: list[Record]) -> bool:
    if isinstance(value, bool):
        flags = [(key, held) for record in records for key, held in record.fields.items() if isinstance(held, bool)]
        alike = [
            held for key, held in flags if not name or terms(key.replace("_", " ")) & terms(name.replace("_", " "))
        ]
        return value in ([held for key, held in flags if key == snake(name)] or alike)
    said = figures(value)
    if not said or len(value) - sum(figure.end - figure.start for figure in said) > _FILLER:
        return quotes.compare(
            value, [passage for record in records for passage in record.passages], locate=False
        ).verbatim
    values = [found for record in records for found in Walk(Document(record.call), {"": record.content}).values]
    return all(any(agrees(found, figure) for found in values) for figure in said)


def agrees(value: Value, said: Figure) -> bool:
    """In sign too: a field has no words that could turn -50 into 50."""
    if not comparison.same(value.figure, said, value.call.scales):
        return False
    if not (isinstance(said, Amount) and isinstance(value.figure, Amount)) or said.negative == value.figure.negative:
        return True
    return value.row.is_sentence and said.negative and direction(value.text, value.figure) < 0
