"""Reads the tool calls of an in-house runtime."""

from groundwire.plugin import Facts, Processor, Span


def acme(prefix: str = "acme") -> Processor:
    def read(span: Span, facts: Facts) -> None:
        if tool := span.attributes.text(f"{prefix}.tool"):
            facts.kind = "tool"
            facts.tool = tool
            facts.input = span.attributes.text(f"{prefix}.arguments")
            facts.output = span.attributes.text(f"{prefix}.result")

    return read
