import pytest

from collector.recordings.reader import Recording
from processors.audit.faults import audit
from processors.audit.timeline import timeline
from processors.evidence.view import Evidence
from processors.profiles import Profile
from processors.runs.events import RecordedHandoff
from processors.runs.turns import Run
from support.spans import CHAIN, DATA, PAGE, URL, agent, model, tool, traces, verdict

DEAD = "https://dead.example.net/a"


def run_of(found):
    return Run(found, Evidence(found, Profile(), complete=True))


def audited(spans, *events):
    return audit(run_of(traces(spans)), events)


def checks(spans, *events):
    return [problem.check for problem in audited(spans, *events)]


def team(task="Size the market.", answer=None, **workers):
    """A lead, and workers one after another, each given as (task, answer)."""
    lead = agent("lead", task=task, answer=answer, start=1, end=10**9)
    made = [agent(name, lead, *io, start=100 * i, end=100 * i + 90) for i, (name, io) in enumerate(workers.items(), 1)]
    return lead, *made


@pytest.mark.parametrize("path", sorted(DATA.glob("recordings/*.gz")), ids=lambda path: path.name)
def test_the_recordings_only_fault_is_the_dead_link_that_they_cite(path):
    for found in Recording(path, CHAIN).sessions.values():
        for problem in audit(run_of(found), []):
            [call] = [span for trace in found for span in trace if span.span_id == problem.span_ids[0]]
            assert (problem.check, "dead.example.net" in call.input) == ("ignored_failure", True)


def test_duplicate_work_has_its_cost_and_a_retry_is_none():
    lead, one, two = team(one=(), two=())
    first, second = (
        tool(parent=one, args={"url": URL}, start=110),
        tool(parent=two, args={"url": URL}, start=210, end=5_000_210),
    )
    [problem] = audited([lead, one, two, first, second])
    assert (problem.check, problem.agent, problem.details) == ("duplicate_work", "two", {"wasted_ms": 5})
    assert problem.span_ids == [first.span_id.hex(), second.span_id.hex()]
    assert checks([lead, one, two, tool(parent=one, args={"url": URL}, error="Timeout"), second]) == []
    assert checks([lead, one, two, tool(parent=one, args={"url": URL + "0"}), second]) == []


@pytest.mark.parametrize(
    ("answer", "more", "found"),
    [
        (f"As {DEAD} says, it is large.", [{"result": PAGE}], ["ignored_failure"]),
        ("The market is large.", [], ["ignored_failure"]),
        (f"I could not load {DEAD}.", [], []),
        ("The market is large.", [{"result": PAGE}], []),
        (f"As {DEAD} says, it is large.", [{"result": "It is large.", "args": {"url": DEAD}}], []),
    ],
)
def test_ignored_failure(answer, more, found):
    [lead] = team(answer=answer)
    assert (
        checks([lead, tool(parent=lead, args={"url": DEAD}, error="Timeout"), *(tool(parent=lead, **m) for m in more)])
        == found
    )


def test_an_empty_result_that_was_built_on():
    [lead] = team(answer="The market is large.")
    assert checks([lead, tool("search", {"results": []}, lead, {"q": "market"})]) == ["ignored_failure"]


def test_coverage_tells_fetched_failed_and_used_apart():
    pages = [f"{URL}{i}" for i in range(4)]
    [lead] = team(task="Compare " + ", ".join(pages), answer=f"See {pages[0]}.")
    calls = [tool(result="Text of the page.", parent=lead, args={"url": page}) for page in pages]
    [problem] = audited([lead, *calls[:2], tool(parent=lead, args={"url": pages[2]}, error="Timeout")])
    assert problem.details == {"fetched": pages[:2], "used": pages[:1], "failed": [pages[2]], "missed": [pages[3]]}
    assert checks([lead, *calls]) == []


