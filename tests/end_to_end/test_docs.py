"""The manual names only what exists, and its examples run."""

import json
import re
import shlex
import subprocess
import sys
from importlib.metadata import EntryPoint, EntryPoints, entry_points
from pathlib import Path
from urllib.parse import unquote

import pytest
import typer
import yaml

from collector import api, cli
from collector.config import loading
from collector.otlp.signals import BY_PATH
from processors.rules import registry
from support import reference
from support.servers import CLEAN_ENV, merged
from support.spans import run

ROOT = Path(__file__).parents[2]
PAGES = {
    str(path.relative_to(ROOT)): path.read_text() for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
SECTIONS = {"receivers", "processors", "exporters", "extensions", "service"}

# Stands in for the reader's framework, around the `fetch` of docs/client.md.
AGENT = """
class agent:
    def run(task):
        fetch(task)
        return {"nodes": [{"url": task, "excerpt": "The quay is closed for good."}, {"url": "https://example.org/b"}]}

task = "https://example.org/a"
"""


def blocks(page, language):
    return [body for kind, body in FENCE.findall(PAGES[page]) if kind == language]


def prose(text):
    return FENCE.sub("", text)


def inline_code(page):
    return [" ".join(code.split()) for code in re.findall(r"`([^`]+)`", prose(PAGES[page]))]


def anchors(path):
    headings = re.findall(r"^#+ (.+)$", prose(path.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_resolves():
    def resolves(page, link):
        file, _, anchor = unquote(link).partition("#")
        target = (ROOT / page).parent / file if file else ROOT / page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = [
        (page, to) for page, text in PAGES.items() for to in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(text))
    ]
    assert links
    assert [link for link in links if not resolves(*link)] == []


def test_the_readme_lists_every_page():
    table = PAGES["README.md"].partition("## Docs")[2]
    assert {"README.md", *re.findall(r"\((docs/.+?)\)", table)} == PAGES.keys()


def test_the_readmes_accuracy_is_that_of_its_page():
    figure = r"\d+\.\d% of \d+"
    quoted = set(re.findall(figure, PAGES["README.md"]))
    assert quoted
    assert quoted <= set(re.findall(rf"({figure}) \|", PAGES["docs/accuracy.md"]))


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "yaml")])
def test_yaml_parses_and_config_loads_over_the_default(page, tmp_path, monkeypatch):
    plugin = EntryPoint("acme", "acme_dialect:acme", loading.PLUGIN_GROUP)
    monkeypatch.syspath_prepend(ROOT / "examples/plugin")
    monkeypatch.setattr(loading, "entry_points", lambda group: EntryPoints([*entry_points(group=group), plugin]))
    check = EntryPoint("stock", "acme_checks:stock", registry.GROUP)
    monkeypatch.setattr(registry, "entry_points", lambda group: EntryPoints([*entry_points(group=group), check]))
    for shown in map(yaml.safe_load, blocks(page, "yaml")):
        assert isinstance(shown, dict | list)
        if isinstance(shown, dict) and SECTIONS & shown.keys():
            config = merged(yaml.safe_load(loading.PACKAGED.read_text()), shown)
            (tmp_path / "config.yaml").write_text(yaml.safe_dump(config))
            assert loading.load(tmp_path / "config.yaml", env={}).http


def test_every_variable_of_the_default_config_is_described():
    variables = set(re.findall(r"\$\{env:(\w+)", loading.PACKAGED.read_text()))
    assert variables == set(re.findall(r"^\| `([A-Z_]+)` \|", PAGES["docs/config.md"], re.MULTILINE))


def test_the_commands_shown_are_those_that_exist_with_their_flags():
    program = typer.main.get_command(cli.app)
    flags = {
        name: {"--help", *(flag for one in command.params for flag in (*one.opts, *one.secondary_opts))}
        for name, command in program.commands.items()
    }
    everywhere = {"--version"}.union(*flags.values())
    shown, wrong = set(), []
    for page in PAGES:
        lines = [line for block in blocks(page, "sh") for line in block.replace("\\\n", " ").splitlines()]
        for line in [*lines, *inline_code(page)]:
            named = set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", re.split(r" \| |&&|;", line)[0]))
            if call := re.match(r"groundwire ([a-z][\w-]*)", line.strip()):
                shown.add(call[1])
                if call[1] not in flags or not named <= flags[call[1]]:
                    wrong.append((page, line))
            elif line.startswith("--") and page != "docs/performance.md" and not named <= everywhere:
                wrong.append((page, line))  # a flag on its own; those of that page are the benchmarks'
    assert wrong == []
    assert shown == flags.keys()


