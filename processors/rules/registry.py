"""The table of checks. The first that gives a ruling decides, and a plugin is asked before the built-in ones."""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable
from functools import cache
from importlib.metadata import EntryPoints, entry_points
from typing import Any, TypeVar

from pydantic import ValidationError, validate_call

from groundwire.plugin import Check, Claim, Ruling
from processors.evidence.view import Evidence
from processors.profiles import Checks, unknown

GROUP = "groundwire.checks"
BUILT_IN = (
    "node",
    "url",
    "quote",
    "identifier",
    "name",
    "figure",
    "citation",
    "action",
    "statement",
    "item",
    "field",
    "argument",
)

Own = TypeVar("Own", bound=Claim)


def of_kind(kind: str) -> Callable[[Callable[[Own, Evidence], Ruling | None]], Callable[[], Check]]:
    """Makes the factory of a built-in check, which rules on claims of one kind."""

    def factory_for(rule: Callable[[Own, Evidence], Ruling | None]) -> Callable[[], Check]:
        def check(claim: Any, evidence: Any) -> Ruling | None:
            return rule(claim, evidence) if claim.kind == kind else None

        return lambda: check

    return factory_for


def table(chosen: Checks) -> tuple[Check, ...]:
    """Raises `ValueError` for a name or a setting that is not known. Each process makes a table once."""
    return _table(json.dumps(chosen, default=str))


@cache
def _table(settings: str) -> tuple[Check, ...]:
    chosen: Checks = json.loads(settings)
    chosen |= {name: True for name in BUILT_IN if name not in chosen}
    installed = entry_points(group=GROUP)
    for name in chosen.keys() - installed.names:
        raise ValueError(unknown("check", name, installed.names))
    return tuple(_made(name, own, installed) for name, own in chosen.items() if own is not False)


def _made(name: str, settings: Any, installed: EntryPoints) -> Check:
    try:
        factory = installed[name].load()
        made: Check = (validate_call(factory) if inspect.isfunction(factory) else factory)(
            **settings if isinstance(settings, dict) else {}
        )
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{name}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except Exception as error:
        raise ValueError(f"{name}: {type(error).__name__}: {error}") from error
    return made
