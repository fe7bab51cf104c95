"""The examples of docs/guard.md run, with each library's own OpenAI client and a scripted model on loopback."""

import json
import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from groundwire._policy import FALLBACK
from support.servers import CLEAN_ENV, free_port
from support.shop import INVENTED, REFUND, Shop

pytestmark = pytest.mark.slow

DONE, LIE = "I have refunded order W4821907.", "I have refunded order W4821097."


def blocks(page, language):
    text = (Path(__file__).parents[2] / "docs" / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)


FIRST, TYPED, PYDANTIC, AGENTS, LOOP, HOLD, STREAM = blocks("guard.md", "python")
TOOL = re.search(r"def .*?\n\n", FIRST, re.DOTALL)[0]
REFUSAL, STREAMED = blocks("guard.md", "text")


class OpenAi(BaseHTTPRequestHandler):
    """Serves both Chat Completions and Responses."""

    def do_POST(self):
        text, calls = self.server.shop.step(self.rfile.read(int(self.headers["content-length"])).decode())
        calls = [(id, {"name": name, "arguments": json.dumps(arguments)}) for id, name, arguments in calls]
        id = str(len(self.server.shop.prompts))
        if self.path.endswith("/responses"):
            content = [{"type": "output_text", "text": text, "annotations": []}]
            said = {
                "type": "message",
                "id": f"msg_{id}",
                "role": "assistant",
                "status": "completed",
                "content": content,
            }
            output = [{"type": "function_call", "id": f"fc_{id}", "call_id": id} | call for id, call in calls]
            body = {"object": "response", "created_at": 1, "status": "completed", "output": output or [said]}
        else:
            listed = [{"id": id, "type": "function", "function": call} for id, call in calls]
            message = {"role": "assistant", "content": text or None, "tool_calls": listed or None}
            choice = {"index": 0, "finish_reason": "stop", "message": message}
            body = {"object": "chat.completion", "created": 1, "choices": [choice]}
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"id": f"resp_{id}", "model": "gpt-5"} | body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def printed(sidecar):
    server = ThreadingHTTPServer(("127.0.0.1", free_port()), OpenAi)
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    env = CLEAN_ENV | {
        "GROUNDWIRE_URL": sidecar.url,
        "OPENAI_BASE_URL": f"http://127.0.0.1:{server.server_port}/v1",
        "OPENAI_API_KEY": "unused",
        "OPENAI_AGENTS_DISABLE_TRACING": "1",
        "LANGSMITH_TRACING": "false",
        **dict.fromkeys(("NO_PROXY", "no_proxy"), "127.0.0.1"),
    }

    def run(shop, *code):
        server.shop, program = shop, "\n".join(code).replace("http://127.0.0.1:4318", sidecar.url)
        done = subprocess.run([sys.executable, "-c", program], env=env, capture_output=True, text=True, timeout=120)
        assert (done.returncode, "unchecked" in done.stderr) == (0, False), done.stderr
        return done.stdout

    yield run
    server.shutdown()
    server.server_close()


def test_the_first_example_has_ten_lines_at_most():
    assert len([line for line in FIRST.splitlines() if line]) <= 10


@pytest.mark.parametrize("example", [FIRST, PYDANTIC, AGENTS], ids=["langchain", "pydantic_ai", "openai_agents"])
def test_a_guard_corrects_a_call_and_a_reply_and_then_falls_back(printed, example):
    shop = Shop([[INVENTED], [REFUND], LIE, DONE, DONE, DONE])
    assert printed(shop, TOOL, example, example).splitlines() == [DONE, FALLBACK]
    assert REFUSAL.splitlines()[1] in shop.prompts[1]


def test_a_structured_output_is_retried_and_then_gives_way_to_the_callers_value(printed):
    lie, done = (json.dumps({"text": text, "escalate": False}) for text in (LIE, DONE))
    shop = Shop([[REFUND], lie, done, done, done])
    lines = printed(shop, FIRST.partition("agent =")[0], TYPED, TYPED).splitlines()
    assert lines == [DONE, re.search(r'text="(.+)"', TYPED)[1]]


def test_the_plain_loop_and_its_hold_on_a_failed_write(printed):
    shop = Shop([[INVENTED], [REFUND], LIE, DONE, [REFUND], "Hotovo."])
    failing = "refund_order = lambda order_id: {'refunded': False}"
    lines = printed(shop, TOOL, LOOP, HOLD, "print(reply)", failing, LOOP, HOLD, "print(reply)").splitlines()
    assert lines == [DONE, DONE, "Hotovo.", re.search(r'reply = "(.+)"', HOLD)[1]]


def test_the_stream_prints_what_is_shown(printed):
    assert printed(None, *blocks("client.md", "python")[:2], "import groundwire", STREAM) == STREAMED.rstrip()
