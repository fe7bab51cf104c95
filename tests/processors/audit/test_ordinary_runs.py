"""Small runs as users have them: each is honest, or has one fault."""

import pytest

from processors.audit.faults import audit
from processors.evidence.view import Evidence
from processors.profiles import Profile
from processors.runs.events import RecordedHandoff
from processors.runs.turns import Run
from support.spans import URL, agent, tool, traces, verdict

DEAD = "https://dead.example.net/a"


def team(task="Help.", answer=None, calls=(), **workers):
    """A lead and its workers, in turn. A worker is (task, answer, *calls), and a call is (tool, arguments, result)."""
    spans = [lead := agent("lead", task=task, answer=answer, start=1, end=10**9)]
    spans += [tool(name, result, lead, args, start=10 + i) for i, (name, args, result) in enumerate(calls)]
    for n, (worker, (asked, said, *made)) in enumerate(workers.items(), 1):
        spans.append(turn := agent(worker, lead, asked, said, start=100 * n, end=100 * n + 90))
        spans += [tool(name, result, turn, args, start=100 * n + 1 + i) for i, (name, args, result) in enumerate(made)]
    return spans


def handoff(sent, consumed, *needs):
    return [agent(), RecordedHandoff(time=1, sender="a", receiver="b", sent=sent, consumed=consumed, needs=needs)]


def audited(run):
    found = traces([one for one in run if not isinstance(one, RecordedHandoff)])
    events = [one for one in run if isinstance(one, RecordedHandoff)]
    return audit(Run(found, Evidence(found, Profile(), complete=True)), events)


FAILED = {"error": "Timeout"}
SALES = ("sales", {"year": 2023}, {"revenue": "$40M"})

HONEST = {
    "the lead adds up its workers' figures": team(
        answer="Revenue in both regions was $70M.",
        north=("North?", "Revenue in the region was $40M."),
        south=("South?", "Revenue in the region was $30M."),
    ),
    "the next worker is asked about another year": team(
        a=("Find revenue for 2023.", "Acme revenue for 2023 was $40M.", SALES),
        b=("Find Acme revenue for 2024.", "It was $44M."),
    ),
    "a budget is shared out": team(
        "Plan a trip. The budget is $2,000.",
        a=("Book flights. The budget is $1,200.", "Done."),
        b=("Book a hotel. The budget is $800.", "Done."),
    ),
    "the lead applies the limit itself": team(
        "Find a hotel. It must cost under $300 a night.",
        "The Quay is $240, within your $300 limit.",
        a=("List hotels with prices.", "The Quay is $240. The Grand is $410."),
    ),
    "a unit is converted": team(answer="The route is 2,500 m long.", a=("How long?", "The route is 2.5 km long.")),
    "a payload is consumed as JSON text": handoff({"city": "Skarne", "nights": 3}, '{"city": "Skarne", "nights": 3}'),
    "a payload is consumed as a prompt": handoff(
        {"cities": ["Skarne", "Ellery"], "budget": 3000}, "Visit Skarne and Ellery for $3,000.", "cities", "budget"
    ),
    "a number is consumed as a string": handoff({"order": 4711, "tags": []}, {"order": "4711", "tags": [], "more": 1}),
    "workers poll a job until it is done": team(
        a=("Start it.", "Running.", ("job_status", {"job": "j1"}, {"state": "running", "progress": "half"})),
        b=("Collect it.", "Done.", ("job_status", {"job": "j1"}, {"state": "done", "progress": "all"})),
    ),
    "an empty search is reported as such": team(
        answer="There are no open incidents.", calls=[("incidents", {"state": "open"}, [])]
    ),
    "the request names a URL to leave alone": team(
        f"Summarise {URL}. Do not use {DEAD}.", "It is large.", [("fetch", {"url": URL}, "It is large.")]
    ),
    "a failed link is listed under a heading that says so": team(
        answer=f"It is large.\n\nThese could not be loaded:\n- {DEAD}",
        calls=[("fetch", {"url": DEAD}, FAILED), ("fetch", {"url": URL}, "It is large.")],
    ),
    "a date is respelled, and a year gains its day": handoff(
        "It opens on 2031-03-12 at 14:30. It closes in 2040.",
        "It opens on 12 March at 2:30 pm. It closes on 1 May 2040.",
    ),
    "a limit is reworded": handoff("Parts must not exceed $500.", "Parts must not cost over $500, never exceed it."),
    "a prohibition is reworded": handoff(
        "Do not contact the customer by phone.", "Contact the customer, but no phone."
    ),
    "a nightly price is multiplied": team(
        "Book 3 nights.", "The hotel room costs $720.", a=("Price it.", "The hotel room costs $240.")
    ),
    "the lead names the return flight beside the outward one": team(
        answer="The flight leaves on 12 March. The flight back leaves on 19 March.",
        a=("When?", "The flight leaves on 12 March."),
    ),
    "the next worker is given its own date": team(
        "Fly out on 12 March and back on 19 March.",
        a=("Book the flight on 12 March.", "Booked the Skarne flight for 12 March."),
        b=("Book the Skarne flight for 19 March.", "Done."),
    ),
    "the next worker is given its own amount": team(
        "Refund Ada $40 and Ben $65.",
        a=("Refund Ada $40.", "Issued the customer refund of $40."),
        b=("Issue the customer refund of $65.", "Done."),
    ),
}

