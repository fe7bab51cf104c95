from functools import partial

import pytest
import yaml

from processors.profiles import Rules, UnknownProfile
from processors.rules import catalogue
from support.catches import LIE, PRICES
from support.spans import answered, chat

CALLS = [{"tool": "quote", "result": PRICES}]


def statuses(rules, **options):
    return [one.status for one in answered(CALLS, LIE, profile={"rules": rules}, **options).findings]


@pytest.mark.parametrize(
    ("written", "found"),
    [
        ("{}", ["unsupported"]),
        ("cell: note", ["unsourced"]),
        ("cell: off", []),
        ("cell: Note", ["unsourced"]),
        ("row: off", ["unsupported"]),
        ("cell: {level: off, tools: qu*}", []),
        ("cell: {level: note, tools: [search]}", ["unsupported"]),
        ("cell: {level: note, tools: [quote], services: [other]}", ["unsupported"]),
        ("cell: [{level: off, tools: [search]}, note, off]", ["unsourced"]),
    ],
)
def test_a_rule_is_turned_down_where_the_config_says(written, found):
    assert statuses(yaml.safe_load(written)) == found


def test_strict_does_not_catch_what_was_turned_down():
    assert statuses({"cell": "note"}, strict=True) == ["unsourced"]


@pytest.mark.parametrize("level", ["note", "off"])
@pytest.mark.parametrize(
    "rule", [one for one in catalogue.rules().values() if one.effect == "catches"], ids=lambda one: one.id
)
def test_no_rule_catches_or_edits_its_own_example_once_it_is_turned_down(rule, level):
    answer = None if rule.proposed else rule.example
    calls = [{"name": rule.proposed, "arguments": rule.example}] if rule.proposed else []
    check = partial(
        answered,
        [chat([rule.prompt], "")] if rule.prompt else rule.calls,
        answer,
        tool_calls=calls,
        reading=rule.reading,
    )
    caught = {one.rule for one in check().findings if one.problem}
    found = check(profile={"rules": dict.fromkeys(caught, level)})
    assert rule.id in caught and (found.outcome, found.answer) == ("clean", answer)
    assert {one.status for one in found.findings if one.rule == rule.id} == (
        {"unsourced"} if level == "note" else set()
    )


def test_an_argument_is_of_the_tool_that_is_being_called():
    def outcome(name):
        rules = {"argument_near_copy": {"level": "off", "tools": [name]}}
        calls = [{"name": "cancel_order", "arguments": {"order_id": "W-5127"}}]
        orders = [{"tool": "list_orders", "result": [{"id": "W-5172"}]}]
        return answered(orders, None, tool_calls=calls, profile={"rules": rules}).outcome

    assert [outcome("cancel_order"), outcome("list_orders")] == ["clean", "intercepted"]


def test_a_profiles_own_entry_comes_before_the_general_one():
    rules = Rules(rules={"cell": "off", "row": "note"}, profiles={"p": {"rules": {"cell": "note"}}}).profile("p").rules
    assert {id: [one.level for one in some] for id, some in rules.items()} == {"cell": ["note", "off"], "row": ["note"]}


@pytest.mark.parametrize(("id", "words"), [("cel", "did you mean 'cell'"), ("stated", "unknown catching rule")])
def test_a_rule_that_cannot_be_turned_down_is_refused(id, words):
    with pytest.raises(UnknownProfile, match=words):
        statuses({id: "off"})


@pytest.mark.parametrize("tools", ["quote, search", ["“quote”"]])
def test_names_that_could_match_nothing_are_refused(tools):
    with pytest.raises(UnknownProfile, match="is not one name"):
        Rules().profile({"rules": {"cell": {"level": "note", "tools": tools}}})


def test_what_a_prompt_refutes_is_turned_down_by_the_tool_name_that_its_finding_has():
    spans = [chat(["Alder | price: $4,120"], LIE)]
    [finding] = answered(spans, LIE).findings
    quiet = {finding.rule: {"level": "off", "tools": [finding.source.tool]}}
    assert (finding.status, answered(spans, LIE, profile={"rules": quiet}).findings) == ("unsupported", [])
