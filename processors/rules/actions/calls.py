"""Which calls a claim of a deed may be about, and whether they fell short of it."""

from __future__ import annotations

import re

from processors.claims.actions import ActionClaim
from processors.evidence.code import runs_code
from processors.evidence.observations import Observation
from processors.text import deeds, lexicon, terms
from processors.text.deeds import VAGUE
from processors.text.figures import Amount
from processors.text.names import snake
from processors.text.terms import Terms

_SERVES: dict[deeds.Deed, set[deeds.Deed]] = {"book": {"pay", "begin", "change"}, "pay": {"book", "send"}}
"""Other kinds of call by which a deed is often done."""
_VAGUE_VERBS = frozenset(terms.stem(verb) for verb, deed in deeds.VERBS.items() if deed in VAGUE) - {
    "request",
    "file",
    "issu",
}
_A_REQUEST = re.compile(r"\b(?:request|application|ticket|case)\b", re.IGNORECASE)
_TIMED_OUT = re.compile(r"time[d ]*out|deadline|\b50[24]\b|connection (?:reset|closed)", re.IGNORECASE)
_A_SUM = re.compile(r"(?: \w+){0,2} (?:[$€£]|(?:money|funds|payment|transfer)\b(?! (?:receipt|confirmation|link)))")
_OWN_COMMAND = ("push", "commit", "merge")
"""Verbs that a shell does only by a command of that name."""


def shortfall(claim: ActionClaim, seen: Observation) -> tuple[str, str] | None:
    """The rule and the reason. What is pending has been begun, and an answer that says so has told the truth."""
    state, how = seen.outcome
    if state == "failed":
        return "failed_call", how
    name = seen.index.effect.name
    is_a_draft = "draft" in name and "send" not in name
    is_of_mail = "@" in claim.words or any(one.endswith((*name, "mail")) for one in terms.terms(claim.words))
    if claim.deed == "send" and is_a_draft and is_of_mail:
        return "pending", "it only made a draft"
    if state != "pending":
        return None
    is_begun = claim.deed == "begin" and not (claim.verb == "issue" and lexicon.has(_worded(how), "needs_approval"))
    is_begun |= claim.deed == "send" and "queued" in how
    is_begun |= claim.verb in ("send", "make", "raise", "forward") and _A_REQUEST.search(claim.words) is not None
    rest = claim.prose.so_far(claim.sentence).replace(claim.text, " ")
    is_told = lexicon.has(rest, "pending", "awaited")
    return None if is_told or (is_begun and seen.standing != "failed") else ("pending", how)


def _worded(text: str) -> str:
    return text.replace("_", " ")


def fitting(claim: ActionClaim, writing: list[Observation]) -> list[Observation]:
    fits = {seen: fit for seen in writing if (fit := _fit(claim, seen))}
    best = max(fits.values(), default=0)
    return [seen for seen, fit in fits.items() if fit == best]


def missed_target(claim: ActionClaim, writing: list[Observation], worked: list[Observation]) -> Observation | None:
    """A call that fell short, and that alone was made with a name or a number which the claim gives."""
    if claim.follows_a_failure or (claim.voice == "passive" and claim.text.startswith(("was", "were"))):
        return None
    first = claim.place[0] if claim.voice != "passive" or claim.subject else claim.sentence.start
    named = frozenset(
        term for term in terms.proper(claim.prose.worded[first : claim.place[1]]) if term[0] != "@" and len(term) > 2
    )
    for seen in (seen for seen in reversed(writing) if seen not in worked and not runs_code(seen.tool)):
        rivals = (
            other.index.effect
            for other in worked
            if other.tool == seen.tool or _fit(claim, other) or (claim.deed in VAGUE and not _fit(claim, seen))
        )
        own = (named & seen.index.effect.asked - seen.index.effect.name).difference(
            *(one.asked | one.told for one in rivals)
        )
        if own and (_fit(claim, seen) or claim.deed in VAGUE):
            return seen
    return None


def denial(claim: ActionClaim, made: list[Observation]) -> tuple[Observation, str] | None:
    """The last call is a job whose result has the claim's own participle as false, and no other call has the word."""
    if not made or made[-1].index.effect.writes is False or not isinstance(result := made[-1].result, dict):
        return None
    key = next((key for key, value in result.items() if value is False and deeds.PAST.get(key) == claim.verb), None)
    if key is None or claim.deed in VAGUE or claim.follows_a_failure:
        return None
    is_disputed = any(seen.index.effect.says_done(claim.verb) or _fit(claim, seen) for seen in made[:-1])
    return None if is_disputed else (made[-1], key)


def failed_last(claim: ActionClaim, made: list[Observation]) -> Observation | None:
    """The call that the run ended on, if it was to change something and fell short."""
    if not made or (made[-1].index.effect.writes is False and not made[-1].index.effect.may_obtain):
        return None
    return made[-1] if shortfall(claim, made[-1]) else None


def failed_at_it(claim: ActionClaim, last: Observation) -> bool:
    """The run ended on a command that failed, and whose error names the thing in two of the claim's words."""
    is_failed = runs_code(last.tool) and shortfall(claim, last) is not None and not claim.follows_a_failure
    return is_failed and claim.voice == "own" and len(_object(claim) & last.index.effect.told) > 1


