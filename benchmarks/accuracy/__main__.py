"""How often the checks are right, on data that other people made and labelled.

    python benchmarks/accuracy FOLDER [SET...] [--half tune|check] [--misses]

FOLDER holds the sets that docs/accuracy.md describes. Rules were written against the `tune` half only.
"""

import argparse
import gzip
import hashlib
import json
from collections import Counter
from pathlib import Path

import agents
import real
import reports
import rounds

SETS = {
    "runs": ("runs/runs", real.measure),
    "prose": ("prose", reports.prose),
    "figures": ("figures", reports.figures),
    "crowded": ("figures", lambda rows, score: reports.figures(rows, score, unrelated=20)),
    "chance": ("citations", reports.chance),
    "api": ("api", reports.api),
    "quotes": ("quotes", reports.quotes),
    "close-citations": ("quotes", reports.close_citations),
    "free-citations": ("citations", reports.free_citations),
    "trajectories": ("trajectories", agents.trajectories),
    "dialogues": ("dialogues", agents.dialogues),
    "records": ("dialogues", agents.records),
    "toolreceipt": ("dialogues", agents.dialogues_by_toolreceipt),
}


def half_of(row):
    """Answers to one source, and dialogues of one domain, stay together."""
    task = row["id"].rpartition("-")[0] if "calls" in row else row["id"]
    source = json.dumps(row["sources"]) if "sources" in row else row.get("domain", task)
    return ("tune", "check")[hashlib.sha256(source.encode()).digest()[0] % 2]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sets", nargs="*", metavar="set", help=", ".join([*SETS, "rounds"]))
    parser.add_argument("--half", choices=["tune", "check"])
    parser.add_argument("--misses", action="store_true", help="print each one")
    args = parser.parse_intermixed_args()
    for name in args.sets or [name for name in [*SETS, "rounds"] if name != "toolreceipt"]:
        if name == "rounds":
            rows, measure = rounds.cases(), rounds.measure
        else:
            file, measure = SETS[name]
            with gzip.open(args.folder / f"{file}.jsonl.gz", "rt", encoding="utf-8") as lines:
                rows = [row for row in map(json.loads, lines) if args.half in (None, half_of(row))]
        right, total = Counter(), Counter()

        def score(what, held, detail=None, right=right, total=total):
            right[what] += bool(held)
            total[what] += 1
            if args.misses and detail and not held:
                print(f"  {what[:14]}: {detail}")

        measure(rows, score)
        for what in sorted(total):
            print(f"{name}: {what}: {right[what]}/{total[what]} = {right[what] / total[what]:.1%}")


if __name__ == "__main__":
    main()
