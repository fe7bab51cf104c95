"""The alert rules and the dashboard, held against promtool and a real Prometheus that scrapes a sidecar."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families

from support.servers import CLEAN_ENV, eventually, free_port
from support.spans import URL, agent, model, tool

ROOT = Path(__file__).parents[2]
ALERTS = ROOT / "deploy/prometheus/alerts.yaml"
RULES = {rule["alert"]: rule for group in yaml.safe_load(ALERTS.read_text())["groups"] for rule in group["rules"]}
DASHBOARD = json.loads((ROOT / "deploy/grafana/dashboard.json").read_text())
TARGETS = {
    f"{panel['title']} {target['refId']}": target
    for panel in DASHBOARD["panels"]
    for target in panel.get("targets", [])
}
VARIABLES = {one["name"]: one["query"] for one in DASHBOARD["templating"]["list"] if one["type"] == "query"}
CHOSEN = {"job": "groundwire", "service": "tests", "version": "2", "__rate_interval": "5m", "__range": "1h"}
TOKEN = "a-token"


def program(name):
    found = shutil.which(name, path=os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]))
    assert found, f"{name} is missing: run `make programs`"
    return found


def promtool(*arguments):
    return subprocess.run([program("promtool"), *arguments], capture_output=True, text=True, timeout=120)


def filled(query):
    return re.sub(r"\$(\w+)", lambda found: CHOSEN[found[1]], query)


def test_the_rules_are_valid():
    ended = promtool("check", "rules", "--lint-fatal", ALERTS)
    assert (ended.returncode, f"{len(RULES)} rules found" in ended.stdout) == (0, True), ended.stdout + ended.stderr


def both(name, values, labels=""):
    """A series on each of two replicas."""
    return {f'groundwire_{name}{{job="groundwire",instance="{replica}",{labels}}}': values for replica in "ab"}


def answers(checked, caught):
    blamed = both("intercepted_total", f"0+{caught}x60", 'service="s",agent="lead"')
    return both("checked_total", f"0+{checked}x60", 'service="s"') | blamed


def calls(ok, failed):
    worked = both("tool_calls_total", f"0+{ok}x60", 'service="s",tool="t",outcome="ok"')
    return worked | both("tool_calls_total", f"0+{failed}x60", 'service="s",tool="t",outcome="failed"')


def queue(name, value):
    return both(name, f"{value}+0x60", 'exporter="e"')


# An alert's labels, series that fire it, and series that do not. The quiet gauges would fire if they were summed.
STORIES = {
    "GroundwireInterceptionRateHigh": ('service="s"', answers(10, 3), [answers(10, 1), answers(0.1, 0.1)]),
    "GroundwireToolFailureRateHigh": ('service="s",tool="t"', calls(5, 5), [calls(9, 1), calls(0, 0.1)]),
    "GroundwireDown": (
        'instance="a"',
        {'up{job="groundwire",instance="a"}': "0+0x60"},
        [{'up{job="groundwire"}': "1+0x39 0 1+0x10", 'up{job="other"}': "0+0x60"}],
    ),
    "GroundwireSpansRefused": (
        'reason="store"',
        both("spans_refused_total", "0+5x60", 'reason="store"'),
        [both("spans_refused_total", "0+0x38 9+0x20", 'reason="store"')],
    ),
    "GroundwireQueueNearlyFull": (
        'exporter="e"',
        queue("queue_bytes", 90) | queue("queue_capacity_bytes", 100),
        [queue("queue_bytes", 60) | queue("queue_capacity_bytes", 100)],
    ),
    "GroundwireQueueOld": ('exporter="e"', queue("queue_age_seconds", 400), [queue("queue_age_seconds", 200)]),
    "GroundwireDeadLetters": ('exporter="e"', queue("dead_letters", 1), [queue("dead_letters", 0)]),
    "GroundwireSessionConflicts": (
        "",
        both("session_conflicts_total", "0+0x35 1+0x20"),
        [both("session_conflicts_total", "0 7+0x60")],
    ),
    "GroundwireUndecidedTraces": ("", both("undecided_traces", "60+0x60"), [both("undecided_traces", "40+0x60")]),
}


def test_each_alert_fires_once_for_all_replicas_and_only_when_it_should(tmp_path):
    def case(alert, series, *firing):
        asked = {"expr": 'ALERTS{alertstate="firing"}', "eval_time": "40m"}
        return {
            "name": alert,
            "interval": "1m",
            "input_series": [{"series": name, "values": values} for name, values in series.items()],
            "promql_expr_test": [asked | {"exp_samples": [{"labels": labels, "value": 1} for labels in firing]}],
        }

    cases = []
    for alert, rule in RULES.items():
        labels, loud, quiet = STORIES[alert]
        own = f'alertname="{alert}",alertstate="firing",job="groundwire",severity="{rule["labels"]["severity"]}"'
        cases += [case(alert, loud, f"ALERTS{{{own},{labels}}}"), *(case(alert, series) for series in quiet)]
    (tmp_path / "tests.yaml").write_text(yaml.safe_dump({"rule_files": [str(ALERTS)], "tests": cases}))
    ended = promtool("test", "rules", tmp_path / "tests.yaml")
    assert ended.returncode == 0, ended.stdout + ended.stderr


def send_a_run(sidecar, session):
    """One that moves every metric of runs. Returns once it is counted."""
    lead = agent("lead", session=session, answer=f"It is worth nothing at all. {URL}")
    spans = [model(lead), tool(parent=lead), tool(parent=lead, error="Timeout"), lead]
    before = sum(used["prompt"] for used in sidecar.get("/v1/stats")["tokens"].values())
    sidecar.send(*spans, resource={"service.version": "2"})
    sidecar.reconcile(session, {"nodes": [{"url": URL, "excerpt": "It is worth nothing at all."}, {"url": URL}]})
    eventually(lambda: sum(used["prompt"] for used in sidecar.get("/v1/stats")["tokens"].values()) > before)


@pytest.fixture(scope="module")
def guarded(start_for_module):
    sidecar = start_for_module.process(client={"headers": {"authorization": f"Bearer {TOKEN}"}}, GROUNDWIRE_TOKEN=TOKEN)
    send_a_run(sidecar, "first")
    return sidecar


@pytest.fixture(scope="module")
def exposed(guarded):
    """Each series' name, with its labels."""
    families = text_string_to_metric_families(guarded.http.get("/metrics").text)
    return {"up": {"job", "instance"}} | {
        sample.name: {*sample.labels, "job", "instance"} for family in families for sample in family.samples
    }


