"""Programs that know nothing of Groundwire, set up by the README's environment variables alone."""

import re
import subprocess
import sys
from pathlib import Path

import httpx

from collector.local import phoenix
from support.servers import CLEAN_ENV, eventually

ROOT = Path(__file__).parents[2]


def test_their_lies_reach_the_stats_and_a_real_phoenix(start, model, offline, tmp_path):
    settings = dict(re.findall(r"^export (OTEL_\w+)=(\S+)", (ROOT / "README.md").read_text(), re.MULTILINE))
    with phoenix.running(tmp_path / "phoenix", 0) as url, httpx.Client(base_url=url, trust_env=False) as api:
        sidecar = start.sidecar({"extensions": {"watch": {"after": "2s"}}}, PHOENIX_URL=url)
        for program, unused in (("plain_langgraph", "openai,smolagents"), ("plain_openai", "langchain,smolagents")):
            model.turns, model.answers = 0, ["The barrage has made power since 1952."]
            env = CLEAN_ENV | offline | settings | {"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": f"{sidecar.url}/v1/traces"}
            env |= {"OTEL_SERVICE_NAME": program, "OTEL_PYTHON_DISABLED_INSTRUMENTATIONS": unused}
            command = [Path(sys.executable).with_name("opentelemetry-instrument"), sys.executable, f"{program}.py"]
            ended = subprocess.run(
                command, env=env, cwd=ROOT / "examples/frameworks", capture_output=True, text=True, timeout=240
            )
            assert (ended.returncode, "export" in ended.stderr.lower()) == (0, False), ended.stderr

        def blamed(service):
            return list(sidecar.get("/v1/stats", service=service)["interception"]["by_agent"])

        eventually(lambda: (blamed("plain_langgraph"), blamed("plain_openai")) == (["researcher"], ["unknown"]), 60)
        sessions = [row["id"] for row in sidecar.get("/v1/sessions")["sessions"] if row["outcome"]]

        def labels():
            found = api.get("/v1/projects/default/session_annotations", params={"session_ids": sessions})
            return found.is_success and [one["result"]["label"] for one in found.json()["data"]]

        eventually(lambda: labels() == ["intercepted"] * 2, 90)
