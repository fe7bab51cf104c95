from datetime import UTC, datetime

import pytest

from processors.profiles import Rules
from processors.reconcile import BadAnswer
from support.spans import GRAPH, PAGE, URL, agent, cases, run, statuses, tool, verdict

CASES = cases("graphs")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_written_case(case):
    spans, profile = run(case["calls"]), case.get("profile")
    wanted = case["graph"] if case["becomes"] == "same" else case["becomes"]
    found = verdict(spans, case["graph"], profile=profile)
    assert found.graph == wanted
    node_statuses = [finding.status for finding in found.findings if finding.kind == "node"]
    assert (node_statuses, found.outcome) == (case["statuses"], case["outcome"])

    again = verdict(spans, wanted, profile=profile)
    assert (again.graph, again.outcome != "intercepted") == (wanted, True)
    report = verdict(spans, case["graph"], mode="report", profile=profile)
    assert (report.graph, report.findings) == (case["graph"], found.findings)


def test_each_change_has_its_provenance():
    root = agent("researcher")
    call = tool(parent=root)
    [finding] = verdict(
        [call, root], {"nodes": [{"url": URL, "metadata": {"excerpt": "Worth $80 billion."}}]}
    ).to_wire()["findings"]
    assert finding["source"] == {
        "tool": "web_excerpt",
        "agent": "researcher",
        "trace_id": call.trace_id.hex(),
        "span_id": call.span_id.hex(),
        "pointer": "",
    }
    assert finding["changes"] == [
        {"path": "/nodes/0/metadata/excerpt", "before": "Worth $80 billion.", "after": PAGE["excerpt"]}
    ]
    assert (finding["matched_by"], finding["quote"]) == ("url", {"overlap": 0.0, "verdict": "fabricated"})


def test_incomplete_evidence_changes_nothing():
    graph = {"nodes": [{"url": URL, "excerpt": "From a second call."}, {"url": "https://a.example.org/"}, {"url": URL}]}
    found = verdict([tool()], graph, complete=False)
    assert (found.graph, statuses(found)) == (graph, ["unverified", "unverified", "verified"])


def test_a_run_with_no_tool_span_refutes_nothing():
    assert statuses(verdict([agent()], GRAPH)) == ["unverified"]


def test_since_leaves_out_earlier_turns():
    moment = datetime(2031, 1, 1, tzinfo=UTC)
    before, after = (int(moment.timestamp() + offset) * 10**9 for offset in (-1, 1))
    assert statuses(verdict([tool(start=before)], GRAPH, since=moment)) == ["unsupported"]
    assert statuses(verdict([tool(start=after)], GRAPH, since=moment)) == ["verified"]


@pytest.mark.parametrize(
    ("graph", "profile"),
    [
        ({}, None),
        ({"nodes": {"a": {}}}, None),
        ({"other": []}, {"items": "$.parts[*].refs[*]"}),
    ],
)
def test_an_answer_of_another_shape_is_refused_not_passed(graph, profile):
    with pytest.raises(BadAnswer):
        verdict([tool()], graph, profile=profile)


def test_a_profiles_word_on_a_tool_is_laid_over_the_general_one():
    rules = Rules(
        tools={"db_*": {"trust": True, "source": "crm"}}, profiles={"p": {"tools": {"db_notes": {"trust": False}}}}
    )
    rule = rules.profile("p").rule("db_notes")
    assert (rule.trust, rule.source, rules.profile("p").rule("db_orders").trust) == (False, "crm", True)
