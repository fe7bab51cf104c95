"""All that one tool call says, read once.

An index depends only on the call's own bytes and the config's rule for its tool, so it is kept from one answer to the
next. Whether the call may back anything needs the whole run, and is decided in `observations`.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from groundwire.plugin import Facts
from processors.evidence import wrappers
from processors.evidence.code import Code, runs_code
from processors.evidence.decoding import leaves
from processors.evidence.echoes import Echoes
from processors.evidence.effects import Effect
from processors.evidence.entities import Entity, entities
from processors.evidence.failures import failure
from processors.evidence.fields import holds, is_query, looks_up
from processors.evidence.records import Reading
from processors.evidence.sources import Source, sources
from processors.evidence.values import Document, Row
from processors.evidence.walk import Walk
from processors.rules import ToolRule
from processors.spans.calls import tool_name
from processors.text import identifiers, urls
from processors.text.figures import units, zones
from processors.text.names import snake

CUT_MARK = re.compile(r"(?:\.\.\.|…)?\s?[\[<(](?:\.\.\.)?truncated[^\n\]>)]{0,40}[\]>)](?:\.\.\.)?\s*$", re.I)
_HIDDEN = re.compile(
    r"[\s_<\[*]*(?:redacted|hidden|masked|omitted|scrubbed due to '[^']*'|not serializable)[\s_>\]*]*", re.I
)
_GENERATED = ("answer", "ai_answer", "generated_answer", "ai_overview", "ai_summary")
_GENERATED_LINE = re.compile(r"(?:AI |Generated )?Answer:.*\n(?=(?s:.*)://)")


class Index:
    def __init__(
        self, trace_id: str, span: Facts, rule: ToolRule, cut: bool = False, stored: Sequence[str] = ()
    ) -> None:
        """`cut` says that a length limit cut its plain text. `stored` are notes of the model's that it reads back."""
        self.trace_id, self.span, self.rule, self.tool = trace_id, span, rule, tool_name(span)
        self.order = span.end, trace_id, span.span_id
        self._stored = stored
        raw = None if is_hidden(span.output) else span.output
        mark = CUT_MARK.search(raw[-80:]) if raw and "runcated" in raw[-80:].lower() else None
        self.unwrapped = wrappers.Unwrapped() if raw is None else wrappers.result(raw[: -len(mark[0])] if mark else raw)
        if isinstance(self.unwrapped.value, str) and (mark or cut):
            self.unwrapped.value, self.unwrapped.whole = " ".join(self.unwrapped.value.rsplit(None, 1)[:-1]), False
        self.result = self.unwrapped.value

    @classmethod
    def vouched(cls, value: Any, span: Facts | None = None, trace_id: str = "") -> Index:
        """Of something that no tool returned, but that the caller or the gateway stands for."""
        index = cls(trace_id, span or Facts("", "", 0, 0), ToolRule(trust=True))
        index.result = value
        return index

    @cached_property
    def arguments(self) -> Any:
        return wrappers.arguments(self.span.input)

    @cached_property
    def failure(self) -> str | None:
        """How the result itself says that the call failed."""
        if self.unwrapped.failed:
            return "its framework marked the result as an error"
        return failure(self.result, is_row=looks_up(self.tool))

    @cached_property
    def code(self) -> Code:
        return Code(None if self.rule.trust else self.arguments, runs_code(self.tool))

    @cached_property
    def effect(self) -> Effect:
        return Effect(self)

    @cached_property
    def sources(self) -> list[Source]:
        """What a citation may name in it."""
        return sources(self)

    @cached_property
    def entities(self) -> list[Entity]:
        """What an object of a JSON answer may describe in it."""
        return entities(self)

    @cached_property
    def operands(self) -> list[float]:
        return self.code.operands

    @cached_property
    def echoes(self) -> Echoes:
        return Echoes(None) if self.rule.trust else Echoes(self.arguments, self.tool, self._stored)

    @cached_property
    def generated(self) -> str | None:
        """The answer that a search service had its own model write."""
        if self.rule.trust or not (holds(self.tool, "search") or holds(self.tool, "tavily")):
            return None
        if isinstance(self.result, dict) and any(isinstance(item, list) for item in self.result.values()):
            return next((v for k, v in self.result.items() if snake(k) in _GENERATED and isinstance(v, str)), None)
        found = _GENERATED_LINE.match(self.result) if isinstance(self.result, str) else None
        return found[0] if found else None

    @cached_property
    def backing(self) -> Any:
        """The result without the words of any model."""
        result = self.result
        if self.generated and isinstance(result, dict):
            result = {key: item for key, item in result.items() if item is not self.generated}
        elif self.generated:
            result = result.removeprefix(self.generated)
        result = self.code.removed(result)
        return self.echoes.removed(result) if self.echoes.may_be_in(self.span.output or "") else result

    @cached_property
    def reading(self) -> Reading:
        """Its records, which a URL, an identifier or a quote is looked for in."""
        return Reading(self)

    @cached_property
    def returned(self) -> Walk:
        """Its figures, each in its row."""
        return Walk(Document(self), self.backing)

    @cached_property
    def asides(self) -> list[Walk]:
        """The figures that came with the call but are no facts: its arguments, its error, a generated answer."""
        named = [(snake(key), value) for key, value in leaves(self.arguments)]
        is_code = [
            bool(self.code.text) or is_query(key) or (isinstance(value, str) and value.count(" ") > 3)
            for key, value in named
        ]
        plain = {
            key if i == [k for k, _ in named].index(key) else f"{key}{'_' * i}": value
            for i, (key, value) in enumerate(named[:200])
            if not is_code[i]
        }
        parts = {
            "argument": plain,
            "code": "\n".join(str(value) for (_, value), code in zip(named, is_code, strict=True) if code)[:20_000],
            "error": self.span.error,
            "generated": self.generated,
        }
        return [Walk(Document(self, origin), value) for origin, value in parts.items() if value]  # type: ignore[arg-type]

    @property
    def walks(self) -> list[Walk]:
        return [self.returned, *self.asides]

    @cached_property
    def identifiers(self) -> dict[str, Document]:
        documents = [document for walk in reversed(self.walks) for document in walk.documents]
        found = {key: document for document in documents for key in identifiers.keys_in("\n".join(document.texts))}
        return {key: row.document for row in self.returned.rows for key in _composed(row)} | found

    @cached_property
    def scales(self) -> set[float]:
        return units.scales_named(self._text)

    @cached_property
    def zones(self) -> set[int]:
        return zones.named_in(self._text)

    @cached_property
    def hosts(self) -> set[str]:
        """The sites that a relative link in it may belong to."""
        text = f"{self.span.input}\n{self._text}"
        return {urls.page(text[start:end]).host for start, end in urls.find(text)}

    @property
    def _text(self) -> str:
        return "\n".join(text for document in self.returned.documents for text in document.texts)


def _composed(row: Row) -> list[str]:
    """A flight is its carrier's code and its number, which a record may hold apart."""
    codes = [name for name in row.names.values() if 2 <= len(name) <= 3 and name.isupper()]
    numbers = [name for label, name in row.names.items() if name.isdigit()] if codes else []
    return [identifiers.key(code + number) for code in codes[:6] for number in numbers[:4]]


def is_hidden(recorded: str | None) -> bool:
    return recorded is not None and len(recorded) < 100 and _HIDDEN.fullmatch(recorded.strip('"')) is not None
