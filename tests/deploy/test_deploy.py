"""The files in deploy/, held against the product. Nothing here needs a container engine."""

import json
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.parse import urlsplit

import kubernetes_validate
import pytest
import yaml

from collector.config import load
from collector.config.loading import PACKAGED
from collector.server import DRAIN, GRACE
from support.servers import CLEAN_ENV, eventually
from support.spans import GRAPH, tool

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
DOCKERFILE = (DEPLOY / "Dockerfile").read_text()
COMPOSE = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
COLLECTOR = yaml.safe_load((DEPLOY / "otel-collector.yaml").read_text())
MANIFESTS = {path.stem: list(yaml.safe_load_all(path.read_text())) for path in (DEPLOY / "kubernetes").glob("*.yaml")}
PODS = {name: documents[0]["spec"]["template"]["spec"] for name, documents in MANIFESTS.items()}
OURS = {"gateway": PODS["gateway"]["containers"][0], "sidecar": PODS["sidecar"]["initContainers"][0]}

IMAGE_ENV = dict(re.findall(r"^ENV (?!PATH)(\w+)=(.*)", DOCKERFILE, re.M))
STOPPING = 2 * GRACE + DRAIN
"""Seconds at most: HTTP, then gRPC, then the forwarders."""
TOKEN = "a-token"
SECRET = {"token": TOKEN, "redis-url": "redis://redis:6379", "phoenix-api-key": "a-key"}

each_pod = pytest.mark.parametrize("name", sorted(MANIFESTS))


def environment(container):
    """As Kubernetes makes it: `$(NAME)` is a variable that comes earlier."""
    env = {}
    for one in container["env"]:
        value = one["value"] if "value" in one else SECRET[one["valueFrom"]["secretKeyRef"]["key"]]
        env[one["name"]] = re.sub(r"\$\((\w+)\)", lambda found: env[found[1]], value)
    return env


UNSET = {name: "" if value.startswith("${") else value for name, value in COMPOSE["groundwire"]["environment"].items()}
ENVIRONMENTS = {"image": {}, "compose": UNSET} | {name: environment(container) for name, container in OURS.items()}


def open_ports(name):
    """Those that can be reached from outside the container, by protocol."""
    config = load(env=IMAGE_ENV | ENVIRONMENTS[name])
    listeners = {"otlp-grpc": config.grpc[0].endpoint, "otlp-http": config.http[0].endpoint}
    return {protocol: address.port for protocol, address in listeners.items() if address.host == "0.0.0.0"}


def probes(container):
    return {key: value["httpGet"] for key, value in container.items() if key.endswith("Probe")}


@pytest.fixture(scope="module")
def guarded(start_for_module):
    """With a token, on a Redis that has Compose's settings."""
    redis = start_for_module.redis(*shlex.split(COMPOSE["redis"]["command"])[1:])
    return start_for_module.process(REDIS_URL=redis.url, GROUNDWIRE_TOKEN=TOKEN), redis


@pytest.mark.parametrize("name", ENVIRONMENTS)
def test_every_variable_is_one_that_the_default_config_reads(name):
    assert set(IMAGE_ENV | ENVIRONMENTS[name]) <= set(re.findall(r"\$\{env:(\w+)", PACKAGED.read_text()))


def test_the_image_exposes_the_ports_that_it_listens_on():
    [exposed] = re.findall(r"^EXPOSE (.*)", DOCKERFILE, re.M)
    assert list(map(int, exposed.split())) == list(open_ports("image").values())


def test_the_build_is_given_all_that_the_wheel_needs():
    allowed = set(re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.M))
    packages = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    assert allowed >= {"pyproject.toml", "constraints.txt", PROJECT["project"]["readme"], *packages}


def test_the_health_check_of_the_image_follows_the_store(start):
    redis = start.redis()
    sidecar = start.sidecar(REDIS_URL=redis.url, GROUNDWIRE_TOKEN=TOKEN)
    _, *arguments, script = json.loads(re.search(r"^HEALTHCHECK .*\\\n +CMD (.*)", DOCKERFILE, re.M)[1])
    address = f"127.0.0.1:{open_ports('image')['otlp-http']}"
    assert address in script
    command = [sys.executable, *arguments, script.replace(address, urlsplit(sidecar.url).netloc)]
    assert subprocess.run(command, timeout=30).returncode == 0
    redis.stop()
    assert subprocess.run(command, timeout=30).returncode == 1


def test_compose_publishes_only_on_loopback_and_never_redis():
    published = {name: service.get("ports", []) for name, service in COMPOSE.items()}
    ours = [f"127.0.0.1:{port}:{port}" for port in open_ports("compose").values()]
    assert published == {"groundwire": ours, "redis": [], "phoenix": ["127.0.0.1:6006:6006"]}


def test_compose_passes_on_what_is_kept_and_who_reads_it():
    for name in ("KEEP_PROMPTS", "TOKEN", "READER_URL", "READER_MODEL", "READER_KEY"):
        assert COMPOSE["groundwire"]["environment"][f"GROUNDWIRE_{name}"] == f"${{GROUNDWIRE_{name}:-}}"
    assert load(env=IMAGE_ENV | UNSET).allow_anonymous and not load(env=IMAGE_ENV).allow_anonymous


