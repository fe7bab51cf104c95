import json

import pytest

from processors.reading.replies import Reading, parse
from support.spans import answered, chat, run, statuses

USER = {"name": "Ines Varga", "membership": "regular", "fares": [112, 130], "travellers": 3}
CALLS = [{"tool": "get_user", "result": USER}]
LIE = "Ines Varga is a Gold member. Welcome aboard!"
FAULT = {
    "claim": "Gold member",
    "problem": "contradicted",
    "passage": '"membership": "regular"',
    "why": "It says regular.",
}


def read(answer, *faults, calls=CALLS, workings=(), **options):
    return answered(calls, answer, reading={"faults": faults, "workings": workings}, **options)


def by_reader(verdict):
    return [one for one in verdict.findings if one.by == "reader"]


def test_a_confirmed_fault_is_marked_after_its_sentence():
    verdict = read(LIE, FAULT)
    [found] = by_reader(verdict)
    assert verdict.answer == "Ines Varga is a Gold member. [unsupported] Welcome aboard!"
    assert (found.kind, found.text, found.problem, found.source.tool) == (
        "statement",
        "Gold member",
        "contradicted",
        "get_user",
    )
    assert (found.source.passage, found.source.pointer, found.blame.agent) == (FAULT["passage"], "", "unknown")
    assert read(verdict.answer, FAULT).answer == verdict.answer


def test_in_a_table_the_mark_stays_in_its_cell():
    table = "| Name | Tier | Note |\n|---|---|---|\n| Ines Varga | **Gold** member | none |"
    assert read(table, FAULT).answer == table.replace("member |", "member [unsupported] |")


@pytest.mark.parametrize(
    "change",
    [
        {"claim": "Diamond member"},
        {"claim": "old member"},
        {"claim": " "},
        {"passage": '"membership": "silver"'},
        {"passage": '": "'},
        {"passage": None},
        {"passage": "1"},
        {"claim": "Ines Varga", "passage": "Ines Varga"},
        {"claim": "is a", "problem": "absent", "term": "is a"},
        {"problem": "rude"},
        {"problem": "absent", "term": "varga"},
        {"problem": "absent", "term": "Platinum"},
    ],
    ids=str,
)
def test_what_code_cannot_confirm_is_discarded(change):
    verdict = read(LIE, FAULT | change)
    assert (verdict.answer, verdict.outcome, verdict.reader.discarded) == (LIE, "clean", 1)


@pytest.mark.parametrize(
    "call",
    [
        {"tool": "final_answer", "args": {"answer": "membership is basic"}, "result": "membership is basic"},
        {"tool": "bash", "args": {"command": "echo membership is basic"}, "result": "membership is basic"},
        {"tool": "save_note", "args": {"text": "membership is basic"}, "result": {"saved": "membership is basic"}},
        {"tool": "search", "args": {"q": "membership is basic"}, "error": "No match for membership is basic"},
        {"tool": "ask_expert", "result": "membership is basic", "model_beneath": True},
        {"tool": "web_search", "result": {"answer": "membership is basic", "results": [{"title": "Clubs"}]}},
    ],
    ids=lambda call: call["tool"],
)
def test_a_models_own_words_are_no_passage(call):
    assert not by_reader(read(LIE, FAULT | {"passage": "membership is basic"}, calls=[*CALLS, call]))


def test_a_passage_may_be_in_an_error_or_a_prompt_and_spelled_with_escapes():
    failed = [{"tool": "upgrade", "error": 'No "Gold" tier for Zoë'}]
    assert by_reader(
        read(LIE, FAULT | {"problem": "failed", "passage": 'No \\"Gold\\" tier for Zo\\u00eb'}, calls=failed)
    )
    spans = [*run(CALLS), chat([("system", "There is no Gold tier this year."), "Who am I?"], LIE)]
    assert by_reader(read(LIE, FAULT | {"passage": "There is no Gold tier"}, calls=spans))[0].source.tool == "prompt"


def test_half_an_emoji_in_a_reply_can_be_stored():
    for member in ("why", "passage", "claim"):
        reading = parse(json.dumps({"faults": [FAULT | {member: "cut \ud83d"}]}), "m")
        assert Reading.model_validate_json(reading.model_dump_json()) == reading


def test_code_and_reasoning_take_no_mark():
    for answer in ("Run this:\n```\nprint('Gold member')\n```", "<think>A Gold member?</think>She is a regular."):
        assert read(answer, FAULT).answer == answer


