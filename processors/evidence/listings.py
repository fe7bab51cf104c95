"""How many rows a call listed, and whether those were all that there are."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from processors.evidence.calls import Call
from processors.evidence.decoding import leaves
from processors.text.names import snake

_TOTAL = re.compile(
    r"total(?:_(?:count|results|items|hits|records|rows|size|elements|entries|matches))?|(?:result|hit)s?_count|count"
)
_MORE = re.compile(r"has_(?:more|next)(?:_\w+)?|(?:is_)?truncated|next(?:_page|_cursor|_token|_page_token|_url|_link)?")
_LIMIT = re.compile(r"limit|per_page|page_size|max_(?:results|items|count)|top_k|first|num_results")
_LIMIT_IN_CODE = re.compile(r"(?:--limit[ =]|\B-L ?|per_page=|\blimit[ =])(\d{1,6})\b", re.IGNORECASE)


class Listing(NamedTuple):
    rows: list[Any]
    """Empty if the result is no list."""
    total: int | None = None
    """How many the result says that there are."""
    more: str | None = None
    """How it says that there is another page."""
    limit: int | None = None
    """The most that the call asked for."""

    @property
    def is_partial(self) -> bool:
        return bool(self.more) or (self.total or 0) > len(self.rows) or self.limit == len(self.rows)


def listing(call: Call) -> Listing:
    result = call.result
    lists = [one for one in (result.values() if isinstance(result, dict) else [result]) if isinstance(one, list)]
    beside = (
        {snake(key): item for key, item in result.items() if not isinstance(item, list)}
        if isinstance(result, dict)
        else {}
    )
    fields = [(snake(key), leaf) for key, leaf in leaves(beside)]
    totals = [leaf for key, leaf in fields if _TOTAL.fullmatch(key) and type(leaf) is int]
    limits = [leaf for key, leaf in leaves(call.arguments) if _LIMIT.fullmatch(snake(key)) and type(leaf) is int]
    limits += map(int, _LIMIT_IN_CODE.findall(call.code.text))
    more = next((f"{key}: {str(leaf).lower()[:40]}" for key, leaf in fields if leaf and _MORE.fullmatch(key)), None)
    return Listing(
        max(lists, key=len, default=[]), max(totals, default=None), more, limits[0] if len(limits) == 1 else None
    )
