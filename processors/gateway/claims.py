"""The objects in a value that make a claim: they have a `source_url`, a `derived_from` or a `metric`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from processors.text.figures.units import SCALES, UNITS


@dataclass(frozen=True)
class Claim:
    path: str
    members: dict[str, Any]

    @property
    def metric(self) -> str | None:
        return self.label("metric")

    @property
    def value(self) -> Any:
        return self.members.get("value")

    @property
    def number(self) -> float | None:
        is_number = isinstance(self.value, int | float) and not isinstance(self.value, bool)
        return float(self.value) if is_number and abs(self.value) < 1e100 else None

    @property
    def has_lineage(self) -> bool:
        return bool(self.members.get("source_url") or self.members.get("derived_from"))

    def label(self, name: str) -> str | None:
        value = self.members.get(name)
        return None if value in (None, "") else str(value).strip().casefold()

    @property
    def scale(self) -> float:
        """1e9 for the unit `USD_billion`. A unit that is just `m` is metres."""
        parts = self._unit_words
        return next((SCALES[word] for word in parts if word in SCALES and (len(parts) > 1 or word not in UNITS)), 1)

    def spelled(self) -> str:
        """As prose would state it, for the one matcher of figures: 50 and `USD_billion` are "50 billion usd"."""
        if self.number is None:
            return str(self.value)
        scale = next(
            (name for name in ("thousand", "million", "billion", "trillion") if SCALES[name] == self.scale), ""
        )
        whole = (self.label("unit") or "").replace("_", " ")
        named = (
            [whole] if whole in UNITS else [word for word in self._unit_words if word in UNITS and word not in SCALES]
        )
        return " ".join(filter(None, [f"{Decimal(str(self.value)).normalize():f}", scale, *named[:1]]))

    @property
    def _unit_words(self) -> list[str]:
        return re.findall(r"[a-z]+|[$€£¥₹%]", self.label("unit") or "")


def claims(value: Any, path: str) -> Iterator[Claim]:
    if isinstance(value, dict):
        if any(value.get(key) for key in ("source_url", "derived_from", "metric", "formula")):
            yield Claim(path, value)
        for key, item in value.items():
            yield from claims(item, f"{path}.{key}")
    elif isinstance(value, list):
        for i, item in enumerate(value):
            yield from claims(item, f"{path}[{i}]")
