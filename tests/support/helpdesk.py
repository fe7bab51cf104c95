"""A support agent's chat, and a model on loopback that says what it is told to."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.servers import free_port

ORDER = {"order_id": "ORD-48213", "item": "kettle", "total": 62.5}
TRUE, FALSE = "Order ORD-48213 came to $62.50.", "Order ORD-48213 came to $91.75."


def call(name, id="call_2", **arguments):
    return {"id": id, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}


def _tool(name, argument):
    schema = {"type": "object", "properties": {argument: {"type": "string"}}}
    return {"type": "function", "function": {"name": name, "parameters": schema}}


TOOLS = [_tool("find_order", "email"), _tool("refund_order", "order_id")]
LOOKUP = call("find_order", "call_1", email="ines@example.org")
REAL, INVENTED = call("refund_order", order_id="ORD-48213"), call("refund_order", "call_3", order_id="ORD-77120")
CHAT = [
    {"role": "system", "content": "You help the customers of a shop."},
    {"role": "user", "content": "I am ines@example.org. Please refund my kettle."},
    {"role": "assistant", "content": None, "tool_calls": [LOOKUP]},
    {"role": "tool", "tool_call_id": "call_1", "content": json.dumps(ORDER)},
]


class ScriptedModel(ThreadingHTTPServer):
    """OpenAI's chat completions. Each of `script` is one reply: a text, a call, or a list of those."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", free_port()), _Handler)
        self.script, self.asked = [], []
        self.env = {"OPENAI_BASE_URL": f"http://127.0.0.1:{self.server_port}/v1", "OPENAI_API_KEY": "unused"}
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.asked.append(asked)
        parts = reply if isinstance(reply := self.server.script.pop(0), list) else [reply]
        text, calls = "".join(p for p in parts if isinstance(p, str)), [p for p in parts if isinstance(p, dict)]
        head = {"id": f"chat-{len(self.server.asked)}", "created": 1, "model": asked["model"]}
        ending = {"index": 0, "finish_reason": "tool_calls" if calls else "stop"}
        if asked.get("stream"):
            choices = [{"index": 0, "delta": delta} for delta in _deltas(text, calls)] + [ending | {"delta": {}}]
            events = [json.dumps(head | {"object": "chat.completion.chunk", "choices": [one]}) for one in choices]
            kind, body = "text/event-stream", "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])
        else:
            message = {"role": "assistant", "content": text or None} | ({"tool_calls": calls} if calls else {})
            usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
            whole = {"object": "chat.completion", "choices": [ending | {"message": message}], "usage": usage}
            kind, body = "application/json", json.dumps(head | whole)
        self.send_response(200)
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def _deltas(text, calls):
    def pieces(whole):
        return [whole[at : at + 4] for at in range(0, len(whole), 4)]

    yield {"role": "assistant"}
    yield from ({"content": piece} for piece in pieces(text))
    for index, one in enumerate(calls):
        yield {"tool_calls": [one | {"index": index, "function": one["function"] | {"arguments": ""}}]}
        for piece in pieces(one["function"]["arguments"]):
            yield {"tool_calls": [{"index": index, "function": {"arguments": piece}}]}
