"""One tool call, read from its own bytes: its arguments, its result, and the result without any model's words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Self

import jsonpath
from msgspec.structs import replace

from groundwire._wire import FEEDBACK
from groundwire.plugin import Facts
from processors.evidence import wrappers
from processors.evidence.code import Code, runs_code
from processors.evidence.echoes import Echoes
from processors.evidence.failures import failure
from processors.evidence.fields import holds, looks_up
from processors.profiles import ToolRule
from processors.spans import pictures
from processors.spans.calls import tool_name
from processors.text import urls
from processors.text.figures import units, zones
from processors.text.names import snake
from processors.text.words import Passage

CUT_MARK = re.compile(r"(?:\.\.\.|…)?\s?[\[<(](?:\.\.\.)?truncated[^\n\]>)]{0,40}[\]>)](?:\.\.\.)?\s*$", re.I)
_HIDDEN = re.compile(
    r"[\s_<\[*]*(?:redacted|hidden|masked|omitted|scrubbed due to '[^']*'|not serializable)[\s_>\]*]*", re.I
)
_GENERATED = ("answer", "ai_answer", "generated_answer", "ai_overview", "ai_summary")
_GENERATED_LINE = re.compile(r"(?:AI |Generated )?Answer:.*\n(?=(?s:.*)://)")


class Call:
    def __init__(
        self, trace_id: str, span: Facts, rule: ToolRule, cut: bool = False, stored: Sequence[str] = ()
    ) -> None:
        """`cut` says that a length limit cut its plain text. `stored` are notes of the model's that it reads back."""
        self.is_refused = FEEDBACK in (span.output or "") or FEEDBACK in (span.error or "")
        """A guard answered in the tool's place. Its words quote the model's, so they are not kept."""
        span = replace(span, output=None, error=None) if self.is_refused else span
        self.trace_id, self.span, self.rule, self.tool = trace_id, span, rule, tool_name(span)
        self.order = span.end, trace_id, span.span_id
        self._stored, self._passages = stored, dict[str, Passage]()
        raw = None if is_hidden(span.output) else span.output
        mark = CUT_MARK.search(raw[-80:]) if raw and "runcated" in raw[-80:].lower() else None
        self.unwrapped = wrappers.Unwrapped() if raw is None else wrappers.result(raw[: -len(mark[0])] if mark else raw)
        if isinstance(self.unwrapped.value, str) and (mark or cut):
            self.unwrapped.value, self.unwrapped.whole = " ".join(self.unwrapped.value.rsplit(None, 1)[:-1]), False
        self.result = self.unwrapped.value
        if raw and pictures.MARK in raw:
            self.result = pictures.without_marks(self.result)

    @classmethod
    def vouched(cls, value: Any, span: Facts | None = None, trace_id: str = "") -> Self:
        """Of something that no tool returned, but that the caller or the gateway stands for."""
        call = cls(trace_id, span or Facts("", "", 0, 0), ToolRule(trust=True))
        call.result = value
        return call

    @cached_property
    def arguments(self) -> Any:
        return wrappers.arguments(self.span.input)

    @cached_property
    def failure(self) -> str | None:
        """How the result itself says that the call failed."""
        if self.is_refused:
            return "Groundwire refused it, and it did not run"
        if self.unwrapped.failed:
            return "its framework marked the result as an error"
        return None if self.meets_its_rule else failure(self.result, is_row=looks_up(self.tool))

    @cached_property
    def meets_its_rule(self) -> bool:
        """Whether the `success` of its tool's rule selects a value that is not false, null, 0 or empty."""
        if not self.rule.success or not isinstance(self.result, dict | list):
            return False
        try:
            return any(jsonpath.findall(self.rule.success, self.result, strict=True))
        except jsonpath.JSONPathError:  # it is nested too deeply
            return False

    @cached_property
    def code(self) -> Code:
        return Code(None if self.rule.trust else self.arguments, runs_code(self.tool))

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
    def scales(self) -> set[float]:
        return units.scales_named(self.recorded)

    @cached_property
    def zones(self) -> set[int]:
        return zones.named_in(self.recorded)

    @cached_property
    def hosts(self) -> set[str]:
        """The sites that a relative link in it may belong to."""
        text = f"{self.span.input}\n{self.recorded}"
        return {urls.page(text[start:end]).host for start, end in urls.find(text)}

    @property
    def recorded(self) -> str:
        """Its result as one text, for a quick search."""
        return self.result if isinstance(self.result, str) else self.span.output or ""

    @cached_property
    def lowered(self) -> str:
        return self.recorded.lower()

    def passage(self, text: str) -> Passage:
        """One for each text, so that it is split into words once."""
        return self._passages.get(text) or self._passages.setdefault(text, Passage(text))


def is_hidden(recorded: str | None) -> bool:
    return recorded is not None and len(recorded) < 100 and _HIDDEN.fullmatch(recorded.strip('"')) is not None
