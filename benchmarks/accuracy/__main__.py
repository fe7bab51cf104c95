"""How often the checks are right, on real agents' runs and on data that other people made and labelled.

    python benchmarks/accuracy FOLDER [SET...] [--misses] [--record] [--reader]

FOLDER holds the sets that docs/accuracy.md describes.
"""

import argparse
import gzip
import json
import re
from collections import Counter
from pathlib import Path

import agents
import reading
import real
import reports
import rounds

from collector.config import load
from collector.reader import offline

SETS = {
    "runs": ("runs/runs", real.measure),
    "unread-runs": ("runs/unlabelled", lambda rows, score: real.measure(real.marked(rows), score)),
    "recorded-readings": ("runs/runs", lambda rows, score: real.measure(rows, score, recorded=True)),
    "prose": ("prose", reports.prose),
    "figures": ("figures", reports.figures),
    "crowded": ("figures", lambda rows, score: reports.figures(rows, score, unrelated=20)),
    "chance": ("citations", reports.chance),
    "api": ("api", reports.api),
    "api-sample": ("api", reports.api_sample),
    "quotes": ("quotes", reports.quotes),
    "close-citations": ("quotes", reports.close_citations),
    "free-citations": ("citations", reports.free_citations),
    "trajectories": ("trajectories", agents.trajectories),
    "dialogues": ("dialogues", agents.dialogues),
    "records": ("dialogues", agents.records),
    "toolreceipt": ("dialogues", agents.dialogues_by_toolreceipt),
}
RECORDED = {
    "real runs": ("runs", "unread-runs"),
    "marked reports": ("prose", "api"),
    "read runs": ("recorded-readings",),
}
RECORD = Path(__file__).parents[2] / "processors/rules/record.json"


def rows_of(name, folder):
    if name == "rounds":
        return list(rounds.cases())
    with gzip.open(folder / f"{SETS[name][0]}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def scores(name, rows, misses=False):
    """For each measure, how many held and how many there were."""
    right, total = Counter(), Counter()

    def score(what, held, detail=None):
        right[what] += bool(held)
        total[what] += 1
        if misses and detail and not held:
            print(f"  {what[:14]}: {detail}")

    (rounds.measure if name == "rounds" else SETS[name][1])(rows, score)
    return {what: (right[what], total[what]) for what in sorted(total)}


def record(folder):
    """Each rule's flags on the sets whose faults are marked, and how many of them fall on a mark."""
    found = {}
    for title, names in RECORDED.items():
        answers, rules = 0, {}
        for name in names:
            rows = rows_of(name, folder)
            answers += sum(len(row.get("answers", [row])) for row in rows)
            for what, counts in scores(name, rows).items():
                if rule := re.match(r"rule (\w+):", what):
                    rules[rule[1]] = [a + b for a, b in zip(rules.get(rule[1], (0, 0)), counts, strict=True)]
        found[title] = {"answers": answers, "rules": dict(sorted(rules.items()))}
    RECORD.write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sets", nargs="*", metavar="set", help=", ".join([*SETS, "rounds"]))
    parser.add_argument("--misses", action="store_true", help="print each one")
    parser.add_argument("--record", action="store_true", help="write each rule's record into the catalogue")
    parser.add_argument("--reader", action="store_true", help="ask the reader that GROUNDWIRE_READER_URL names")
    parser.add_argument("--config", type=Path, help="for the reader's settings")
    args = parser.parse_intermixed_args()
    if args.record:
        record(args.folder)
        return
    with offline.opened(load(args.config).reader if args.reader else None) as reading.reader:
        if args.reader and not reading.reader:
            parser.error("--reader needs GROUNDWIRE_READER_URL and GROUNDWIRE_READER_MODEL")
        for name in args.sets or [name for name in [*SETS, "rounds"] if name != "toolreceipt"]:
            for what, (right, total) in scores(name, rows_of(name, args.folder), args.misses).items():
                print(f"{name}: {what}: {right}/{total} = {right / total:.1%}")
            if reading.readings:
                print(f"{name}: reader: {reading.summary()}")


if __name__ == "__main__":
    main()
