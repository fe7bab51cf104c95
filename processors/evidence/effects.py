"""Whether a call changed something, what kind of thing, and how it went."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any, Literal

from processors.evidence.calls import Call
from processors.evidence.code import runs_code
from processors.evidence.decoding import leaves
from processors.evidence.fields import is_identifier
from processors.text import deeds, lexicon, terms
from processors.text.names import snake
from processors.text.terms import Terms

_READS = frozenset(map(terms.stem, lexicon.words("reading")))
_STATUS = re.compile(r"(?:\w+_)?(?:status|state|stage|result|outcome)")
_TOUCHED = re.compile(
    r"(?:\w+_)?(?:affected|updated|deleted|modified|changed|sent|created|applied|merged|booked)(?:_\w+)?"
)
_CHANGES_DATA = re.compile(r"\s*(?:insert|update|delete|drop|alter|create|truncate|mutation|post$|put$|patch$)\b", re.I)
_EXIT_CODE = re.compile(
    r"(?:exit|return)[ _]?(?:code|status)\W{0,4}[1-9]|^(?:fatal|error):|\[(?:remote )?rejected\]", re.I | re.M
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
        if call.span.kind == "retriever":
            return False
        if runs_code(call.tool) or any(_CHANGES_DATA.match(text) for text in self._texts(call.arguments)):
            return None
        for word in (*self._name, *terms.in_order(call.span.description or "")[:2]):
            if word in _READS:
                return False
            if word in _VERBS:
                return True
        return False if call.code.text else None

    @property
    def may_obtain(self) -> bool:
        """One gets a ride as well as a record. Such a call asks by no id, and returns one thing."""
        call = self._call
        is_single = not isinstance(call.result, list) or len(call.result) == 1
        is_a_lookup = any(is_identifier(snake(key)) for key, _ in leaves(call.arguments)) or call.tool.endswith("s")
        is_declared = call.rule.writes is not None or call.span.read_only is not None
        return (
            snake(call.tool).startswith("get_")
            and len(self._name) == 2
            and is_single
            and not is_a_lookup
            and not is_declared
        )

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

    @cached_property
    def shortfall(self) -> tuple[Literal["failed", "pending"], str] | None:
        """How a result that is no error says that the thing did not happen, or has not yet."""
        result = (
            self._call.result[0] if isinstance(self._call.result, list) and self._call.result else self._call.result
        )
        if runs_code(self._call.tool):
            found = _EXIT_CODE.search("\n".join(f"{key} {leaf}".strip() for key, leaf in leaves(result))[-20_000:])
            return ("failed", found[0].strip()) if found else None
        for key, value in result.items() if isinstance(result, dict) else ():
            name, said = snake(key), f"{key}: {str(value).lower()}"
            is_a_status = _STATUS.fullmatch(name) and not name.startswith(("prev", "old")) and isinstance(value, str)
            if is_a_status and terms.stem(value.lower()) in self.name:  # `block_card` leaves it blocked
                continue
            if is_a_status and len(value) < 40 and lexicon.has(value.replace("_", " "), "refused"):
                return "failed", said
            is_pending = is_a_status and lexicon.has(value[:40].replace("_", " "), "pending")
            if (is_pending and not self._shows_its_change(result, value)) or (name == "dry_run" and value):
                return "pending", said
        touched = (
            {key: value for key, value in result.items() if _TOUCHED.fullmatch(snake(key))}
            if isinstance(result, dict)
            else {}
        )
        if "merg" not in self.name:  # a new pull request is not merged yet
            touched.pop("merged", None)
        if touched and all(value in (0, []) for value in touched.values()):
            return "failed", ", ".join(f"{key}: {str(value).lower()}" for key, value in touched.items())
        return None

    def _shows_its_change(self, result: dict[str, Any], status: str) -> bool:
        """An edit returns its record with the new value in it. A ticket that is in progress was so before."""
        asked = self._call.arguments if isinstance(self._call.arguments, dict) else {}
        changed = (key for key, value in asked.items() if not is_identifier(snake(key)) and result.get(key) == value)
        return (
            self.deeds <= {"change"} and any(changed) and not lexicon.has(status.replace("_", " "), "awaiting_approval")
        )

    @property
    def sets_a_status(self) -> bool:
        return any(_STATUS.fullmatch(snake(key)) for key, _ in leaves(self._call.arguments)) or "transit" in self.name

    def reports(self, verb: str, things: Terms) -> bool:
        """Whether a key or a status says that this was done, alone or to one of `things`: `charged`, `invite_sent`."""
        pairs = self._call.result.items() if isinstance(self._call.result, dict) else ()
        said = (
            snake(str(value) if _STATUS.fullmatch(snake(key)) else key)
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
        statuses = (str(leaf) for key, leaf in pairs[:_LEAVES] if _STATUS.fullmatch(key) or key in ("type", "event"))
        return frozenset(re.findall(r"[a-z]+", text)), " ".join(statuses).replace("_", " ")

    @staticmethod
    def _texts(value: Any) -> list[str]:
        return [leaf for _, leaf in leaves(value) if isinstance(leaf, str)][:_LEAVES]


_VERBS = frozenset(terms.stem(verb.replace(" ", "")) for verb in (*deeds.VERBS, "insert", "append", "put", "patch"))
