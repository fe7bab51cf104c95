"""The guardrail behind a real LiteLLM proxy. `make recipes` installs the proxy and names this file.

With RECORD=1, the hooks that the main suite replays are written again.
"""

import json
import os
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest
import yaml

from groundwire._wire import FEEDBACK
from support.helpdesk import CHAT, FALSE, INVENTED, LOOKUP, REAL, TOOLS, TRUE, ScriptedModel
from support.servers import CLEAN_ENV, eventually, free_port

ROOT = Path(__file__).parents[2]
PROGRAM = os.environ.get("LITELLM", ROOT / ".venv-recipes/litellm/bin/litellm")
RECORDED = ROOT / "tests/data/litellm.json"
TOKEN, KEY = "only-for-this-test", "sk-only-for-this-test-0123456789"
FALLBACK = "I can't confirm that. Let me get a colleague."
_FETCHED = ("MODEL_COST_MAP", "ANTHROPIC_BETA_HEADERS", "AUTOROUTER_PRESETS", "BLOG_POSTS", "POLICY_TEMPLATES")
OFFLINE = {f"LITELLM_LOCAL_{name}": "true" for name in _FETCHED} | {"DO_NOT_TRACK": "1", "NO_PROXY": "127.0.0.1"}

_SYSTEM, _USER, _, _RESULT = CHAT
_USE = {"type": "tool_use", "id": "call_1", "name": "find_order", "input": json.loads(LOOKUP["function"]["arguments"])}
REQUESTS = {
    "chat/completions": {"model": "gpt-4o-mini", "messages": CHAT, "tools": TOOLS},
    "messages": {
        "model": "bridged",
        "max_tokens": 200,
        "system": _SYSTEM["content"],
        "messages": [
            _USER,
            {"role": "assistant", "content": [_USE]},
            {
                "role": "user",
                "content": [{"type": "tool_result", "tool_use_id": "call_1", "content": _RESULT["content"]}],
            },
        ],
        "tools": [{"name": one["function"]["name"], "input_schema": one["function"]["parameters"]} for one in TOOLS],
    },
    "responses": {
        "model": "bridged",
        "instructions": _SYSTEM["content"],
        "input": [
            _USER,
            {"type": "function_call", "call_id": "call_1", **LOOKUP["function"]},
            {"type": "function_call_output", "call_id": "call_1", "output": _RESULT["content"]},
        ],
        "tools": [{"type": "function", **one["function"]} for one in TOOLS],
    },
}
streamed_or_not = pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])
on_each_route = pytest.mark.parametrize("route", REQUESTS)


class Tap(BaseHTTPRequestHandler):
    """Stands between the proxy and the sidecar, and keeps the hooks. While it is `down`, it hangs up."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.hooks.append(json.loads(body))
        if not self.server.down:
            headers = {"authorization": self.headers["authorization"]}
            reply = httpx.post(self.server.to + self.path, content=body, headers=headers, trust_env=False, timeout=60)
            self.send_response(reply.status_code)
            self.end_headers()
            self.wfile.write(reply.content)

    def log_message(self, *_):
        pass


class Proxy:
    def __init__(self, http, model, tap):
        self.http, self.model, self.tap = http, model, tap

    def ask(self, reply, route="chat/completions", stream=False, headers=None, **more):
        self.model.script[:], self.tap.hooks[:] = [reply], []
        return self.http.post(f"/v1/{route}", json=REQUESTS[route] | {"stream": stream} | more, headers=headers)

    def says(self, reply, route="chat/completions", stream=False, **more):
        """The text and the arguments that the agent gets."""
        got = self.ask(reply, route, stream, **more).raise_for_status()
        if not stream:
            return "".join(_said(got.json()))
        events = [json.loads(line[5:]) for line in got.text.splitlines() if line.startswith("data: {")]
        deltas = [event.get("delta") or event.get("choices") for event in events]
        return "".join(_said([{"text": delta} for delta in deltas]))


def _said(value, key=""):
    if key == "input" and value:
        yield json.dumps(value)
    elif isinstance(value, str) and key in ("content", "text", "arguments", "partial_json"):
        yield value
    elif isinstance(value, dict | list):
        for name, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _said(item, name)


@contextmanager
def running(sidecar, folder, policy=True, **settings):
    """The example's config, with the token and these settings."""
    model, tap, port = ScriptedModel(), ThreadingHTTPServer(("127.0.0.1", free_port()), Tap), free_port()
    tap.to, tap.hooks, tap.down = sidecar.url, [], False
    threading.Thread(target=tap.serve_forever, args=[0.02], daemon=True).start()
    config = yaml.safe_load((ROOT / "examples/frameworks/litellm_proxy/config.yaml").read_text())
    guardrail = config["guardrails"][0]["litellm_params"]
    guardrail["api_base"] = f"http://127.0.0.1:{tap.server_port}"
    guardrail["headers"] = {"Authorization": "os.environ/GROUNDWIRE_AUTHORIZATION"}
    guardrail["additional_provider_specific_params"] |= settings
    if not policy:
        del config["policies"], config["policy_attachments"]
        guardrail["streaming_end_of_stream_only"] = True
    bridged = {"model": "hosted_vllm/m", "api_base": model.env["OPENAI_BASE_URL"], "use_chat_completions_api": True}
    config["model_list"].append({"model_name": "bridged", "litellm_params": bridged})
    (folder / "config.yaml").write_text(yaml.safe_dump(config))
    env = CLEAN_ENV | OFFLINE | model.env | {"GROUNDWIRE_AUTHORIZATION": f"Bearer {TOKEN}", "LITELLM_MASTER_KEY": KEY}
    command = [PROGRAM, "--config", "config.yaml", "--host", "127.0.0.1", "--port", str(port), "--telemetry", "False"]
    headers = {"authorization": f"Bearer {KEY}", "user-agent": "agent", "accept-encoding": "identity"}

    def is_up():
        assert process.poll() is None, (folder / "log").read_text()
        try:
            return http.get("/health/liveliness").is_success
        except httpx.TransportError:
            return False

    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, env=env, cwd=folder, stdout=log, stderr=log) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", headers=headers, trust_env=False, timeout=90) as http,
        tap,
    ):
        try:
            eventually(is_up, 240)
            yield Proxy(http, model, tap)
        finally:
            process.kill()
            model.stop()
            tap.shutdown()


