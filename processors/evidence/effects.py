"""Whether a call changed something, and what kind of thing."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any

from processors.evidence.calls import Call
from processors.evidence.code import runs_code
from processors.evidence.decoding import leaves
from processors.evidence.fields import is_identifier, is_status_name
from processors.text import deeds, lexicon, terms
from processors.text.names import snake
from processors.text.terms import Terms

_READS = frozenset(map(terms.stem, lexicon.words("reading")))
_PLAIN_VERBS = frozenset(verb.replace(" ", "") for verb in (*deeds.VERBS, "insert", "append", "put", "patch"))
_VERBS = frozenset(map(terms.stem, _PLAIN_VERBS))
_NOUNS = frozenset(map(terms.stem, lexicon.words("verb_or_noun")))
_ASPECTS = _READS | frozenset(map(terms.stem, lexicon.words("aspect")))
_LIGHT_VERBS = frozenset(terms.stem(verb) for verb, deed in deeds.VERBS.items() if deed == "finish")
_CHANGES_DATA = re.compile(r"\s*(?:insert|update|delete|drop|alter|create|truncate|mutation|post$|put$|patch$)\b", re.I)
_SQL_WRITE = re.compile(
    r"\s*(?:insert\s+into|update\s+\S+\s+set|delete\s+from|(?:drop|alter|create|truncate)\s+table)\s", re.IGNORECASE
)
_LEAVES = 200


class Effect:
    def __init__(self, call: Call) -> None:
        self._call, self._name = call, terms.in_order(snake(call.tool).replace("_", " "))
        self.name = frozenset(self._name)

    @cached_property
    def writes(self) -> bool | None:
        """By the config, the tool's own annotation, its name or its description. None if nothing says, as for a shell."""
        call = self._call
        if call.rule.writes is not None or call.span.read_only is not None:
            return not call.span.read_only if call.rule.writes is None else call.rule.writes
        if call.rule.success:
            return True
        if call.span.kind == "retriever":
            return False
        if runs_code(call.tool):
            return None
        if (named := self._by_name()) is not True and any(map(_CHANGES_DATA.match, self._texts(call.arguments))):
            return None
        return False if named is None and call.code.text else named

    def _by_name(self) -> bool | None:
        """The first verb decides, unless it is a noun there: `order_status`, `file_search`, `game_log`."""
        name = snake(self._call.tool).split("_")
        if name[0] == "return" and name[-1] in lexicon.words("goods"):
            return True
        for i, word in enumerate(name):
            stem, following = terms.stem(word), terms.in_order(" ".join(name[i + 1 : i + 2]))
            if stem in _READS or (stem in _NOUNS and not _ASPECTS.isdisjoint(following)):
                return False
            is_shown = word == "open" and not lexicon.words("shown").isdisjoint(name)
            if word in _PLAIN_VERBS and not is_shown and not (i and not following and word in lexicon.words("shown")):
                return True
        described = terms.in_order(self._call.span.description or "")[:2]
        return next((stem not in _READS for stem in described if stem in _READS or stem in _VERBS), None)

    @cached_property
    def is_a_write(self) -> bool:
        """It is known to change something: as a tool, or by the SQL that it ran."""
        return any(map(_SQL_WRITE.match, self._texts(self._call.arguments))) if self.writes is None else self.writes

    @property
    def may_obtain(self) -> bool:
        """One gets a ride as well as a record. Such a call asks by no id, and returns one thing or its receipt."""
        call = self._call
        is_declared = call.rule.writes is not None or call.span.read_only is not None
        if is_declared or not snake(call.tool).startswith("get_"):
            return False
        rows = call.result if isinstance(call.result, list) else [call.result]
        if len(rows) != 1 or any(is_identifier(snake(key)) for key, _ in leaves(call.arguments)):
            return False
        is_flat = isinstance(rows[0], dict) and not any(isinstance(one, dict | list) for one in rows[0].values())
        asked = call.arguments if isinstance(call.arguments, dict) else {}
        is_a_receipt = is_flat and len(asked) > 2 and asked.keys() <= rows[0].keys()
        return is_a_receipt or (len(self._name) == 2 and not call.tool.endswith("s"))

    @cached_property
    def asked(self) -> Terms:
        """Its name, its command and its short arguments."""
        short = [text for text in self._texts(self._call.arguments) if len(text) <= 60 or _CHANGES_DATA.match(text)]
        return self.name | terms.terms(" ".join([self._call.code.text[:2000], *short]).replace("_", " "))

    @cached_property
    def told(self) -> Terms:
        """The keys and words of its result."""
        pairs = (
            f"{snake(key)} {str(leaf)[:2000]}"
            for (key, leaf), _ in zip(leaves(self._call.result), range(_LEAVES), strict=False)
            if leaf
        )
        return terms.terms(" ".join(pairs).replace("_", " "))

    @cached_property
    def deeds(self) -> set[deeds.Deed]:
        """What its name says that it does. A verb outweighs a noun: `cancel_booking` books nothing."""
        by_verb = deeds.named([word for word in self._name if word in _VERBS][:1])
        return by_verb if by_verb & {"cancel", "refund"} else deeds.named(self._name)

    def is_its_deed(self, participle: str) -> bool:
        """`cancelled` is that of `cancel_order`, and `paid` that of `make_payment` but not of `create_order`."""
        if (verb := deeds.PAST.get(participle)) is None:
            return False
        is_by_a_noun = not self.name.isdisjoint(_LIGHT_VERBS) and deeds.VERBS[verb] in self.deeds - deeds.VAGUE
        return terms.stem(verb) in self.name or is_by_a_noun

    @property
    def sets_a_status(self) -> bool:
        return any(is_status_name(snake(key)) for key, _ in leaves(self._call.arguments)) or "transit" in self.name

    def reports(self, verb: str, things: Terms) -> bool:
        """Whether a key or a status says that this was done, alone or to one of `things`: `charged`, `invite_sent`."""
        pairs = self._call.result.items() if isinstance(self._call.result, dict) else ()
        said = (
            snake(str(value) if is_status_name(snake(key)) else key)
            for key, value in pairs
            if value and len(str(value)) < 30
        )
        return any(
            deeds.PAST.get(text.rpartition("_")[2]) == verb
            and not lexicon.has(text.replace("_", " "), "negation", "pending", "refused", "not_yet")
            for text in said
            if deeds.VERBS[verb] not in deeds.VAGUE and terms.terms(" ".join(text.split("_")[:-1])) <= things
        )

    def says_done(self, verb: str) -> bool:
        """Whether its result has this verb's participle, or a status that tells of success."""
        text, statuses = self._wording
        if any(past in text for past, own in deeds.PAST.items() if own == verb and verb not in ("do", "make", "set")):
            return True
        return (
            lexicon.has(statuses, "succeeded")
            if deeds.VERBS[verb] in ("book", "pay", "begin", "finish")
            else deeds.VERBS[verb] in deeds.named(terms.terms(statuses))
        )

    @cached_property
    def _wording(self) -> tuple[frozenset[str], str]:
        """Its words, with the keys of what is there and true; and its statuses."""
        pairs = [(snake(key), leaf) for key, leaf in leaves(self._call.result) if leaf]
        text = " ".join(f"{key} {leaf}" for key, leaf in pairs).lower()
        statuses = (str(leaf) for key, leaf in pairs[:_LEAVES] if is_status_name(key) or key in ("type", "event"))
        return frozenset(re.findall(r"[a-z]+", text)), " ".join(statuses).replace("_", " ")

    @staticmethod
    def _texts(value: Any) -> list[str]:
        return [leaf for _, leaf in leaves(value) if isinstance(leaf, str)][:_LEAVES]
