"""Whether an amount is said to be a rise or a fall. "Fell by 5" and -5 say the same."""

from __future__ import annotations

import re

from processors.text import lexicon
from processors.text.figures import Amount

_SENSE = rf"(?:(?P<up>{lexicon.any_of('rise')})|(?P<down>{lexicon.any_of('fall')}))"
_FILLER = rf"(?:by|of|a|an|net|just|only|another|further|slightly|sharply|{lexicon.any_of('about', 'nearly', 'over')})"
_NO_PHRASAL_VERB = "".join(f"(?<!{verb} )" for verb in "made make makes making take takes took set picked".split())
_BEFORE = re.compile(rf"{_NO_PHRASAL_VERB}{_SENSE}(?:[ *]+{_FILLER}){{0,3}}[ *]*$", re.IGNORECASE)
_AFTER = re.compile(
    rf"\** (?:net )?(?!up|down|[a-z]+ed\b|[a-z]+ing\b|fell|rose|grew){_SENSE}(?! \w*(?:rate|margin|payment))",
    re.IGNORECASE,
)
_COMPARED = re.compile(r"\** (?:(?P<up>more)|less|fewer)\b(?=\** than)")


def direction(text: str, amount: Amount) -> int:
    """1 for a rise or a profit, -1 for a fall, a loss or a minus sign, and 0 if the text does not say."""
    if amount.sign:
        return amount.sign
    found = _BEFORE.search(text, max(amount.start - 50, 0), amount.start) or _AFTER.match(text, amount.end)
    found = found or _COMPARED.match(text, amount.end)
    return 0 if not found else 1 if found["up"] else -1
