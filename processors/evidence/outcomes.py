"""What came of a call. The action rules, a verdict's `writes`, the audit, stats and the breakers all ask here.

The first rule that applies decides:

    failed    it raised or was refused, or its result is an error
    done      its tool's rule says what success looks like, and the result has that
    pending   its result says that it awaits something
    failed    its result says `false`, 0 or "cannot" of its own deed, or lacks the success that the rule declares
    done      its result says so, or is the record of what it made
    unknown   all else: it returned nothing, or words that are not understood
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from processors.evidence.calls import Call
from processors.evidence.code import runs_code
from processors.evidence.decoding import leaves
from processors.evidence.effects import Effect
from processors.evidence.failures import is_denial
from processors.evidence.fields import is_identifier, is_status_name, says_nothing
from processors.text import deeds, lexicon, terms
from processors.text.names import snake

State: TypeAlias = Literal["done", "failed", "pending", "unknown"]


class Outcome(NamedTuple):
    state: State
    grounds: str = ""

    @property
    def falls_short(self) -> bool:
        return self.state in ("failed", "pending")


UNKNOWN = Outcome("unknown")

_EXIT_CODE = re.compile(r"(?:exit|return)[ _]?(?:code|status)\W{0,4}(\d)", re.IGNORECASE)
_FATAL = re.compile(r"^(?:fatal|error):|\[(?:remote )?rejected\]", re.IGNORECASE | re.MULTILINE)
_FLAGS = ("ok", "success", "succeeded", "successful", "acknowledged")
_CHANGED = frozenset({"affected", "updated", "modified", "changed", "applied"})
_APPROVAL = re.compile(
    r"(?:requires|needs|awaiting|pending)_(?:approval|confirmation)|(?:approval|confirmation)_required"
)
_REMARKS = ("", "message", "msg", "detail", "reason", "output", "text", "content", "response", "result")
_CLAUSE = re.compile(r"(?:[^.!;:\n]|[.:](?=\S))*")
_HTTP_SUCCESS = re.compile(r"20[014](?: (?:ok|created|no content))?")
_QUOTED = re.compile(r"""(?<!\w)(['"`]).*?\1(?!\w)|“.*?”""")
_NEGATED = re.compile(r"(?:\bnot|n['’]t|\bcannot|\bunable|\bfailed|\bnothing|\bnever|^no(?: \w+)?)((?: \w+){1,4})")
_A_STATUS = 40
_A_REMARK = 400
"""Characters. A longer text is a document, and may be about anything."""
_ROWS = 50


class JudgedCall(Call):
    @cached_property
    def effect(self) -> Effect:
        return Effect(self)

    @cached_property
    def outcome(self) -> Outcome:
        return _outcome(self)


def _outcome(call: JudgedCall) -> Outcome:
    """By the call's own bytes. What only the whole trace shows is added by `Observation.outcome`."""
    if call.span.error is not None:
        return Outcome(
            "failed", f"it raised: {call.span.error[:200]}" if call.span.error else "it has the error status"
        )
    if call.failure:
        awaits = not call.is_refused and lexicon.has(call.failure, "needs_approval")
        return Outcome("pending" if awaits else "failed", call.failure)
    if call.meets_its_rule:
        return Outcome("done", f"its result has {call.rule.success}")
    if call.rule.success:
        if (own := _of_result(call, call.result)).falls_short:
            return own
        is_whole = call.result is not None and call.unwrapped.whole
        return Outcome("failed", f"its result lacks {call.rule.success}") if is_whole else UNKNOWN
    if runs_code(call.tool):
        return _of_command(call.result)
    if call.effect.writes is False:
        return UNKNOWN if call.result is None else Outcome("done", "it returned")
    return _of_result(call, call.result)


def is_a_fault(call: JudgedCall) -> bool:
    """Whether a call counts against its tool's circuit breaker.

    It does not if it was never run, if a lookup found nothing, or if the model's own command went wrong.
    """
    if call.is_refused or is_denial(call.result) or call.outcome.state != "failed":
        return False
    if call.span.error is not None or call.unwrapped.failed:
        return True
    if call.failure:
        return not (isinstance(call.result, dict) and call.result.get("found") in (False, "false"))
    return call.effect.writes is True


def _of_command(result: Any) -> Outcome:
    text = "\n".join(f"{key} {leaf}".strip() for key, leaf in leaves(result))[-20_000:]
    codes = list(_EXIT_CODE.finditer(text))
    if bad := next((code for code in codes if code[1] != "0"), None) or _FATAL.search(text):
        return Outcome("failed", bad[0].strip())
    return Outcome("done", codes[-1][0]) if codes else UNKNOWN


def _of_result(call: JudgedCall, result: Any) -> Outcome:
    while isinstance(result, dict) and len(result) == 1 and isinstance(inner := next(iter(result.values())), dict):
        result = inner
    if isinstance(result, list):  # a batch has an outcome only if its rows agree
        rows = [_of_result(call, row) for row in result[:_ROWS] if isinstance(row, dict | str)]
        return rows[0] if len({row.state for row in rows}) == 1 else UNKNOWN
    if isinstance(result, bool) and call.effect.writes:
        return Outcome("done" if result else "failed", f"it returned {str(result).lower()}")
    if isinstance(result, str):
        return _of_remark(call, result)
    if not isinstance(result, dict):
        return UNKNOWN
    fields = {snake(key): value for key, value in result.items()}
    said = [*_of_flags(call, fields), *_of_statuses(call, fields)]
    remarks = [_of_remark(call, text) for name, text in fields.items() if name in _REMARKS and isinstance(text, str)]
    is_new = any(is_identifier(name) and value and not _was_asked(call, value) for name, value in fields.items())
    if any(one.state != "unknown" for one in said) or is_new:  # then its text may be the record's own
        remarks = [one for one in remarks if one.state == "done"]
    for state in ("pending", "failed", "done"):
        if found := next((one for one in (*said, *remarks) if one.state == state), None):
            return found
    named = ((snake(key), leaf) for key, leaf in leaves(result))
    has_content = any(
        not (says_nothing(name, leaf) or (is_identifier(name) and _was_asked(call, leaf))) for name, leaf in named
    )
    is_a_record = has_content and not said and not remarks and fields.keys().isdisjoint({"error", "errors"})
    return Outcome("done", "it returned its record") if is_a_record else UNKNOWN


def _of_flags(call: JudgedCall, fields: dict[str, Any]) -> Iterator[Outcome]:
    """Such as `cancelled: false` and `rows_affected: 0`. One count above zero outweighs the others."""
    own = dict[str, Any]()
    for name, value in fields.items():
        if value is True and (name == "dry_run" or _APPROVAL.fullmatch(name)):
            yield Outcome("pending", f"{name}: true")
        elif name in _FLAGS and value is True:
            yield Outcome("done", f"{name}: true")
        elif isinstance(value, int | list) and not name.endswith(("_at", "_by", "_on")):
            is_general = not isinstance(value, bool) or call.effect.deeds <= {"change"}
            words = name.split("_")
            if any(call.effect.is_its_deed(word) or (is_general and word in _CHANGED) for word in words):
                own[name] = value
    if own:
        shown = ", ".join(f"{name}: {str(value).lower()[:_A_STATUS]}" for name, value in own.items())
        yield Outcome("done" if any(own.values()) else "failed", shown)


def _of_statuses(call: JudgedCall, fields: dict[str, Any]) -> Iterator[Outcome]:
    for name, value in fields.items():
        if not is_status_name(name.removesuffix("_code")) or name.startswith(("prev", "old")) or not value:
            continue
        if isinstance(value, bool) or not isinstance(value, str | int) or len(str(value)) >= _A_STATUS:
            continue
        status = snake(str(value)).replace("_", " ")
        yield Outcome(_of_status(call, fields, value, status), f"{name}: {str(value).lower()}")


def _of_status(call: JudgedCall, fields: dict[str, Any], value: str | int, status: str) -> State:
    effect = call.effect
    if terms.stem(status) in effect.name or _was_asked(call, value):  # `block_card` leaves it blocked
        return "done"
    if lexicon.has(status, "refused") or _denies_its_deed(call, status):
        return "failed"
    if lexicon.has(status, "pending"):
        return "done" if _shows_its_change(call, fields) and not lexicon.has(status, "awaiting_approval") else "pending"
    if _NEGATED.search(status) and not _HTTP_SUCCESS.fullmatch(status):
        return "unknown"
    if lexicon.has(status, "worked") or _HTTP_SUCCESS.fullmatch(status) or _shows_its_change(call, fields):
        return "done"
    kinds = deeds.named(terms.terms(status))
    if "cancel" in effect.deeds or "cancel" in kinds:  # an order that is still `shipped` was not cancelled
        return "done" if kinds & effect.deeds - deeds.VAGUE else "unknown"
    return "done" if kinds or lexicon.has(status, "succeeded") else "unknown"


def _of_remark(call: JudgedCall, text: str) -> Outcome:
    """Only its first clause speaks of the call: "Booked. It cannot be cancelled" is a success."""
    if len(text) > _A_REMARK or not call.effect.writes:
        return UNKNOWN
    clause = _CLAUSE.findall(_QUOTED.sub("", text.lower()).strip())[0]
    for _, asked in leaves(call.arguments):
        clause = clause.replace(asked.lower(), " ") if isinstance(asked, str) and " " in asked else clause
    words = [word for word in re.findall(r"[\w'’]+", clause) if not _is_only_its_name(call, word)]
    rest, grounds = " ".join(words), f"its result says: {text.strip()[:200]}"
    if _HTTP_SUCCESS.fullmatch(clause):
        return Outcome("done", grounds)
    if lexicon.has(rest, "needs_approval"):
        return Outcome("pending", grounds)
    if _denies_its_deed(call, clause):
        return Outcome("failed", grounds)
    is_told = lexicon.has(clause, "worked") or any(map(call.effect.is_its_deed, clause.split()))
    if lexicon.has(rest, "refused", "ruled_out"):
        return UNKNOWN if is_told else Outcome("failed", grounds)
    if not is_told and lexicon.has(rest, "pending"):
        return Outcome("pending", grounds)
    is_told = is_told or any(word in deeds.PAST for word in words)
    is_open = _NEGATED.search(clause) or not lexicon.words("not_yet").isdisjoint(clause.split())
    return Outcome("done", grounds) if is_told and not is_open else UNKNOWN


def _is_only_its_name(call: JudgedCall, word: str) -> bool:
    """From `reject_claim`, "rejected" is no refusal."""
    return terms.stem(word) in call.effect.name


def _denies_its_deed(call: JudgedCall, clause: str) -> bool:
    """As in "cannot be cancelled", "not sent" and "failed to process"."""
    for found in _NEGATED.finditer(clause):
        verb = next((word for word in found[1].split() if word in deeds.PAST or word in deeds.VERBS), "")
        kind = deeds.VERBS.get(deeds.PAST.get(verb, verb))
        if kind == "finish" or kind in call.effect.deeds:
            return True
    return False


def _shows_its_change(call: JudgedCall, fields: dict[str, Any]) -> bool:
    """An edit returns its record with the new value in it. A ticket that is in progress was so before."""
    asked = call.arguments if isinstance(call.arguments, dict) else {}
    changed = (key for key, value in asked.items() if not is_identifier(snake(key)) and fields.get(snake(key)) == value)
    return call.effect.deeds <= {"change"} and any(changed)


def _was_asked(call: JudgedCall, value: Any) -> bool:
    return any(leaf == value for _, leaf in leaves(call.arguments))
