import json

import yaml

from collector.config.loading import PACKAGED
from support.servers import cli, merged

WORKFLOW = {"fields": {"facts": {"owner": "finder"}}, "agents": {"finder": {}, "writer": {"reads": ["facts"]}}}
MISSPELT = merged(WORKFLOW, {"agents": {"writer": {"reads": ["fact"]}}})
PLAN = {"tasks": [{"id": "find"}, {"id": "write", "depends_on": ["find"]}]}
CYCLE = {"tasks": [{"id": "find", "depends_on": ["find"]}]}


def saved(path, document):
    path.write_text(json.dumps(document, indent="\t") if path.suffix == ".json" else yaml.safe_dump(document))
    return path


def config(folder, workflow):
    gateway = {"extensions": {"gateway": {"workflows": {"report": workflow}}}, "service": {"extensions": None}}
    return saved(folder / "config.yaml", merged(yaml.safe_load(PACKAGED.read_text()), gateway))


def test_valid_files_exit_0(tmp_path):
    workflow, plan = saved(tmp_path / "w.yaml", WORKFLOW), saved(tmp_path / "p.json", PLAN)
    ended = cli("validate", config(tmp_path, WORKFLOW), "--workflow", workflow, "--plan", plan)
    assert ended.returncode == 0, ended.stderr
    assert "Workflows: report." in ended.stdout and "Order: find → write." in ended.stdout


def test_an_invalid_plan_exits_1(tmp_path):
    ended = cli("validate", "--plan", saved(tmp_path / "p.yaml", CYCLE))
    assert (ended.returncode, "cycle: 'find' needs 'find'" in ended.stdout) == (1, True)


def test_a_bad_file_exits_2_and_hides_no_other(tmp_path):
    workflow, plan = saved(tmp_path / "w.yaml", None), saved(tmp_path / "p.yaml", CYCLE)
    ended = cli("validate", "--config", config(tmp_path, MISSPELT), "--workflow", workflow, "--plan", plan)
    assert ended.returncode == 2 and "cycle" in ended.stdout
    assert "did you mean 'facts'?" in ended.stderr and "no fields and no agents" in ended.stderr
