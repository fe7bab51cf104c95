"""Real libraries' spans, with no server: a provider that keeps them, and OpenAI's client with scripted replies."""

from contextlib import contextmanager

import httpx
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from collector import otlp

PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="


class Recorder:
    def __init__(self, **options):
        self.provider, self._kept = TracerProvider(**options), InMemorySpanExporter()
        self.provider.add_span_processor(SimpleSpanProcessor(self._kept))

    @property
    def spans(self):
        return list(otlp.spans(encode_spans(self._kept.get_finished_spans())))

    def tool(self, name, result):
        values = {"openinference.span.kind": "TOOL", "input.value": "{}", "output.value": result}
        self.provider.get_tracer("tests").start_span(name, attributes=values).end()


@contextmanager
def instrumented(instrumentor):
    recorder = Recorder()
    instrumentor.instrument(tracer_provider=recorder.provider)
    try:
        yield recorder
    finally:
        instrumentor.uninstrument()


def scripted(*replies):
    """The arguments of an OpenAI client that gets these bodies in turn."""
    left = list(replies)
    transport = httpx.MockTransport(lambda _: httpx.Response(200, json=left.pop(0)))
    return {"api_key": "unused", "base_url": "http://127.0.0.1/v1", "http_client": httpx.Client(transport=transport)}


def completion(*choices):
    """A choice is a text, or the name of a tool to call in a list."""

    def message(said):
        if isinstance(said, str):
            return {"role": "assistant", "content": said}
        calls = [
            {"id": f"c_{name}", "type": "function", "function": {"name": name, "arguments": "{}"}} for name in said
        ]
        return {"role": "assistant", "content": None, "tool_calls": calls}

    listed = [{"index": i, "finish_reason": "stop", "message": message(said)} for i, said in enumerate(choices)]
    return {"id": "chat-1", "object": "chat.completion", "created": 1, "model": "m", "choices": listed}
