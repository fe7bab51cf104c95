"""The analysis template's request and conditions, held against a real sidecar. No Argo controller runs here."""

import re
from pathlib import Path

import jsonpath
import yaml

from support.servers import eventually
from support.spans import rollout

DEPLOY = Path(__file__).parents[2] / "deploy"
SPEC = yaml.safe_load((DEPLOY / "argo/analysis-template.yaml").read_text())["spec"]
[METRIC] = SPEC["metrics"]
ARGS = {arg["name"]: arg for arg in SPEC["args"]}


def measure(sidecar, **given):
    """The conditions that the reply meets."""
    args, web = {name: arg["value"] for name, arg in ARGS.items() if "value" in arg} | given, METRIC["provider"]["web"]
    assert args.keys() == ARGS.keys()

    def filled(text):
        return re.sub(r"\{\{args\.(\w+)}}", lambda found: args[found[1]], text)

    reply = sidecar.http.get(filled(web["url"]), headers={one["key"]: filled(one["value"]) for one in web["headers"]})
    [result] = jsonpath.findall(web["jsonPath"].strip("{}"), reply.raise_for_status().json())
    return [name for name in ("successCondition", "failureCondition") if METRIC[name] == f'result == "{result}"']


def test_promote_passes_rollback_fails_and_hold_does_neither(start):
    sidecar = start.sidecar(GROUNDWIRE_TOKEN="a-token")
    for version, spans in (("1", rollout(300)), ("2", rollout(300)), ("3", rollout(30, error="it broke"))):
        sidecar.send(*spans, resource={"service.version": version}, headers={"authorization": "Bearer a-token"})
    given = {"url": sidecar.url, "token": "a-token", "service": "tests", "baseline": "1"}
    assert eventually(lambda: measure(sidecar, **given, candidate="2"), 60) == ["successCondition"]
    assert eventually(lambda: measure(sidecar, **given, candidate="3"), 60) == ["failureCondition"]
    assert measure(sidecar, **given, candidate="4") == []


def test_one_verdict_ends_the_analysis_and_holds_alone_never_reach_the_count():
    assert (METRIC["consecutiveSuccessLimit"], METRIC["failureLimit"]) == (1, 0)
    assert METRIC["inconclusiveLimit"] == METRIC["count"] - 1


def test_it_names_the_service_and_the_secret_of_the_gateway():
    deployment, service, _ = yaml.safe_load_all((DEPLOY / "kubernetes/gateway.yaml").read_text())
    env = {one["name"]: one for one in deployment["spec"]["template"]["spec"]["containers"][0]["env"]}
    [port] = [one["port"] for one in service["spec"]["ports"] if one["name"] == "otlp-http"]
    assert ARGS["token"]["valueFrom"] == env["GROUNDWIRE_TOKEN"]["valueFrom"]
    assert ARGS["url"]["value"] == f"http://{service['metadata']['name']}.default.svc:{port}"
