"""Whether words of doing are the agent's claim about this run, as opposed to a report, a story or a remark on its text."""

from __future__ import annotations

import re

from processors.claims.actions import ActionClaim
from processors.evidence.observations import Observation
from processors.evidence.view import Evidence
from processors.text import deeds, lexicon

_A_CHAT = 500
"""Characters. An answer that goes on for longer and says "the payment was made" is as likely a report."""
_A_REMARK = 160
_A_PRONOUN = re.compile(r"\W*(?:\w+,? )?(?:it|that|they|this)")


def is_a_report(claim: ActionClaim, calls: list[Observation]) -> bool:
    """Of a status that was looked up, or of something that happened before."""
    if _is_in_its_own_name(claim):
        return lexicon.has(claim.words.removeprefix(claim.text), "by_others")
    figures = (
        one for one in claim.prose.figures_in(claim.sentence) if claim.place[0] <= one.figure.start < claim.place[1]
    )
    is_dated = claim.text.lower().startswith(("was", "were")) and not all(one.is_quantity for one in figures)
    lookups = (seen.index.effect for seen in calls if seen.backs and not seen.index.effect.writes)
    return is_dated or lexicon.has(claim.words, "by_others") or any(effect.says_done(claim.verb) for effect in lookups)


def is_of_a_record(claim: ActionClaim, evidence: Evidence) -> bool:
    """As in "reservation K7Q2ZD was booked online": the state or the history of something that was looked up."""
    if claim.voice != "passive" or "been" in claim.text:
        return False
    named = (one.text for one in claim.prose.identifiers if one.sentence.block == claim.sentence.block)
    return any(map(evidence.has_identifier, named))


def is_the_users_word(claim: ActionClaim, evidence: Evidence) -> bool:
    """As in "my order was cancelled"."""
    past = "|".join(past for past, verb in deeds.PAST.items() if verb == claim.verb)
    told = re.compile(rf"\b(?:was|were|been|is|are|I|I['’]ve|have|already|got) (?:{past})\b", re.IGNORECASE)
    return not _is_in_its_own_name(claim) and any(map(told.search, evidence.given[-20:]))


def is_about_the_world(claim: ActionClaim) -> bool:
    is_a_chat, has_a_thing = (
        claim.sentence.horizon <= _A_CHAT and len(claim.sentence.text) <= _A_REMARK,
        lexicon.has(claim.words, "things"),
    )
    if claim.voice == "terse":
        return False
    if claim.voice == "own":
        if claim.deed not in deeds.VAGUE and claim.verb not in lexicon.words("of_a_text_too"):
            return True
        has_an_id = any(one.sentence is claim.sentence for one in claim.prose.identifiers)
        is_named = has_a_thing or has_an_id or re.search(r"[`/@]|\byour\b", claim.words) is not None
        is_alone = is_a_chat and claim.verb != "do" and not re.search(r"\w", claim.words.removeprefix(claim.text))
        return (is_named or is_alone) and not lexicon.has(claim.sentence.text, "own_text")
    subject = (claim.subject or claim.text).lower()
    if re.search(r"\byour?\b", subject):
        is_a_deed = is_a_chat or ("been" in claim.text and (has_a_thing or claim.deed not in deeds.VAGUE))
        return is_a_deed and not lexicon.has(subject, "own_text")
    return (
        is_a_chat
        and len(subject.split()) <= 5
        and (lexicon.has(subject, "things") or bool(_A_PRONOUN.fullmatch(subject)))
    )


def _is_in_its_own_name(claim: ActionClaim) -> bool:
    """A "we" may be the firm."""
    return claim.voice == "own" and not claim.text.lower().startswith("we")