@pytest.fixture(scope="module")
def ask(guarded, tmp_path_factory):
    """Queries a Prometheus that has scraped the sidecar before and after a second run."""
    folder, address = tmp_path_factory.mktemp("prometheus"), f"127.0.0.1:{free_port()}"
    target = {"static_configs": [{"targets": [guarded.url.removeprefix("http://")]}]}
    jobs = [{"job_name": "groundwire", "authorization": {"credentials": TOKEN}}, {"job_name": "stranger"}]
    config = {"global": {"scrape_interval": "1s"}, "scrape_configs": [job | target for job in jobs]}
    (folder / "config.yaml").write_text(yaml.safe_dump(config | {"rule_files": [str(ALERTS)]}))
    command = [program("prometheus"), "--config.file=config.yaml", "--storage.tsdb.path=data"]
    process = subprocess.Popen([*command, f"--web.listen-address={address}"], cwd=folder, env=CLEAN_ENV)
    http = httpx.Client(base_url=f"http://{address}", trust_env=False, timeout=60, verify=False)

    def ready():
        assert process.poll() is None, "Prometheus has ended"
        try:
            return http.get("/-/ready").is_success
        except httpx.TransportError:
            return False

    def query(expression):
        reply = http.get("/api/v1/query", params={"query": expression})
        assert reply.is_success, reply.text
        return [(one["metric"], float(one["value"][1])) for one in reply.json()["data"]["result"]]

    def has_scraped(runs):
        tokens = f'groundwire_tokens_total{{type="prompt"}} == {100 * runs}'
        return query(f"{tokens} and on () groundwire_checked_total == {2 * runs}")

    try:
        eventually(ready, 60)
        eventually(lambda: has_scraped(1), 60)
        send_a_run(guarded, "second")
        eventually(lambda: has_scraped(2), 60)
        yield query
    finally:
        process.kill()
        process.wait()
        http.close()


def test_prometheus_scrapes_with_the_token_and_not_without(ask):
    [(labels, count)] = eventually(lambda: ask("groundwire_intercepted_total"))
    assert (labels["job"], labels["agent"], labels["kind"], count) == ("groundwire", "lead", "quote", 2)
    assert [value for _, value in eventually(lambda: ask('up{job="stranger"}'))] == [0]


@pytest.mark.parametrize(
    "query",
    [
        *(pytest.param(f"{one['expr']} {one.get('legendFormat', '')}", id=name) for name, one in TARGETS.items()),
        *(pytest.param(f"{rule['expr']} {rule['annotations']['summary']}", id=name) for name, rule in RULES.items()),
        *(pytest.param(query, id=name) for name, query in VARIABLES.items()),
    ],
)
def test_every_metric_and_label_is_real(exposed, query):
    metrics = set(re.findall(r"\b(groundwire_\w+|up(?=\{))", query))
    lists = re.findall(r'by \((.*?)\)|(\w+)[=!]~?"|\{\{(\w+)\}\}|\$labels\.(\w+)|, (\w+)\)$', query)
    labels = {label for found in lists for label in re.findall(r"\w+", " ".join(found))}
    assert metrics and metrics <= exposed.keys()
    assert labels <= set().union(*(exposed[metric] for metric in metrics))


@pytest.mark.parametrize("name", TARGETS)
def test_every_panel_has_data_with_the_labels_of_its_legend(ask, name):
    """A scrape that times out on a busy machine hides the gauges until the next."""
    legend = set(re.findall(r"\{\{(\w+)\}\}", TARGETS[name].get("legendFormat", "")))
    found = eventually(lambda: ask(filled(TARGETS[name]["expr"])))
    assert all(labels.keys() == legend and value >= 0 for labels, value in found), found


@pytest.mark.parametrize("name", VARIABLES)
def test_every_variable_has_values(ask, name):
    selector, label = re.fullmatch(r"label_values\((.*), (\w+)\)", VARIABLES[name]).groups()
    assert {labels[label] for labels, _ in eventually(lambda: ask(filled(selector)))} == {CHOSEN[name]}


def test_the_reference_names_every_metric(exposed):
    page = (ROOT / "docs/reference.md").read_text()
    names = {re.sub(r"^groundwire_|_(bucket|sum|count)$", "", name) for name in exposed if "_process_" not in name}
    assert [name for name in names - {"up"} if not re.search(f"`{name}[`{{]", page)] == []