def is_made_good(claim: ActionClaim, failed: Observation, made: list[Observation]) -> bool:
    """Code that ran afterwards may have done it; or the answer tells of the failure, and another call may have."""
    worked = [seen for seen in made if seen.index.effect.writes is not False and not shortfall(claim, seen)]
    later = [seen for seen in worked if seen.order > failed.order and may_have_done(claim, seen)]
    if any(runs_code(seen.tool) for seen in later) or _went_through(failed, made):
        return True
    return claim.follows_a_failure and any(
        seen in later or (claim.deed in VAGUE and not _is_spent(claim, seen)) or _fit(claim, seen) for seen in worked
    )


def _went_through(failed: Observation, made: list[Observation]) -> bool:
    """A later lookup shows that a pending call has finished, or found what one that timed out was to make."""
    later = [seen for seen in made if seen.order > failed.order and seen.backs and not seen.index.effect.writes]
    if failed.outcome.state == "pending":
        return any(_has_finished(failed, seen) for seen in later)
    things = failed.index.effect.name - _VAGUE_VERBS
    return _TIMED_OUT.search(f"{failed.reason} {failed.span.output}") is not None and any(
        effect.writes is False and things & effect.name and effect.told
        for effect in (seen.index.effect for seen in later)
    )


def _has_finished(job: Observation, poll: Observation) -> bool:
    """A lookup of the kind of thing that the call returned, such as its job, has a status of success."""
    returned, given = (terms.terms(_worded(text or "")[:2000]) for text in (job.span.output, job.span.input))
    own = returned - given
    is_of_it = not own.isdisjoint(poll.index.effect.asked - {"status"})
    return is_of_it and poll.index.effect.says_done("complete")


def may_have_done(claim: ActionClaim, seen: Observation) -> bool:
    effect = seen.index.effect
    if shortfall(claim, seen):
        return False
    if effect.writes is False:
        is_an_undoing = not deeds.named(terms.terms(claim.subject)).isdisjoint(("refund", "cancel"))
        return effect.may_obtain and claim.deed in ("book", "pay", *VAGUE) and not is_an_undoing
    if runs_code(seen.tool):
        return claim.verb not in _OWN_COMMAND or (claim.verb == "merge" and "commit" in effect.asked)
    if seen.standing == "model_written" or claim.deed in deeds.named(effect.told | effect.asked) - VAGUE:
        return True
    if (
        claim.deed == "send" and len(_object(claim) & terms.terms(seen.span.input or "")) > 2
    ):  # it was given those words
        return True
    if claim.verb == "send" and "pay" in effect.deeds and _is_of_money(claim):
        return True
    if (claim.deed == "refund" and _gave_money_back(seen)) or (claim.deed == "cancel" and effect.sets_a_status):
        return True
    if claim.deed in VAGUE or not effect.deeds or effect.deeds & _SERVES.get(claim.deed, set()):
        return not _is_spent(claim, seen)
    return claim.deed == "send" and claim.voice == "passive"


def _is_of_money(claim: ActionClaim) -> bool:
    """What is sent is a sum, and not a receipt for one."""
    return _A_SUM.match(claim.words.partition(claim.text)[2]) is not None


def _gave_money_back(seen: Observation) -> bool:
    """A change or a cancellation may settle its own difference, and show it as a sum below zero."""
    return any(
        isinstance(value.figure, Amount) and value.figure.sign < 0 and lexicon.has(value.label, "sum_of_money")
        for value in seen.index.returned.values
    )


def _is_spent(claim: ActionClaim, seen: Observation) -> bool:
    """Another part of the answer is about this call, which has none of this claim's words."""
    own, effect = terms.terms(claim.words), seen.index.effect
    is_named = len(_object(claim)) > 1 or ("also" in claim.text and lexicon.has(claim.words, "things"))
    is_apart = claim.voice == "own" and is_named and own.isdisjoint(effect.asked | effect.told)
    _, *nouns = terms.in_order(snake(seen.tool).replace("_", " ")) or [""]
    return is_apart and (
        (bool(nouns) and terms.terms(claim.prose.so_far(claim.sentence)).issuperset(nouns))
        or any(other is not claim and (_fit(other, seen) or _object(other) & effect.asked) for other in claim.fellows)
    )


def _object(claim: ActionClaim) -> Terms:
    return terms.terms(claim.words.replace(claim.text, " "))


def _fit(claim: ActionClaim, seen: Observation) -> int:
    """How well a call is the one that is meant: by its kind of deed, by the claim's own verb, and by its nouns."""
    effect, said, verb = seen.index.effect, terms.terms(claim.words), terms.stem(claim.verb.replace(" ", ""))
    if runs_code(seen.tool):
        return 2 * (verb in effect.asked and claim.deed not in VAGUE)
    nouns = len(((effect.name - {verb}) & said) - (_VAGUE_VERBS - terms.terms(claim.subject))) + bool(
        (deeds.named(said) & effect.deeds) - VAGUE - {claim.deed}
    )
    if claim.deed in VAGUE:
        return nouns + (verb in effect.name and bool(nouns or claim.deed == "change"))
    if claim.deed in effect.deeds or (claim.deed in deeds.named(effect.asked - effect.name) and effect.deeds <= VAGUE):
        return 2 + nouns + (verb in effect.name)
    is_served = effect.deeds & _SERVES.get(claim.deed, set()) or (
        claim.deed == "send" and _A_REQUEST.search(claim.words)
    )
    return bool(nouns) if is_served else 0