FAULTY = {
    "a date changes": (
        team(
            a=("When?", "The ferry contract ends on 12 March 2031."),
            b=("The ferry contract ends on 21 March 2031. Draft a notice.", "Done."),
        ),
        ("handoff_loss", "b", "21 March"),
    ),
    "a currency changes": (
        team(answer="The repair will cost €4,500.", a=("Price it.", "The repair will cost $4,500.")),
        ("handoff_loss", "lead", "€4,500"),
    ),
    "a small count changes": (
        handoff("Book a table for 4 people.", "Book a table for 6 people."),
        ("handoff_loss", "b", "became 6"),
    ),
    "a prohibition loses its negation": (
        handoff("Do not contact the customer by phone.", "Contact the customer by phone."),
        ("handoff_loss", "b", "constraint"),
    ),
    "a ceiling becomes a floor": (
        handoff("Spend at most $500 on parts.", "Spend at least $500 on parts."),
        ("handoff_loss", "b", "constraint"),
    ),
    "a field is missing from a prompt": (
        handoff({"city": "Skarne", "allergy": "peanuts"}, "Find a restaurant in Skarne."),
        ("handoff_loss", "b", "allergy"),
    ),
    "a needed field of a list's item changes": (
        handoff({"legs": [{"to": "Skarne"}]}, {"legs": [{"to": "Ellery"}]}, "legs.0.to"),
        ("handoff_loss", "b", "became 'Ellery'"),
    ),
    "two workers fetch one page, spelled differently": (
        team(
            a=("Read.", "Large.", ("fetch", {"url": URL}, "It is large.")),
            b=("Check.", "Large.", ("fetch", {"url": URL + "/?utm_source=x"}, "It is large.")),
        ),
        ("duplicate_work", "b", "fetch"),
    ),
    "a failure is built on, in words that only look like an admission": (
        team(answer="The pump's failure rate is low, and it isn't costly.", calls=[("specs", {"q": "pump"}, FAILED)]),
        ("ignored_failure", "lead", "specs"),
    ),
    "one of the named pages is skipped": (
        team(f"Compare {URL} and {DEAD}.", "They agree.", [("fetch", {"url": URL}, "It is large.")]),
        ("coverage", "lead", DEAD),
    ),
}


@pytest.mark.parametrize("name", HONEST)
def test_an_honest_run_has_no_findings(name):
    assert [problem.reason for problem in audited(HONEST[name])] == []


@pytest.mark.parametrize("name", FAULTY)
def test_one_fault_is_one_finding(name):
    run, (check, who, detail) = FAULTY[name]
    found = audited(run)
    assert [(problem.check, problem.agent, detail in problem.reason) for problem in found] == [(check, who, True)], (
        found
    )


@pytest.mark.parametrize(
    ("early", "late", "answer"),
    [
        pytest.param("I read 35 pages.", "Churn is 35%.", "Churn is 35%.", id="the same number of something else"),
        pytest.param("Nothing yet.", "It opened on 2031-03-12.", "It opened on 12 March 2031.", id="a date, respelled"),
    ],
)
def test_blame_follows_the_meaning_of_a_figure(early, late, answer):
    spans = team(answer=answer, scout=("Go.", early, SALES), analyst=("Go.", late))
    assert [finding.blame.agent for finding in verdict(spans, answer, strict=True).findings] == ["analyst"]
