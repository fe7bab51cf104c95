"""Every finding on every written case and recording, so that a change of rules shows as a diff.

`make snapshot` writes it again. Read the diff, and say in the commit why each line moved.
"""

import json

import yaml

from collector.recordings.reader import Recording
from groundwire._wire import ReconcileRequest
from processors.profiles import Profile
from processors.reconcile import reconcile
from support.spans import CHAIN, DATA, verdict

FILE = DATA / "verdicts.txt"


def verdicts():
    for path in DATA.glob("cases/**/*.yaml"):
        for case in yaml.safe_load(path.read_bytes()):
            member = next(key for key in ("answer", "graph", "text") if key in case)
            options = {key: case[key] for key in ("given", "figures", "profile", "strict") if key in case}
            yield case["name"], verdict(case["calls"], case[member], member=member, **options)
    for path in DATA.glob("recordings/*.truth.json"):
        name, truth = path.name.removesuffix(".truth.json"), json.loads(path.read_bytes())
        if truth.get("final_answer"):
            traces = Recording(path.with_name(f"{name}.otlp.jsonl.gz"), CHAIN).traces()
            asked = ReconcileRequest(session_id="s", graph=truth["final_answer"])
            yield f"recording {name}", reconcile(asked, traces, Profile(), True, "flushed")


def lines():
    for name, found in sorted(verdicts(), key=lambda pair: pair[0]):
        yield f"{name}: {found.outcome}"
        for one in found.findings:
            repairs = [change.after for change in one.changes if change.after is not None]
            what = json.dumps([one.text or one.path, *repairs], ensure_ascii=False)[1:-1]
            yield f"    {one.status} {one.kind} {what[:150]}".encode(errors="replace").decode()


if __name__ == "__main__":
    FILE.write_text("".join(f"{line}\n" for line in lines()), encoding="utf-8")
