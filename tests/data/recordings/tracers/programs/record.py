"""Run programs against a loopback model and OTLP/HTTP sink, and write what they export.

Usage: python record.py [NAME ...]    (all of them, without a name)
"""

import base64
import gzip
import json
import re
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from google.protobuf.json_format import MessageToDict
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from scripted import ROUTES

HERE = Path(__file__).resolve().parent
SHARED = {"record", "scripted", "story"}
SIGNALS = {"traces": ExportTraceServiceRequest, "logs": ExportLogsServiceRequest}
MACHINE = re.compile(r"(host|process|os|vcs)\.|mlflow\.(user|source\.)|langsmith\.metadata\.revision_id")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.headers["Content-Encoding"] == "gzip":
            body = gzip.decompress(body)
        path = self.path.partition("?")[0]
        signal = path.rpartition("/v1/")[2]
        if path in ROUTES:
            reply = ROUTES[path](json.loads(body))
            if isinstance(reply, list):
                self.reply("text/event-stream", "".join(map(event, reply)))
            else:
                self.reply("application/json", json.dumps(reply))
        elif signal in (*SIGNALS, "metrics"):
            if signal in SIGNALS:
                request = SIGNALS[signal].FromString(body)
                self.server.exports.append(MessageToDict(request, use_integers_for_enums=True))
            self.reply("application/x-protobuf", "")
        else:
            self.send_error(404, path)

    def reply(self, content_type, text):
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_request(self, code="-", size="-"):
        if code != 200:
            super().log_request(code, size)


def event(data):
    if isinstance(data, str):
        return f"data: {data}\n\n"
    name = f"event: {data['type']}\n" if "type" in data else ""
    return f"{name}data: {json.dumps(data)}\n\n"


def tidy(node, paths):
    """Turn ids to hex, as OTLP/JSON has them, and take out what describes this machine."""
    if isinstance(node, list):
        return [tidy(item, paths) for item in node if not MACHINE.match(item.get("key", ""))]
    if isinstance(node, dict):
        ids = ("traceId", "spanId", "parentSpanId")
        return {key: base64.b64decode(item).hex() if key in ids else tidy(item, paths) for key, item in node.items()}
    if isinstance(node, str):
        for path, stand_in in paths.items():
            node = node.replace(path, stand_in)
    return node


def environment(url, home):
    """All that a program inherits: every host is the loopback server, and no library reports on itself."""
    hosts = "ANTHROPIC_BASE_URL OTEL_EXPORTER_OTLP_ENDPOINT LANGSMITH_ENDPOINT LANGFUSE_BASE_URL LOGFIRE_BASE_URL"
    keys = "OPENAI_API_KEY ANTHROPIC_API_KEY LANGSMITH_API_KEY LANGFUSE_PUBLIC_KEY LANGFUSE_SECRET_KEY"
    return {
        **dict.fromkeys([*hosts.split(), "MLFLOW_TRACKING_URI", "HTTP_PROXY", "HTTPS_PROXY"], url),
        **dict.fromkeys(keys.split(), "scripted"),
        "OPENAI_BASE_URL": f"{url}/v1",
        "NO_PROXY": "127.0.0.1",
        "MLFLOW_DISABLE_TELEMETRY": "true",
        "DO_NOT_TRACK": "1",
        "OTEL_SERVICE_NAME": "clusters",
        "HOME": home,
        "PYTHONDONTWRITEBYTECODE": "1",
    }


def record(name):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server, tempfile.TemporaryDirectory() as home:
        server.exports = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        env = environment(f"http://127.0.0.1:{server.server_port}", home)
        try:
            subprocess.run([sys.executable, HERE / f"{name}.py"], env=env, cwd=home, check=True, timeout=120)
        finally:
            server.shutdown()
    if not server.exports:
        sys.exit(f"{name} exported nothing")
    paths = {str(HERE): "/app", home: "/app", sys.prefix: "/venv", sys.base_prefix: "/python"}
    lines = "".join(json.dumps(tidy(export, paths), separators=(",", ":")) + "\n" for export in server.exports)
    (HERE.parent / f"{name}.otlp.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))
    print(f"{name}: {len(server.exports)} export requests")


if __name__ == "__main__":
    for program in sys.argv[1:] or sorted({path.stem for path in HERE.glob("*.py")} - SHARED):
        record(program)
