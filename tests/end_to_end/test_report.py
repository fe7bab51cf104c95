import signal
import subprocess
import sys
from pathlib import Path

from support.servers import CLEAN_ENV, eventually

EXAMPLE = Path(__file__).parents[2] / "examples/report.py"


def test_the_report_is_corrected_and_resumes_after_a_restart(start):
    hook = start.sink()
    sidecar = start.process(GROUNDWIRE_WEBHOOK=f"{hook.url}/hook")

    def pipeline():
        return subprocess.check_output(
            [sys.executable, EXAMPLE, "r1"], env=CLEAN_ENV | {"GROUNDWIRE_URL": sidecar.url}, text=True
        )

    first = pipeline()
    assert "gives market_size as 80 billion usd, but facts[0] has it as 50 billion usd" in first
    assert (first.count("illustrator"), "Paused" in first, "published" in first) == (2, True, False)
    [(path, notice)] = eventually(lambda: hook.posts)

    sidecar.stop(signal.SIGKILL)
    sidecar.start()
    review = notice["review"]["id"]
    assert (path, review in sidecar.cli("reviews").stdout, "Paused" in pipeline()) == ("/hook", True, True)
    assert "$50 billion in 2025" in " ".join(sidecar.cli("reviews", review).stdout.split())
    assert sidecar.cli("reviews", review, "approve", "--reviewer", "editor").returncode == 0

    assert pipeline().splitlines() == [
        "published: The market was $50B in 2025, and will be $56B in 2026. Some put it at [unsupported]. (No chart.) ",
        "gaps: {'chart': 'skipped'}",
    ]
    [judged] = sidecar.get("/v1/sessions/r1/verdicts")["verdicts"]
    sources = {f["text"]: f.get("source", {}).get("tool") for f in judged["verdict"]["findings"]}
    assert (sources["$50B"], sources["$56B"], sources["$120B"]) == ("fetch", "state:analysis", None)
    assert [f["blame"]["agent"] for f in judged["verdict"]["findings"] if "blame" in f] == ["unknown"]
    assert sidecar.get("/v1/stats")["interception"]["by_layer"]["consistency"]["intercepted"] == 1
    assert sidecar.get("/v1/sessions/r1/audit")["findings"] == []
    assert {"state_read", "state_write", "state_refused", "review"} < {
        s["kind"] for s in sidecar.get("/v1/sessions/r1/timeline")["steps"]
    }
    eventually(lambda: "groundwire.state write analysis" in {span.name for span in sidecar.sink.spans.values()})
