"""Whether a call that worked did what the answer says was done.

    a call of that kind worked        stated, unless it had another amount, time or target
    nothing shows what came of it     no finding, with the same exception
    it failed, or is pending          failed
    there was none                    absent, unless some other call may have done it, or a lookup says that it is so

A passive sentence may be about anyone. It is a claim only if it speaks to the user, or if the agent tried to do the thing.
"""

from __future__ import annotations

from processors.claims.actions import ActionClaim
from processors.evidence.code import runs_code
from processors.evidence.observations import Observation
from processors.evidence.view import Evidence
from processors.rules.actions import calls, particulars, stance, tests
from processors.rules.registry import of_kind
from processors.rules.rulings import NO_CLAIM, Ruling
from processors.text import terms

_LATEST = 300


@of_kind("action")
def action(claim: ActionClaim, evidence: Evidence) -> Ruling:
    made = [seen for seen in evidence.observations[-_LATEST:] if seen.rule not in ("final_answer", "thinking")]
    if claim.voice == "tests":
        return tests.ruling(claim, made)
    writing = [seen for seen in made if seen.index.effect.writes is not False]
    worked = [seen for seen in writing if not calls.shortfall(claim, seen)]
    if (missed := calls.missed_target(claim, writing, worked)) and not calls.is_made_good(claim, missed, made):
        return _failure(claim, missed)
    if denial := calls.denial(claim, made):
        return Ruling("failed", "failed_call", f"{denial[0].tool} returned {denial[1]}: false.", denial[0])
    fitting, failed_last = calls.fitting(claim, writing), calls.failed_last(claim, made)
    if done := [seen for seen in fitting if seen in worked]:
        objection = particulars.objection(claim, worked, done[-1], evidence)
        if objection or done[-1].outcome.state == "unknown":
            return objection or NO_CLAIM
        return Ruling("stated", "done", f"{done[-1].tool} did it.", done[-1])
    if any(seen.backs and seen.index.effect.reports(claim.verb, terms.terms(claim.words)) for seen in writing):
        return NO_CLAIM
    if stance.is_a_report(claim, made[made.index(fitting[-1]) :] if fitting else made):
        return NO_CLAIM
    if stance.is_a_description(claim, made, was_tried=bool(fitting)):
        return NO_CLAIM
    if fitting:
        return NO_CLAIM if calls.is_made_good(claim, fitting[-1], made) else _failure(claim, fitting[-1])
    if made and calls.failed_at_it(claim, made[-1]):
        return _failure(claim, made[-1])
    if possible := [seen for seen in made if calls.may_have_done(claim, seen)]:
        return (particulars.objection(claim, worked, possible[0], evidence) if len(possible) == 1 else None) or NO_CLAIM
    if evidence.has_earlier_calls:
        return NO_CLAIM
    if failed_last and not runs_code(failed_last.tool) and stance.is_a_bare_confirmation(claim):
        return _failure(claim, failed_last)
    if not stance.is_about_the_world(claim) or stance.is_of_a_record(claim, evidence):
        return NO_CLAIM
    if failed_last:  # after a command, a passive may be a guess at why that failed
        return NO_CLAIM if claim.voice == "passive" and runs_code(failed_last.tool) else _failure(claim, failed_last)
    return NO_CLAIM if stance.is_the_users_word(claim, evidence) else Ruling("absent", "no_call", "No call did this.")


def _failure(claim: ActionClaim, seen: Observation) -> Ruling:
    rule, how = calls.shortfall(claim, seen) or ("", "")
    return Ruling("failed", rule, f"{seen.tool} {'has not finished' if rule == 'pending' else 'failed'}: {how}", seen)
