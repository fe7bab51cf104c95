"""All that one tool call says, with each way of reading it built when a claim first needs it.

An index depends only on the call's own bytes and the config's rule for its tool, so it is kept from one answer to the
next. Whether the call may back anything needs the whole run, and is decided in `observations`.
"""

from __future__ import annotations

from functools import cached_property

from processors.evidence.decoding import leaves
from processors.evidence.entities import Entity, entities
from processors.evidence.fields import is_query
from processors.evidence.listings import Listing, listing
from processors.evidence.outcomes import JudgedCall
from processors.evidence.records import Reading
from processors.evidence.sources import Source, sources
from processors.evidence.values import Document, Origin
from processors.evidence.walk import Walk
from processors.text.names import snake

_LONGEST_CODE = 20_000
_LONGEST_QUERY = 400
"""Characters. The figures of a longer program or text are not read, since they would back nothing."""


class Index(JudgedCall):
    @cached_property
    def listing(self) -> Listing:
        return listing(self)

    @cached_property
    def reading(self) -> Reading:
        """Its records, which a URL, an identifier or a quote is looked for in."""
        return Reading(self)

    @cached_property
    def sources(self) -> list[Source]:
        """What a citation may name in it."""
        return sources(self, self.reading)

    @cached_property
    def entities(self) -> list[Entity]:
        """What an object of a JSON answer may describe in it."""
        return entities(self, self.returned.rows)

    @cached_property
    def returned(self) -> Walk:
        """Its cells, each in its row."""
        return Walk(Document(self), self.backing)

    @cached_property
    def asides(self) -> list[Walk]:
        """What came with the call but is no fact: its arguments, its error, a generated answer."""
        plain, code = dict[str, object](), list[str]()
        for i, (key, value) in enumerate(leaves(self.arguments)):
            name = snake(key)
            if self.code.text or is_query(name) or (isinstance(value, str) and value.count(" ") > 3):
                code.append(str(value))
            elif i < 200:
                plain[name + "_" * i * (name in plain)] = value
        parts: dict[Origin, object] = {
            "argument": plain,
            "code": "\n".join(code)[:_LONGEST_CODE],
            "error": self.span.error,
            "generated": self.generated,
        }
        is_long = len(str(parts["code"])) > _LONGEST_QUERY
        program = [Walk.of_text(Document(self, "code"), str(parts.pop("code")))] if is_long else []
        return [*(Walk(Document(self, origin), value) for origin, value in parts.items() if value), *program]

    @property
    def walks(self) -> list[Walk]:
        return [self.returned, *self.asides]
