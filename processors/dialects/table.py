"""A dialect is a table of where its convention keeps each fact."""

from __future__ import annotations

from dataclasses import dataclass

from groundwire.plugin import Facts, Kind, Span

Keys = tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Table:
    """Attribute keys, best first."""

    tool: Keys
    arguments: Keys
    result: Keys
    agent: Keys
    task: Keys
    answer: Keys
    model: Keys
    prompt: Keys
    reply: Keys
    prompt_tokens: Keys
    completion_tokens: Keys

    def read(self, kind: Kind, span: Span, facts: Facts) -> None:
        """Fills in the facts of a span of this kind. Prompts are measured, never kept."""
        attributes = span.attributes
        facts.kind = kind
        if kind == "model":
            facts.model = attributes.text(*self.model)
            facts.output = attributes.text(*self.reply)
            facts.prompt_length = len(attributes.text(*self.prompt) or "")
            facts.prompt_tokens = attributes.count(*self.prompt_tokens)
            facts.completion_tokens = attributes.count(*self.completion_tokens)
        elif kind == "agent":
            facts.agent = attributes.text(*self.agent) or facts.name
            facts.input = attributes.text(*self.task)
            facts.output = attributes.text(*self.answer)
        else:
            facts.tool = attributes.text(*self.tool) or facts.name
            facts.input = attributes.text(*self.arguments)
            facts.output = attributes.text(*self.result)
            facts.scope = span.scope