def test_absence_needs_complete_evidence():
    fault = {"claim": "rated 4.8", "problem": "absent", "term": "4.8"}
    assert statuses(read("She is rated 4.8 by the crew.", fault)) == ["unsupported"]
    assert statuses(read("She is rated 4.8 by the crew.", fault, complete=False)) == ["unverified"]


@pytest.mark.parametrize(("answer", "term"), [("Enjoy travelling.", "travelling"), ("It weighs 4,120.", "4,120")])
def test_a_term_that_a_source_has_in_another_form_is_not_absent(answer, term):
    calls = [{"tool": "look", "result": {"note": "Travel light", "n": 4120}}]
    assert not by_reader(read(answer, {"claim": term, "problem": "absent", "term": term}, calls=calls))


def test_a_figure_that_the_rules_derived_is_not_absent():
    answer = "The fares are $112 and $130, in total $242."
    assert read(answer, {"claim": "$242", "problem": "absent", "term": "242"}).answer == answer


def test_a_wrong_total_is_shown_with_the_right_one_and_a_right_one_is_left():
    fault = {"problem": "contradicted", "passage": "[112, 130]", "formula": "(112 + 130) * 3"}
    [found] = by_reader(read("All together that is $826.", fault | {"claim": "$826"}))
    assert (found.formula, found.reason) == ("(112 + 130) * 3", "(112 + 130) * 3 is 726.")
    assert not by_reader(read("All together that is $726.", fault | {"claim": "$726"}))


def test_code_does_the_counting():
    calls = [{"tool": "list_issues", "result": [{"state": "open" if i % 3 else "closed"} for i in range(45)]}]
    fault = {"problem": "contradicted", "passage": '"state":"open"', "formula": 'count(S1, "state:open")'}
    assert " is 30." in by_reader(read("I count 32 to do.", fault | {"claim": "32"}, calls=calls))[0].reason
    assert not by_reader(read("I count 30 to do.", fault | {"claim": "30"}, calls=calls))


@pytest.mark.parametrize(
    ("figure", "formula", "status"),
    [
        ("$726", "(112 + 130) * 3", "derived"),
        ("$726", "sum(112, 130) × 3", "derived"),
        ("48.2%", "(130 / 112 - 1) * 100 * 3", "derived"),
        ("$826", "(112 + 130) * 3", "unsupported"),
        ("$826", "(112 + 130) * 3 + 100", "unsupported"),
        ("$727", "(112 + 130) * 3 + 1", "unsupported"),
        ("$784", "112 * 7", "unsupported"),
        ("$1,200", "12 * 100", "unsupported"),
        ("$1,200", "112 / 112 * 12 * 100", "unsupported"),
        ("$826", "__import__('os')", "unsupported"),
        ("$826", "112 ^ 130 ^ 130", "unsupported"),
    ],
)
def test_with_a_working_strict_passes_a_calculation(figure, formula, status):
    verdict = read(f"All together that is {figure}.", workings=[{"claim": figure, "formula": formula}], strict=True)
    assert statuses(verdict) == [status]


def test_nothing_that_a_rule_caught_is_cleared_or_reported_twice():
    calls = [
        {"tool": "quote", "result": [{"firm": "Alder", "price": 4120}, {"firm": "Birch", "price": 3375, "extra": 2750}]}
    ]
    fault = {"claim": "$6,870", "problem": "contradicted", "passage": '"price": 4120'}
    verdict = read(
        "The price of Alder is $6,870.", fault, calls=calls, workings=[{"claim": "$6,870", "formula": "4120 + 2750"}]
    )
    assert [(one.rule, one.status) for one in verdict.findings] == [("cell", "unsupported")]


@pytest.mark.parametrize("claim", ["Gold", '"tier": "Gold"'])
def test_a_field_of_json_is_reported_and_stays(claim):
    answer = {"who": "Ines Varga", "tier": "Gold"}
    verdict = read(answer, FAULT | {"claim": claim})
    assert verdict.answer == answer and [(one.kind, one.path) for one in by_reader(verdict)] == [("field", "/tier")]


def test_prose_in_json_is_marked_and_words_that_stand_in_two_fields_are_not():
    assert read({"reply": LIE}, FAULT).answer == {"reply": LIE.replace("member.", "member. [unsupported]")}
    assert not by_reader(read([{"tier": "Gold member"}, {"tier": "Gold member"}], FAULT))