def test_compose_points_at_its_own_services_and_waits_for_the_drain():
    hosts = [urlsplit(ENVIRONMENTS["compose"][name]).hostname for name in ("REDIS_URL", "PHOENIX_URL")]
    assert hosts == list(COMPOSE["groundwire"]["depends_on"]) == ["redis", "phoenix"]
    assert int(COMPOSE["groundwire"]["stop_grace_period"].removesuffix("s")) > STOPPING


def test_the_redis_of_compose_loses_nothing(guarded):
    _, redis = guarded
    wanted = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
    assert redis.client.config_get(*wanted) == wanted


@each_pod
@pytest.mark.parametrize("version", ["1.32", kubernetes_validate.utils.latest_version()])
def test_the_manifests_fit_the_schemas_of_kubernetes(name, version):
    for document in MANIFESTS[name]:
        assert kubernetes_validate.validate(document, version, strict=True)
    with pytest.raises(kubernetes_validate.ValidationError):
        kubernetes_validate.validate(MANIFESTS[name][0] | {"misspelt": 1}, version, strict=True)


@each_pod
def test_a_pod_declares_the_ports_that_are_open(name):
    assert {port["name"]: port["containerPort"] for port in OURS[name]["ports"]} == open_ports(name)


@each_pod
def test_probes_are_answered_without_the_token(name, guarded):
    sidecar, _ = guarded
    assert {"startupProbe", "livenessProbe"} <= set(probes(OURS[name]))
    for probe in probes(OURS[name]).values():
        assert probe["port"] == "otlp-http"
        assert sidecar.http.get(probe["path"]).status_code == 200
    assert sidecar.http.get("/v1/sessions").status_code == 401


def test_losing_redis_fails_only_the_readiness_of_the_gateway(start):
    redis = start.redis()
    sidecar = start.sidecar(REDIS_URL=redis.url)
    redis.stop()
    every = [(name, kind, probe["path"]) for name in OURS for kind, probe in probes(OURS[name]).items()]
    failing = [(name, kind) for name, kind, path in every if not sidecar.http.get(path).is_success]
    assert failing == [("gateway", "readinessProbe")]


@each_pod
def test_a_pod_is_confined_and_has_time_to_drain(name):
    pod, container = PODS[name], OURS[name]
    [user] = re.findall(r"^USER (\d+):", DOCKERFILE, re.M)
    assert container["image"] == f"groundwire:{PROJECT['project']['version']}"
    assert container["securityContext"]["runAsUser"] == int(user) != 0
    assert set(container["resources"]["limits"]) == {"cpu", "memory"}
    assert environment(container)["GROUNDWIRE_TOKEN"] == SECRET["token"]
    assert pod["enableServiceLinks"] is False
    # What comes before our SIGTERM: the gateway's pause, or the usual grace period of the pipeline.
    before = int(container["lifecycle"]["preStop"]["exec"]["command"][1]) if name == "gateway" else 30
    assert pod["terminationGracePeriodSeconds"] > before + STOPPING


def test_the_service_reaches_the_ports_of_the_gateway():
    deployment, service, budget = (document["spec"] for document in MANIFESTS["gateway"])
    assert service["selector"] == budget["selector"]["matchLabels"] == deployment["template"]["metadata"]["labels"]
    assert {port["targetPort"]: port["port"] for port in service["ports"]} == open_ports("gateway")


PIPELINE = f"""
import json
import groundwire
from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

provider = TracerProvider()
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
trace.set_tracer_provider(provider)
with groundwire.Session() as run:
    values = {{"openinference.span.kind": "TOOL", "output.value": json.dumps({GRAPH["nodes"][0]} | {{"title": "A page"}})}}
    trace.get_tracer("pipeline").start_span("fetch", attributes=values).end()
    run.reconcile({GRAPH})
print(run.verdict.outcome)
"""


def test_a_pipeline_needs_only_the_variables_that_the_pod_gives_it(guarded):
    sidecar, _ = guarded
    assert OURS["sidecar"]["restartPolicy"] == "Always"
    address = f"http://127.0.0.1:{open_ports('sidecar')['otlp-http']}"
    given = environment(PODS["sidecar"]["containers"][0])
    assert given["GROUNDWIRE_URL"] == given["OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"].removesuffix("/v1/traces") == address
    env = CLEAN_ENV | {name: value.replace(address, sidecar.url) for name, value in given.items()}
    ran = subprocess.run([sys.executable, "-c", PIPELINE], env=env, capture_output=True, text=True, timeout=60)
    assert ran.stdout == "clean\n", ran.stderr


def test_what_the_collector_is_told_to_send_is_accepted(guarded):
    sidecar, _ = guarded
    [name] = COLLECTOR["service"]["pipelines"]["traces/groundwire"]["exporters"]
    exporter, service = COLLECTOR["exporters"][name], MANIFESTS["gateway"][1]["metadata"]["name"]
    assert exporter["endpoint"] == f"${{env:GROUNDWIRE_URL:-http://{service}:{open_ports('gateway')['otlp-http']}}}"
    headers = {key: value.replace("${env:GROUNDWIRE_TOKEN}", TOKEN) for key, value in exporter["headers"].items()}
    span = tool(session="through-a-collector")
    sidecar.send(span, headers=headers)
    assert eventually(lambda: sidecar.sink.has(span))
