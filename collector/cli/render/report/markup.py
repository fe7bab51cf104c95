"""Builds HTML as a tree, so that a string is always text and never markup."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TypeAlias
from xml.etree.ElementTree import Element

Child: TypeAlias = "Element | str | Iterable[Child] | None"

_UNSEEN = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""Control characters, and those that would show a text in another order than it has."""


def h(name: str, *children: Child, **attributes: object) -> Element:
    """`name` may have classes, as in `p.quiet`. An attribute's `_` is written `-`. What is None is left out."""
    tag, *classes = name.split(".")
    values = {"class": " ".join(classes) or None} | attributes
    made = Element(tag, {key.replace("_", "-"): str(value) for key, value in values.items() if value is not None})
    _append(made, children)
    return made


def _append(parent: Element, child: Child) -> None:
    if isinstance(child, Element):
        parent.append(child)
    elif isinstance(child, str):
        text = _UNSEEN.sub(lambda found: repr(found[0])[1:-1], child)
        if len(parent):
            parent[-1].tail = (parent[-1].tail or "") + text
        else:
            parent.text = (parent.text or "") + text
    else:
        for one in child or ():
            _append(parent, one)