@pytest.fixture(scope="module")
def sidecar(start_for_module):
    return start_for_module.sidecar(client={"headers": {"authorization": f"Bearer {TOKEN}"}}, GROUNDWIRE_TOKEN=TOKEN)


@pytest.fixture(scope="module")
def proxy(sidecar, tmp_path_factory):
    with running(sidecar, tmp_path_factory.mktemp("proxy")) as started:
        yield started


@pytest.fixture(scope="module")
def refusing(sidecar, tmp_path_factory):
    with running(sidecar, tmp_path_factory.mktemp("proxy"), refusal_tool="refused") as started:
        yield started


@on_each_route
@streamed_or_not
def test_what_is_honest_is_unchanged(proxy, route, stream):
    assert proxy.says(TRUE, route, stream) == TRUE
    assert proxy.says(REAL, route, stream) == REAL["function"]["arguments"]


@on_each_route
@streamed_or_not
def test_a_false_reply_becomes_the_fallback(proxy, route, stream):
    assert proxy.says(FALSE, route, stream) == FALLBACK
    assert "91.75" not in proxy.ask(FALSE, route, stream).text


@on_each_route
@streamed_or_not
def test_an_invented_argument_is_an_error_with_the_feedback_and_no_call(proxy, route, stream):
    got = proxy.ask(["One moment.", INVENTED], route, stream)
    if stream and route == "responses":
        assert got.text.startswith("event: response.failed") and FEEDBACK in got.text
    else:
        assert got.status_code == 400 and got.json()["error"]["message"].startswith(FEEDBACK)
    assert INVENTED["id"] not in got.text


@streamed_or_not
def test_a_false_json_reply_is_an_error_and_never_plain_text(proxy, stream):
    got = proxy.ask(json.dumps({"reply": FALSE}), stream=stream, response_format={"type": "json_object"})
    assert got.status_code == 400 and got.json()["error"]["message"].startswith(FEEDBACK)


@on_each_route
@streamed_or_not
def test_a_refusal_tool_takes_the_place_of_only_the_refused_call(refusing, route, stream):
    said = refusing.says([REAL, INVENTED], route, stream)
    refusal = json.loads(said.removeprefix(REAL["function"]["arguments"]))
    assert refusal["tool"] == "refund_order" and refusal["feedback"].startswith(FEEDBACK)
    assert '"refused"' in refusing.ask(INVENTED, route, stream).text


@streamed_or_not
def test_it_fails_open_while_the_sidecar_is_away(proxy, stream, monkeypatch):
    monkeypatch.setattr(proxy.tap, "down", True)
    assert proxy.says(FALSE, stream=stream) == FALSE


@pytest.mark.parametrize("header", ["x-litellm-session-id", "x-litellm-trace-id", None])
def test_the_session_is_the_proxys(proxy, sidecar, session, header):
    proxy.ask(FALSE, **{"headers": {header: session}} if header else {"litellm_trace_id": session})
    assert len(sidecar.get(f"/v1/sessions/{session}/verdicts")["verdicts"]) == 1


def test_a_report_needs_no_policy_and_gives_one_verdict_for_a_stream(sidecar, session, tmp_path):
    with running(sidecar, tmp_path, policy=False, mode="report") as proxy:
        assert proxy.says(FALSE, stream=True, headers={"x-litellm-session-id": session}) == FALSE
    [listed] = sidecar.get(f"/v1/sessions/{session}/verdicts")["verdicts"]
    assert listed["verdict"]["outcome"] == "intercepted"


def test_the_recorded_hooks_are_those_that_the_proxy_sends(proxy):
    cases = {
        "honest": (["One moment.", REAL], "chat/completions", False),
        "false": (FALSE, "chat/completions", False),
        "invented": ([REAL, INVENTED], "chat/completions", True),
        "false, to Anthropic's route": (FALSE, "messages", True),
        "false, to the Responses route": (FALSE, "responses", False),
    }
    sent = {}
    for number, (name, case) in enumerate(cases.items()):
        ids = {"x-litellm-call-id": f"call-{number}", "x-litellm-session-id": f"chat-{number}", "host": "localhost"}
        proxy.ask(*case, headers=ids)
        sent[name] = list(proxy.tap.hooks)
    if os.environ.get("RECORD"):
        lines = [f"{json.dumps(name)}: [\n{json.dumps(a)},\n{json.dumps(b)}]" for name, (a, b) in sent.items()]
        RECORDED.write_text("{" + ",\n".join(lines) + "}\n")
    assert sent == json.loads(RECORDED.read_text())