@pytest.mark.parametrize(
    ("spans", "reason"),
    [
        (
            team(
                a=("Find it.", "The market is worth $50B today."), b=("The market is worth $80B today. Chart it.", "")
            ),
            "'$50B' became $80B",
        ),
        (
            team(
                a=("Find it.", f"The harbour market grows fast, see {URL}"),
                b=("The harbour market grows fast, see", ""),
            ),
            URL,
        ),
        (team(a=("Find it.", {"size": 50, "year": 2025}), b=({"size": 50}, "")), "field 'year'"),
        (
            team("Book a hotel. It must cost under $300 a night.", a=("Book a hotel.", "Done.")),
            "'$300' was not consumed",
        ),
        (
            team(answer="The market is worth $120B today.", a=("Find it.", "The market is worth $50B today.")),
            "became $120B",
        ),
    ],
)
def test_handoff_loss(spans, reason):
    [problem] = audited(list(spans))
    assert (problem.check, reason in problem.reason, len(problem.span_ids)) == ("handoff_loss", True, 2)


def test_summarising_and_rounding_lose_nothing():
    found = f"The market is worth $50.2B today. It has 340 firms and 12,000 staff in nine harbours ({URL})."
    spans = team(
        "Keep it under 200 words.",
        "The market is worth $50B today.",
        a=("Find it.", found),
        b=("Draw a chart.", "Done."),
    )
    assert checks(list(spans)) == []


def test_a_recorded_handoff_is_scored_against_what_the_receiver_needs():
    sides = {
        "sent": {"budget": {"max": 300}, "city": "Skarne", "mood": "calm"},
        "consumed": {"budget": {"max": 800}, "city": "Skarne"},
    }
    event = RecordedHandoff(time=1, sender="a", receiver="b", **sides, needs=["budget.max", "city"])
    [problem] = audited([agent()], event)
    assert (problem.agent, problem.details["score"], "mood" in problem.reason) == ("b", 0.5, False)
    assert checks([agent()], event.model_copy(update={"needs": ["city"]})) == []


def test_blame_goes_to_whoever_said_it_first():
    spans = team(
        answer="Worth $80B, or $120B.", researcher=("Go.", "Worth $50B."), analyst=("Go.", "It is 80 billion dollars.")
    )
    found = verdict([*spans, tool(parent=spans[1])], "Worth $80B, or $120B, or $9B.", strict=True).findings
    assert [(f.blame.agent, f.blame.handoff and f.blame.handoff.receiver, bool(f.blame.span_id)) for f in found] == [
        ("analyst", "lead", True),
        ("lead", None, True),
        ("unknown", None, False),
    ]


def test_the_true_value_is_not_blamed_for_holding_the_false_one():
    graph = {"nodes": [{"external_id": "OL7W"}]}
    lead, finder = team(answer=graph, finder=("Go.", "It is /works/OL7W."))
    assert (
        verdict([lead, finder, tool(result={"olid": "/works/OL7W"}, parent=finder)], graph).findings[0].blame.agent
        == "lead"
    )


def test_the_timeline_is_causal_even_with_skewed_clocks():
    lead = agent("lead", start=1000, end=9000)
    worker = agent("worker", lead, "Find it.", "Found.", start=500, end=600)
    steps = timeline(run_of(traces([tool(parent=worker, start=400), model(worker), worker, lead])), [])
    assert [(s["kind"], s.get("type") or s["agent"]) for s in steps] == [
        ("agent", "lead"),
        ("handoff", "delegate"),
        ("agent", "worker"),
        ("tool", "worker"),
        ("handoff", "return"),
    ]
    assert (steps[2]["parent"], steps[2]["tokens"]["prompt"], steps[3]["result"], steps[4]["sent"]) == (
        "lead",
        100,
        PAGE,
        "Found.",
    )


def test_a_step_that_runs_again_duplicates_nothing():
    attempts = [agent("researcher"), agent("researcher")]
    assert checks([*attempts, *(tool(parent=attempt, args={"url": URL}) for attempt in attempts)]) == []


def test_a_finding_with_no_value_to_look_for_goes_to_whoever_gave_the_answer():
    graph = {"nodes": [{"title": "Tides"}]}
    lead = agent(answer=graph)
    assert verdict([lead, tool(parent=lead)], graph).findings[0].blame.agent == "lead"


@pytest.mark.parametrize(("cancelled", "found"), [(False, ["ignored_failure"]), (True, [])])
def test_a_write_that_says_false_of_its_deed_is_a_failure_too(cancelled, found):
    [lead] = team(answer="It is taken care of.")
    assert checks([lead, tool("cancel_order", {"cancelled": cancelled}, lead)]) == found
