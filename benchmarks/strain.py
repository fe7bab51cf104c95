"""What a pipeline feels when the sidecar is in trouble, and what prompts cost it.

python benchmarks/strain.py
"""

import json
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from harness import RNG, Servers, agent_run, cpu_seconds, family, free_address, machine, request, resident_mb, text
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

import groundwire


def full_queue(servers):
    """Phoenix is down throughout. The queue has room in one sidecar, and none in the other."""
    for name, size in (("room", "1GiB"), ("full", "1KiB")):
        sidecar = servers.groundwire(f"http://{free_address()}", sending_queue={"max_size": size})
        provider, url, took = TracerProvider(), str(sidecar.api.base_url), []
        provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(f"{url}/v1/traces")))
        for _ in range(120):
            with groundwire.Session(url=url, tracer_provider=provider) as run:
                values = {"openinference.span.kind": "TOOL", "output.value": f"It has 310 seats. {text(2000)}"}
                provider.get_tracer("benchmark").start_span("look", attributes=values).end()
                began = time.perf_counter()
                run.reconcile("It has 310 seats.")
                took.append((time.perf_counter() - began) * 1e3)
        provider.shutdown()
        print(f"queue with {name}: 120 runs, none failed; reconcile took {statistics.median(took):.0f} ms (median)")


def burst(servers):
    """Fifty reconciles at once, of one session of 20 MB."""
    sidecar, peaks, done = servers.groundwire("none"), [0], threading.Event()
    for _ in range(4):
        spans, _ = agent_run("large")
        for tool in (span for span in spans if span.name == "tool"):
            rows = [{"url": f"https://example.org/{RNG.getrandbits(32)}", "excerpt": text(2000)} for _ in range(500)]
            next(pair for pair in tool.attributes if pair.key == "output.value").value.string_value = json.dumps(rows)
        sidecar.export(request(spans))

    def sample():
        while not done.wait(0.02):
            peaks.append(sum(map(resident_mb, family(sidecar.pid))))

    def ask(_):
        began, body = time.monotonic(), {"session_id": "large", "flushed": True, "answer": {"nodes": rows[:17]}}
        return sidecar.api.post("/v1/reconcile", json=body, timeout=300).status_code, time.monotonic() - began

    threading.Thread(target=sample).start()
    with ThreadPoolExecutor(50) as pool:
        replies = list(pool.map(ask, range(50)))
    done.set()
    for status in sorted({status for status, _ in replies}):
        times = [took for own, took in replies if own == status]
        print(f"burst: {len(times)} answered {status}, the slowest after {max(times):.1f} s")
    print(f"burst: the sidecar and its workers peaked at {max(peaks):.0f} MB")


def prompts(servers):
    """Every message is new, which is the worst case."""
    sidecars = {keep: servers.groundwire("none", env={"GROUNDWIRE_KEEP_PROMPTS": keep}) for keep in ("false", "true")}
    costs = {keep: [] for keep in sidecars}
    for _ in range(3):
        requests = [request([span for _ in range(25) for span in agent_run()[0]]) for _ in range(6)]
        for keep, sidecar in sidecars.items():
            before = cpu_seconds(sidecar.pid)
            for body in requests:
                sidecar.export(body)
            costs[keep].append((cpu_seconds(sidecar.pid) - before) / 3000 * 1e6)
    without, kept = map(statistics.median, costs.values())
    print(f"prompts: {without:.0f} µs a span to the acknowledgement without them, and {kept:.0f} with")


if __name__ == "__main__":
    print(machine())
    for measure in (full_queue, burst, prompts):
        with Servers() as started:
            measure(started)
