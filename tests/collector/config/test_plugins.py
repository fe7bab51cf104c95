import json
import subprocess
import sys
from pathlib import Path

import pytest

from collector.config.loading import ConfigError
from collector.ingest.chain import Chain
from collector.otlp import Request, framing
from support.spans import GRAPH, PAGE, request, span, tool


@pytest.mark.slow
def test_a_plugin_from_another_package(start, session, tmp_path):
    example = Path(__file__).parents[3] / "examples/plugin"
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        tmp_path / "site",
        example,
    ]
    subprocess.run(install, check=True)
    config = {
        "processors": {"acme/v2": {"prefix": "in"}},
        "extensions": {"reconcile": {"checks": {"stock": {"tool": "shelf"}}}},
        "service": {"pipelines": {"traces": {"processors": ["session", "acme/v2"]}}},
    }
    sidecar = start.process(config, PYTHONPATH=str(tmp_path / "site"))
    sidecar.send(span(values={"in.tool": "fetch", "in.result": json.dumps(PAGE)}, session=session))
    assert sidecar.reconcile(session, GRAPH)["findings"][0]["source"]["tool"] == "fetch"

    sidecar.send(span(values={"in.tool": "shelf", "in.result": '{"available": 0}'}, session=session))
    reply = sidecar.answer(session, "Good news. The lamp is in stock.")
    assert reply["answer"] == "Good news. The lamp is in stock. [unsupported]"
    assert [(f["kind"], f["rule"], f["problem"], f["source"]["tool"]) for f in reply["findings"]] == [
        ("sentence", "stock", "contradicted", "shelf")
    ]


def test_a_built_in_check_can_be_switched_off(start, session):
    sidecar = start.sidecar({"extensions": {"reconcile": {"checks": {"figure": False}}}})
    sidecar.send(tool(session=session))
    reply = sidecar.answer(session, "It is worth $80 billion, says https://b.example.org/2")
    assert [finding["kind"] for finding in reply["findings"]] == ["url"]


@pytest.mark.parametrize(
    ("checks", "message"), [({"figures": False}, "did you mean 'figure'"), ({"url": {"strict": True}}, "url: strict: ")]
)
def test_a_check_that_is_not_known_stops_start_up(start, checks, message):
    with pytest.raises(ConfigError, match=message):
        start.sidecar({"extensions": {"reconcile": {"checks": checks}}})


@pytest.mark.parametrize("processor", [lambda span, facts: 1 / 0, lambda span, facts: setattr(facts, "output", {})])
def test_a_failing_plugin_loses_no_span_and_leaves_the_evidence_incomplete(processor):
    sent = request(tool())
    [part], refused = Chain({"broken": processor}).read(sent, {})
    assert (Request.FromString(framing.request(part.groups, None)), refused, part.damaged, part.facts[0].output) == (
        sent,
        0,
        True,
        None,
    )


@pytest.mark.parametrize("forward", [False, True])
def test_withheld_output_is_not_stored_and_refutes_nothing(start, session, forward):
    chain = {"service": {"pipelines": {"traces": {"processors": ["session", "openinference", "withhold"]}}}}
    redis = start.redis()
    sidecar = start.sidecar(
        chain | {"processors": {"withhold": {"tools": ["web_*"], "forward": forward}}}, REDIS_URL=redis.url
    )
    sidecar.send(sent := tool(session=session))
    assert sidecar.reconcile(session, GRAPH)["outcome"] == "inconclusive"
    [key] = redis.client.keys("*:trace:*")
    assert b"billion" not in b"".join(redis.client.hvals(key))
    sidecar.sink.stamps(sent)
    assert ("billion" in str(sidecar.sink.spans[sent.span_id])) is forward
