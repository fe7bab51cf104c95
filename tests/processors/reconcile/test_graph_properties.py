"""What must hold for any run and any graph. Values come from small pools, so that they often collide."""

import copy

from hypothesis import given, settings
from hypothesis import strategies as st

from support.spans import run, verdict

URLS = st.sampled_from(
    [
        f"https://{site}.example.org/{path}"
        for site in ("a", "wikipedia")
        for path in ("", "wiki/Salt_March", "x/1", "x/1?utm_id=2")
    ]
)
IDS = st.sampled_from([1, "1", 2, "/works/OL1W", "OL1W", "9f3c"])
QUOTES = st.sampled_from(
    [
        "The council did not approve the second basin until the storm had passed.",
        "The council did approve the second basin until the storm had passed.",
        "approve the second basin",
        "Ferries now leave every hour.",
    ]
)
FIELDS = {
    "url": URLS,
    "external_id": IDS,
    "headline_id": IDS,
    "doi": IDS,
    "excerpt": QUOTES,
    "title": st.sampled_from(["Salt", "Salt March"]),
}
RECORDS = st.fixed_dictionaries({}, optional=FIELDS | {"id": IDS, "text": QUOTES})
CALLS = st.lists(
    st.fixed_dictionaries(
        {
            "tool": st.sampled_from(["search_headlines", "wikipedia", "visit", "final_answer"]),
            "result": RECORDS | st.lists(RECORDS, max_size=3) | QUOTES | st.just({"found": False}),
        },
        optional={"args": st.fixed_dictionaries({"url": URLS})},
    ),
    min_size=1,
    max_size=4,
)
NODES = st.fixed_dictionaries(
    {}, optional=FIELDS | {"quote": QUOTES, "type": st.sampled_from(["root", "web"]), "source": st.just("wikipedia")}
)
GRAPHS = st.lists(NODES, max_size=4).map(
    lambda nodes: {
        "nodes": [{"id": i, "rationale": [f"mine {i}"], **node} for i, node in enumerate(nodes)],
        "edges": [{"source": 0, "target": i} for i in range(len(nodes))],
        "title": "Mine",
    }
)
TECHNICAL = {"url", "external_id", "headline_id", "doi", "excerpt", "quote"}


@given(CALLS, GRAPHS, st.randoms())
def test_arrival_order_and_resends_change_nothing(calls, graph, random):
    spans = run(calls)
    jumbled = random.sample(spans, len(spans)) + random.sample(spans, 2)
    assert verdict(jumbled, graph) == verdict(spans, graph)


@settings(max_examples=600)
@given(CALLS, GRAPHS)
def test_a_second_pass_changes_nothing(calls, graph):
    spans = run(calls)
    corrected = verdict(spans, graph).graph
    again = verdict(spans, corrected)
    assert (again.graph, again.outcome) == (corrected, "clean")


@given(CALLS, GRAPHS)
def test_editorial_fields_and_nodes_are_never_touched(calls, graph):
    submitted = copy.deepcopy(graph)
    corrected = verdict(calls, graph).graph
    kept = [node["id"] for node in corrected["nodes"]]
    assert graph == submitted
    assert (corrected["title"], kept) == ("Mine", sorted(kept))
    assert {node["id"] for node in graph["nodes"] if node.get("type") == "root"} <= set(kept)
    assert all({edge["source"], edge["target"]} <= set(kept) for edge in corrected["edges"])
    for node in corrected["nodes"]:
        before = graph["nodes"][node["id"]]
        assert list(node) == list(before)
        assert all(node[name] == before[name] for name in node.keys() - TECHNICAL)


@given(CALLS, GRAPHS)
def test_incomplete_evidence_never_changes_an_answer(calls, graph):
    assert verdict(calls, graph, complete=False).graph == graph


@given(st.lists(RECORDS.filter(lambda record: "url" in record), min_size=1, max_size=5))
def test_a_graph_copied_from_the_tools_is_clean(records):
    found = verdict([{"tool": "search_headlines", "result": records}], {"nodes": records})
    assert (found.outcome, found.graph) == ("clean", {"nodes": records})
