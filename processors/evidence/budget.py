"""Bounds the work of one check. It is counted in steps and not in seconds, so that a verdict can be replayed."""

from __future__ import annotations

from dataclasses import dataclass

STEPS = 1_000_000
"""A step is one value weighed or one calculation tried, and takes some microseconds."""


@dataclass
class Budget:
    left: int = STEPS

    def spend(self, steps: int) -> None:
        self.left -= steps

    @property
    def is_spent(self) -> bool:
        return self.left < 0
