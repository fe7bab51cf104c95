"""Markdown as a tree for a page to draw, in which each piece of text knows its place in the source."""

from __future__ import annotations

from itertools import accumulate
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

Node = dict[str, Any]
"""`{"tag", "children"}`, or a leaf `{"text", "start", "end"}` in code points."""

_PARSER = (
    MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable(["text_join", "reference"])
)
_REACH = 2_000
"""Characters of markup that may lie between two pieces of text."""


def outline(text: str) -> list[Node]:
    return _Reader(text).nodes(SyntaxTreeNode(_PARSER.parse(text)))


class _Reader:
    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0
        self._lines = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def nodes(self, parent: SyntaxTreeNode) -> list[Node]:
        return [node for child in parent.children for node in self._nodes(child)]

    def _nodes(self, node: SyntaxTreeNode) -> list[Node]:
        if node.map and node.map[0] < len(self._lines):
            self._at = max(self._at, self._lines[node.map[0]])
        match node.type:
            case "text" | "text_special":
                return [self._leaf(node.content, node.markup or node.content)] if node.content else []
            case "code_inline":
                return [{"tag": "code", "children": [self._leaf(node.content, node.content)]}]
            case "fence" | "code_block":
                return [{"tag": "pre", "children": [self._leaf(node.content, "")]}]
            case "softbreak" | "hardbreak":
                return [{"tag": "br", "children": []}]
            case "link" | "image":
                return [*self.nodes(node), *self._destination(str(node.attrs.get("href") or node.attrs.get("src")))]
        if node.type == "inline" or node.hidden:
            return self.nodes(node)
        return [{"tag": node.tag, "children": self.nodes(node), "start": node.attrs.get("start")}]

    def _leaf(self, shown: str, written: str) -> Node:
        start = self._text.find(written, self._at, self._at + len(written) + _REACH)
        start, self._at = (self._at, self._at) if start < 0 else (start, start + len(written))
        return {"text": shown, "start": start, "end": self._at}

    def _destination(self, url: str) -> list[Node]:
        """A link's address is a claim, so it is shown after its label."""
        opening = self._text.find("](", self._at, self._at + 8)
        if opening < 0:
            return []
        self._at = opening + 2
        leaf = self._leaf(url := _PARSER.normalizeLinkText(url), url)
        if leaf["start"] == leaf["end"]:  # it was written with escapes
            self._at = leaf["end"] = max(self._text.find(")", self._at), self._at)
        return [{"tag": "small", "children": [leaf]}]