def test_every_route_shown_exists():
    def shape(path):
        return re.sub(r"\{[^}]*\}", "{}", path)

    paths = api.routes().openapi()["paths"] | dict.fromkeys(BY_PATH, ("post",)) | {"/openapi.json": ["get"]}
    real = {(method, shape(path)) for path, methods in paths.items() for method in ("", *map(str.upper, methods))}
    route = r"(?:(GET|POST|PUT|PATCH|DELETE) |127\.0\.0\.1:4318|`(?=/v1/))(/(?:[\w./-]|\{[^}]*\})*)"
    shown = [(page, method, shape(path)) for page, text in PAGES.items() for method, path in re.findall(route, text)]
    assert shown
    assert [one for one in shown if one[1:] not in real] == []


def printed(sidecar, *command):
    """With the default address replaced by this sidecar's."""
    command = [part.replace("http://127.0.0.1:4318", sidecar.url) for part in command]
    env = CLEAN_ENV | {"GROUNDWIRE_URL": sidecar.url, "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout


def after_tracing(*code):
    """A program that begins with the tracer and the tool of docs/client.md."""
    return "\n".join([*blocks("docs/client.md", "python")[:2], *code])


def test_the_readmes_example(sidecar):
    program = after_tracing(AGENT, *blocks("README.md", "python"), "print(json.dumps(graph))")
    graph = json.loads(printed(sidecar, sys.executable, "-c", program))
    assert graph == {"nodes": [{"url": "https://example.org/a", "excerpt": "The quay reopens in May."}]}


def test_the_clients_examples_print_what_their_comments_say_and_get_the_apis_reply(sidecar):
    program = "\n".join(blocks("docs/client.md", "python"))
    promised = re.findall(r"print\(.*\)  # (.+)", program)
    assert promised
    assert printed(sidecar, sys.executable, "-c", program).splitlines() == promised

    [curl] = [block for block in blocks("docs/client.md", "sh") if block.startswith("curl")]
    reply = json.loads(printed(sidecar, *shlex.split(curl)))
    reply["findings"][0]["source"] |= {"trace_id": "…", "span_id": "…"}
    assert reply == json.loads(blocks("docs/api.md", "json")[0])


def test_the_plugins_shown_are_those_that_are_tested():
    examples = [path.read_text() for path in ROOT.glob("examples/plugin/*.py")]
    assert [any(block in example for example in examples) for block in blocks("docs/plugins.md", "python")] == [
        True
    ] * 2


def test_the_gateways_example(sidecar):
    agents = """
import groundwire
from pydantic import BaseModel

class researcher:
    def run(task, feedback):
        page = fetch(task)
        return [Fact(metric="berths", value=page["berths"] if feedback else 900, source_url=task)]

class analyst:
    def run(facts, feedback):
        return f"{facts[0].value:g} berths"

task = "https://example.org/a"
"""
    program = after_tracing(agents, blocks("docs/gateway.md", "python")[0], "print(analysis)")
    assert printed(sidecar, sys.executable, "-c", program) == "140 berths\n"


def test_the_reference_is_the_codes_own():
    for path, page in reference.PAGES.items():
        assert path.read_text("utf-8") == page(), "run `make openapi`"


@pytest.mark.parametrize(
    ("page", "codes"),
    [
        ("monitoring", [0, 0, 0]),
        ("frameworks", [0]),
        ("replay", [0, 0]),
        ("evaluation", [0] * 6),
        ("canary", [3]),
        ("client", [1]),
    ],
)
def test_a_guides_commands_run(start, tmp_path, monkeypatch, page, codes):
    sidecar = start.sidecar()
    sidecar.send(*run([{"tool": "fetch", "result": "The quay has 140 berths."}], "run-42"))
    sidecar.answer("run-42", "The quay has 900 berths.")
    for name in ("examples", "otel-config.yaml"):
        (tmp_path / name).symlink_to(ROOT / name)
    monkeypatch.chdir(tmp_path)
    lines = [line for block in blocks(f"docs/{page}.md", "sh") for line in block.splitlines()]
    assert [sidecar.cli(*shlex.split(line)[1:]).returncode for line in lines if line.startswith("groundwire ")] == codes


def test_the_plan_shown_gets_the_reply_shown(sidecar):
    plan, reply = map(json.loads, blocks("docs/plans.md", "json"))
    assert sidecar.post("/v1/plans/validate", **plan) == reply
