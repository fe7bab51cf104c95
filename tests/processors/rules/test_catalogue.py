import pytest

from groundwire._wire import INTERCEPTED
from processors.rules.catalogue import rules
from support import snapshot
from support.spans import answered, chat

STATUSES = {
    "catches": INTERCEPTED,
    "backs": ("verified", "derived"),
    "notes": ("unsourced", "editorial", "unverified"),
}


def findings(rule, answer):
    if rule.proposed:
        return answered(
            [chat([rule.prompt], "")], None, tool_calls=[{"name": rule.proposed, "arguments": answer}]
        ).findings
    return answered(
        [chat([rule.prompt], "Done.")] if rule.prompt else rule.calls, answer, reading=rule.reading
    ).findings


@pytest.mark.parametrize("rule", rules().values(), ids=lambda rule: rule.id)
def test_a_rule_decides_its_example_and_not_the_other(rule):
    def decided(answer):
        return [one for one in findings(rule, answer) if one.rule == rule.id and one.status in STATUSES[rule.effect]]

    assert decided(rule.example), findings(rule, rule.example)
    assert not decided(rule.leaves)
    if rule.effect == "catches":
        assert not [one for one in findings(rule, rule.leaves) if one.status in INTERCEPTED]


def test_every_finding_of_every_case_names_a_rule_that_has_that_effect():
    found = {(one.rule, one.status) for _, verdict in snapshot.verdicts() for one in verdict.findings}
    assert {rule for rule, _ in found} <= rules().keys()
    assert {rules()[rule].effect for rule, status in found if status in INTERCEPTED and rule != "unsourced"} == {
        "catches"
    }


def test_a_rule_that_catches_is_borne_out_by_its_record():
    records = [(rule.id, one) for rule in rules().values() for one in rule.record.values()]
    assert records
    assert [id for id, one in records if one.flags >= 5 and one.right < 0.7 * one.flags] == []
