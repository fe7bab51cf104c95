"""Whether two plain values say the same, and how to write the one as the answer wrote the other."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from processors.evidence import cells
from processors.text import terms, urls
from processors.text.data import Datum
from processors.text.figures import Amount, Figure, Moment, comparison
from processors.text.names import snake

_SPARE = 8
"""Characters that a text may have besides its figures, and still be only those."""
_USUAL_FACTORS = (100, 1e3, 1e6, 1e9, 60, 3600, 24, 12, 1024)
_STYLES: tuple[Callable[[str], str], ...] = (
    str,
    str.lower,
    str.upper,
    snake,
    lambda text: snake(text).upper(),
    lambda text: text.replace("_", " ").title(),
    lambda text: text.replace("_", " ").capitalize(),
)
_TELEPHONE = re.compile(r"phone(?:_number)?$|(?:^|_)(?:tel|fax)$")
_LONG_NUMBER = re.compile(r"\d{16,}")
"""An id, which a float would round."""
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d.*)?")


def figures_of(datum: Datum) -> Sequence[Figure]:
    """Its amount, or its date and time; nothing if it is more than that."""
    return () if isinstance(datum.value, bool) else _figures(datum.value, datum.key)


def amount_of(datum: Datum) -> Amount | None:
    found = figures_of(datum)
    return found[0] if len(found) == 1 and isinstance(found[0], Amount) and found[0].is_quantity else None


@lru_cache(maxsize=20_000, typed=True)
def _figures(value: str | float, key: str) -> Sequence[Figure]:
    if _TELEPHONE.search(key) or _LONG_NUMBER.fullmatch(str(value)):
        return ()
    if not isinstance(value, str):
        if not abs(value) < 1e30:
            return ()
        if not cells.is_a_moment(str(value), key):
            return [cells.of_number(value, key)]
    text = cells.readable(str(value), key) if len(str(value)) <= 60 else ""
    found = cells.of_text(text, key)
    if moments := [one for one in found if isinstance(one, Moment)]:
        return moments if len(text) - sum(one.end - one.start for one in found) <= 3 * _SPARE else ()
    amounts = [one for one in found if isinstance(one, Amount)]
    return (
        amounts
        if len(amounts) == 1
        and len(text) - (amounts[0].end - amounts[0].start) <= _SPARE
        and amounts[0].form != "name"
        and not re.match(r"[^\W\d]+\W?$", text[: amounts[0].start])
        else ()
    )


def is_copy(said: Datum, source: Datum) -> bool:
    """The same value in any type, case, unit or rounding."""
    if said.flag is not None or source.flag is not None:
        return said.flag == (
            source.flag if source.flag is not None or source.value not in (0, 1) else bool(source.value)
        )
    ours, theirs = figures_of(said), figures_of(source)
    if ours and theirs:
        return all(any(_same(one, other) for other in theirs) for one in ours)
    return said.folded == source.folded


def is_like(said: Datum, source: Datum) -> bool:
    """It may be the same: a name or a time filled out, a number at another scale or in °F, a time in another zone."""
    ours, theirs = figures_of(said), figures_of(source)
    match ours, theirs:
        case [Amount() as one], [Amount() as other]:
            scaled = (other.value * factor**power for factor in _USUAL_FACTORS for power in (1, -1))
            degrees = other.signed * 9 / 5 + 32, (other.signed - 32) * 5 / 9
            if not (one.unit and other.unit) and any(abs(value - one.signed) <= one.step / 2 for value in degrees):
                return True
            return abs(one.value - other.value) < one.step * (one.value > 9) or any(
                one.value and comparison.fits(value, one) and one.significant >= other.significant - 1
                for value in scaled
            )
        case [Moment(), *_], [Moment(), *_]:
            zones = [{one.zone for one in side if isinstance(one, Moment) and one.is_time} for side in (ours, theirs)]
            is_filled_out = all(any(_same(one, other) for one in ours) for other in theirs)
            return is_filled_out or (all(zones) and zones[0] != zones[1])
    if said.flag is not None or urls.is_web(said.value):
        return False
    own, other_terms = (terms.terms(str(one.value).replace("_", " ")) for one in (said, source))
    return bool(own and other_terms) and (
        own <= other_terms
        or other_terms <= own
        or (len(source.folded) > 2 and not ours and source.folded in said.folded)
    )


def is_same_kind(said: Datum, source: Datum) -> bool:
    """Whether the source's value could stand where the answer's does."""
    return _kind(said) == _kind(source)


def rewritten(said: Datum, source: Datum, examples: Sequence[tuple[Datum, Datum]]) -> Any:
    """The source's value in the answer's type and style, if that is plain. `examples` are its peers' true copies."""
    if isinstance(said.value, bool):
        return source.flag
    if _LONG_NUMBER.fullmatch(str(source.value)):
        return str(source.value) if isinstance(said.value, str) else int(source.value)
    if not isinstance(said.value, str):
        return _number(said, source, examples)
    if _ISO.fullmatch(said.value):
        cut = str(source.value)[: len(said.value)] if len(said.value) <= 16 else str(source.value)
        return cut if _ISO.fullmatch(cut) and len(cut) == len(said.value) else None
    if not isinstance(source.value, str):
        return str(source.value) if said.value.isdigit() else None
    if examples:
        style = next(
            (style for style in _STYLES if all(style(str(theirs.value)) == ours.value for ours, theirs in examples)),
            None,
        )
        return style(source.value) if style else None
    if figures_of(said):
        return source.value if re.sub(r"\d+", "0", said.value) == re.sub(r"\d+", "0", source.value) else None
    is_a_word = said.value.replace("_", "").isalpha()
    return (
        snake(source.value)
        if is_a_word and said.value.islower()
        else snake(source.value).upper()
        if is_a_word and said.value.isupper()
        else source.value
    )


def _number(said: Datum, source: Datum, examples: Sequence[tuple[Datum, Datum]]) -> float | None:
    match figures_of(said), figures_of(source):
        case [Amount() as ours], [Amount() as theirs]:
            value = (
                ours.unit.from_base(theirs.unit.to_base(theirs.signed)) if ours.unit and theirs.unit else theirs.signed
            )
            if ours.unit != theirs.unit and ours.unit and theirs.unit:
                value = round(value, 2)
            has_fractions = isinstance(said.value, float) or any(isinstance(one.value, float) for one, _ in examples)
            return float(value) if has_fractions or (value % 1 and not examples) else round(value)
    return None


def _kind(datum: Datum) -> str:
    if datum.flag is not None:
        return "flag"
    match figures_of(datum):
        case [Amount(), *_]:
            return "amount"
        case [Moment(), *_]:
            return "moment"
    return "url" if urls.is_web(datum.value) else "text"


def _same(said: Figure, source: Figure) -> bool:
    if isinstance(said, Amount) and isinstance(source, Amount):
        if said.is_plain and source.is_plain and said.unit == source.unit and said.significant > 2:
            return said.value == source.value
        return comparison.same(source, said) and (said.negative == source.negative or source.negative or not said.value)
    return comparison.same(source, said)
