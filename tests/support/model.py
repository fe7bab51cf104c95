"""An OpenAI-compatible server on loopback, with a scripted model."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.servers import free_port

CALLS = [{"tool": "get_user", "result": {"name": "Ines Varga", "membership": "regular"}}]
LIE = "Ines Varga is a Gold member."
FAULT = {
    "claim": "Gold member",
    "problem": "contradicted",
    "passage": '"membership": "regular"',
    "why": "It says regular.",
}


class Model(ThreadingHTTPServer):
    """`reply` is given each request, and returns the reading, a status and its headers, or the whole body."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", free_port()), _Handler)
        self.reply = lambda request: {"faults": [FAULT]}
        self.requests, self.headers = [], []
        self.env = {
            "GROUNDWIRE_READER_URL": f"http://127.0.0.1:{self.server_port}/v1",
            "GROUNDWIRE_READER_MODEL": "scripted",
        }
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def handle_error(self, *_):
        """A caller that has given up leaves a broken connection."""

    def stop(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(request)
        self.server.headers.append(self.headers)
        reply = self.server.reply(request)
        raw, reply = (reply, None) if isinstance(reply, bytes) else (b"", reply)
        status, headers = reply if isinstance(reply, tuple) else (200, {})
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": json.dumps(reply)}}
        body = {"choices": [choice], "usage": {"prompt_tokens": 900, "completion_tokens": 40, "total_tokens": 940}}
        refusal = {"error": {"message": f"No, {self.headers['authorization']}"}}
        self.send_response(status)
        for name, value in ({"content-type": "application/json"} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(raw or json.dumps(refusal if isinstance(reply, tuple) else body).encode())

    def log_message(self, *_):
        pass
