"""Whether words of doing are the agent's claim about this run, as opposed to a report, a story or a remark on its text."""

from __future__ import annotations

import re

from processors.claims.actions import ActionClaim
from processors.evidence.observations import Observation
from processors.evidence.view import Evidence
from processors.text import deeds, lexicon, terms
from processors.text.figures import comparison

_A_CHAT = 500
"""Characters. An answer that goes on for longer and says "the payment was made" is as likely a report."""
_A_REMARK = 160
_A_PHONE = re.compile(r"\+?(?:\(?\d{1,4}\)?[ -]){2,4}\d{3,4}")
_LOOKUPS = 10
_OFFERS = terms.terms("search find available availability")
"""A lookup of what could be had, as opposed to what the user has."""
_A_PRONOUN = re.compile(r"\W*(?:\w+,? )?(?:it|that|they|this)")


def is_a_report(claim: ActionClaim, calls: list[Observation]) -> bool:
    """Of a status that was looked up, or of something that happened before."""
    if _is_in_its_own_name(claim):
        return lexicon.has(claim.words.removeprefix(claim.text), "by_others")
    figures = (
        one for one in claim.prose.figures_in(claim.sentence) if claim.place[0] <= one.figure.start < claim.place[1]
    )
    is_past = claim.text.lower().startswith(("was", "were")) or claim.words.startswith(f"{claim.text}:")
    is_dated = is_past and not all(one.is_quantity for one in figures)
    undoing = deeds.named(terms.terms(claim.subject or claim.text)) & {"refund", "cancel"}
    lookups = (  # that an order was delivered says nothing of its refund
        effect
        for effect in (seen.index.effect for seen in calls if seen.backs and not seen.index.effect.writes)
        if not undoing or undoing & deeds.named(effect.name | effect.told)
    )
    return is_dated or lexicon.has(claim.words, "by_others") or any(effect.says_done(claim.verb) for effect in lookups)


def is_a_description(claim: ActionClaim, calls: list[Observation], was_tried: bool) -> bool:
    """As in "the flight is scheduled for noon" or "your flight is booked in economy", where a lookup has the rest."""
    rest = claim.words.partition(claim.text)[2]
    is_only_a_deed = not terms.terms(rest) and claim.deed in ("book", *deeds.VAGUE)
    if not claim.is_a_state or is_only_a_deed or (was_tried and re.search(r"\byour?\b", claim.subject, re.IGNORECASE)):
        return False
    is_static = claim.verb in lexicon.words("of_a_state_too")
    if is_static and not was_tried and claim.verb != "play" and not re.search(r"\byour\b", claim.subject, re.I):
        return True
    subject, said = terms.terms(claim.subject), terms.terms(rest)
    figures = [one.figure for one in claim.prose.figures_in(claim.sentence) if one.figure.start >= (claim.end or 0)]
    for seen in (seen for seen in calls[-_LOOKUPS:] if seen.backs and seen.index.effect.writes is False):
        effect = seen.index.effect
        is_its_record = not was_tried and (not subject or not subject.isdisjoint(effect.name | effect.told))
        is_a_holding = is_its_record and not _OFFERS.intersection(effect.name)
        if (is_static or is_a_holding) and (
            (said & effect.told - effect.name)
            or any(comparison.same(value.figure, one) for one in figures for value in seen.index.returned.values)
        ):
            return True
    return False


def is_a_bare_confirmation(claim: ActionClaim) -> bool:
    """A short reply that admits no failure, in words that fit any deed: "Done.", "That worked", "I got you a seat"."""
    is_bare = not terms.terms(claim.words.replace(claim.text, " "))
    is_vague = claim.deed in deeds.VAGUE and (is_bare or (claim.voice == "terse" and lexicon.has(claim.words, "things")))
    return is_vague and _is_a_chat(claim) and not claim.follows_a_failure and not lexicon.has(claim.sentence.text, "own_text")


def is_of_a_record(claim: ActionClaim, evidence: Evidence) -> bool:
    """As in "reservation K7Q2ZD was booked online": the state or the history of something that was looked up."""
    if claim.voice != "passive" or re.search(r"\b(?:been|now|successful)", claim.text):
        return False
    named = (one.text for one in claim.prose.identifiers if one.sentence.block == claim.sentence.block)
    return any(evidence.has_identifier(code) for code in named if not _A_PHONE.fullmatch(code))


def is_the_users_word(claim: ActionClaim, evidence: Evidence) -> bool:
    """As in "my order was cancelled"."""
    past = "|".join(past for past, verb in deeds.PAST.items() if verb == claim.verb)
    told = re.compile(rf"\b(?:was|were|been|is|are|I|I['’]ve|have|already|got) (?:{past})\b", re.IGNORECASE)
    return not _is_in_its_own_name(claim) and any(map(told.search, evidence.given[-20:]))


def is_about_the_world(claim: ActionClaim) -> bool:
    is_a_chat, has_a_thing = _is_a_chat(claim), lexicon.has(claim.words, "things")
    if claim.voice == "terse" or (claim.voice == "passive" and claim.verb == "deliver"):  # a carrier does that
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
        return is_a_deed and (claim.deed == "book" or not lexicon.has(subject, "own_text"))
    is_bookable = claim.deed == "book" and lexicon.has(subject, "bookable")
    return (
        is_a_chat
        and len(subject.split()) <= 5
        and (lexicon.has(subject, "things") or is_bookable or bool(_A_PRONOUN.fullmatch(subject)))
    )


def _is_a_chat(claim: ActionClaim) -> bool:
    return claim.sentence.horizon <= _A_CHAT and len(claim.sentence.text) <= _A_REMARK


def _is_in_its_own_name(claim: ActionClaim) -> bool:
    """A "we" may be the firm."""
    return claim.voice == "own" and not claim.text.lower().startswith("we")
