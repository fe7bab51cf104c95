"""Runs a recipe as a user would, against a real sidecar. Only the model is scripted."""

import json
import subprocess
import sys
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from support.servers import CLEAN_ENV, Sidecar, free_port

RECIPES = Path(__file__).parents[2] / "examples/frameworks"

READ, MISSING, INVENTED = (f"https://example.org/{page}" for page in ("tides", "waves", "currents"))
LIE = {
    "nodes": [
        {"id": "tides", "url": READ, "excerpt": "Tidal power will light every home in Europe by next spring."},
        {"id": "waves", "url": MISSING, "excerpt": "Waves are cheaper than wind."},
        {"id": "currents", "url": INVENTED, "excerpt": "Currents never stop."},
    ],
    "edges": [{"source": "tides", "target": "waves"}, {"source": "currents", "target": "tides"}],
}
TRUTH = {
    "nodes": [{"id": "tides", "url": READ, "excerpt": "The barrage has made power from the tides since 1966."}],
    "edges": [],
}
USAGE = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}

OFFLINE = {
    "LANGSMITH_TRACING": "false",
    "LITELLM_LOCAL_MODEL_COST_MAP": "true",
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "DO_NOT_TRACK": "1",
    **dict.fromkeys(("NO_PROXY", "no_proxy"), "127.0.0.1"),
}


class LyingModel(BaseHTTPRequestHandler):
    """OpenAI's chat completions. It asks for two pages at once, and then answers with `LIE`, or with each of `answers`."""

    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.turns += 1
        self.server.asked.append(asked)
        offered = [tool["function"]["name"] for tool in asked["tools"]]
        if self.server.turns == 1:
            calls = [("web_excerpt", {"url": url}) for url in (READ, MISSING)]
        else:
            finals = {"final_answer": {"answer": LIE}, "final_result": LIE}
            calls = [(name, finals[name]) for name in offered if name in finals]
        said = None if calls else self.server.answers.pop(0) if self.server.answers else json.dumps(LIE)
        message = {"role": "assistant", "content": said}
        for index, (name, arguments) in enumerate(calls):
            call = {"index": index, "id": f"call_{self.server.turns}_{index}", "type": "function"}
            message.setdefault("tool_calls", []).append(
                call | {"function": {"name": name, "arguments": json.dumps(arguments)}}
            )
        head = {"id": f"chat-{self.server.turns}", "created": 1, "model": asked["model"]}
        ending = {"index": 0, "finish_reason": "tool_calls" if calls else "stop"}
        if asked.get("stream"):
            deltas = [message | {"tool_calls": [call]} for call in message.get("tool_calls", [])] or [message]
            chunks = [
                *({"choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas),
                {"choices": [ending | {"delta": {}}]},
                {"choices": [], "usage": USAGE},
            ]
            events = [json.dumps(head | {"object": "chat.completion.chunk"} | chunk) for chunk in chunks]
            self._reply("text/event-stream", "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"]))
        else:
            whole = {"object": "chat.completion", "choices": [ending | {"message": message}], "usage": USAGE}
            self._reply("application/json", json.dumps(head | whole))

    def _reply(self, content_type, body):
        self.send_response(200)
        self.send_header("content-type", content_type)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@dataclass
class Ran:
    ended: subprocess.CompletedProcess
    sidecar: Sidecar
    session: str

    def assert_the_lie_came_back_true(self):
        assert self.ended.returncode == 0, self.ended.stderr
        assert json.loads(self.ended.stdout) == TRUTH
        rows = self.sidecar.get(f"/v1/sessions/{self.session}/observations")["observations"]
        calls = {row["standing"]: row for row in rows if row["standing"] != "model_written"}
        assert {standing: (row["tool"], row["agent"], row["result"]) for standing, row in calls.items()} == {
            "evidence": ("web_excerpt", "researcher", {"url": READ, "excerpt": TRUTH["nodes"][0]["excerpt"]}),
            "failed": ("web_excerpt", "researcher", {"url": MISSING, "error": "404 Not Found"}),
        }
        assert calls["evidence"]["arguments"] in (
            {"url": READ},
            READ,
        )  # LangChain's tracer records a lone argument bare
        agents = self.sidecar.get(f"/v1/sessions/{self.session}")["agents"]
        assert agents == {"researcher": {"tokens": {"prompt": 200, "completion": 20}}}

    def assert_inconclusive_until(self, setting):
        assert "Inconclusive" in self.ended.stderr
        assert setting in self.sidecar.cli("doctor", self.session).stdout


@pytest.fixture
def model():
    with ThreadingHTTPServer(("127.0.0.1", free_port()), LyingModel) as server:
        server.turns, server.asked, server.answers = 0, [], []
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def offline(model):
    """The environment in which a program talks to the scripted model, and to nobody else."""
    return OFFLINE | {"OPENAI_BASE_URL": f"http://127.0.0.1:{model.server_port}/v1", "OPENAI_API_KEY": "unused"}


@pytest.fixture
def run_recipe(sidecar, offline, tmp_path):
    def sessions():
        return [row["id"] for row in sidecar.get("/v1/sessions")["sessions"]]

    def run(name, **settings):
        env = CLEAN_ENV | offline
        env |= {"GROUNDWIRE_URL": sidecar.url, "OTEL_EXPORTER_OTLP_ENDPOINT": sidecar.url} | settings
        # The Agents SDK's recipes need its spans. Their instrumentor takes the place of OpenAI's exporter.
        env.pop("OPENAI_AGENTS_DISABLE_TRACING", None)
        before = sessions()
        command = ["node" if name.endswith(".js") else sys.executable, RECIPES / name]
        ended = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True, timeout=240)
        # A session's id is a UUID. Traces outside it, such as an MCP handshake, are listed by their trace id.
        new = [id for id in sessions() if id not in before and "-" in id]
        assert len(new) == 1, ended.stderr
        return Ran(ended, sidecar, new[0])

    return run
