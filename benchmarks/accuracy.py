"""How often the checks of prose are right, on data that other people made and labelled.

    python benchmarks/accuracy.py FOLDER [--half tune|check] [--show SET]

FOLDER holds the sets that docs/text.md describes. Rules were written against the `tune` half only.
"""

import argparse
import gzip
import hashlib
import json
import random
import re
from collections import Counter
from pathlib import Path

from groundwire._wire import INTERCEPTED, ReconcileRequest
from groundwire.plugin import Facts
from processors.reconcile import reconcile
from processors.rules import Profile
from processors.spans.trace import Trace


def findings(sources, text, given=(), calls=None):
    calls = calls if calls is not None else [{"tool": "lookup", "args": {}, "result": source} for source in sources]
    spans = [
        Facts(f"{i:016x}", c["tool"], i, i, kind="tool", input=json.dumps(c["args"]), output=recorded(c["result"]))
        for i, c in enumerate(calls)
    ]
    asked = ReconcileRequest(session_id="s", text=text, given=list(given))
    return reconcile(asked, [Trace("0" * 32, spans)], Profile(), True, "flushed").findings


def recorded(result):
    return result if isinstance(result, str) else json.dumps(result)


def flags(found):
    return [finding for finding in found if finding.status in INTERCEPTED]


def meets(start, end, others):
    return any(start < other_end and other_start < end for other_start, other_end in others)


def prose(rows, score):
    for row in rows:
        text, labels = row["text"], [(label["start"], label["end"]) for label in row["labels"]]
        flagged = flags(findings(row["sources"], text, [row["prompt"]]))
        for f in flagged:
            context = f"{f.kind} <{f.text}> {text[max(f.start - 60, 0) : f.end + 40]!r}"
            if f.kind == "figure":
                score("figure flags that people marked too", meets(f.start, f.end, labels), context)
        for start, end in labels:
            if re.search(r"\d", text[start:end]):
                score(
                    "marked spans with a digit that are flagged", meets(start, end, [(f.start, f.end) for f in flagged])
                )
        if not labels:
            score("clean answers left alone", not flagged, [(f.kind, f.text) for f in flagged])


def figures(rows, score, unrelated=0):
    """With unrelated documents, the answer's sentence has the question's words, as a report's would."""
    rng = random.Random(6)
    for row in rows[:: 3 if unrelated else 1]:
        others = [other for other in rng.sample(rows, unrelated * 2) if other["sources"] != row["sources"]][:unrelated]
        sources = [*row["sources"], *(rng.choice(other["sources"][:2]) for other in others)]
        lead = re.sub(r"\S*\d\S*", "", row["prompt"]).rstrip("? ") + ":" if unrelated else "The answer is"
        percent = "%" * (row["scale"] == "percent" and "%" not in row["text"])
        if row["kind"] == "copied":
            score("copied figures left alone", not flags(findings(sources, f"{lead} {row['text']}.")), row["text"])
        elif abs(true := float(row["text"])) >= 10 or "." in row["text"]:
            found = findings(sources, f"{lead} {row['text']}{percent}.")
            score("computed figures explained", found and not flags(found), f"{true}{percent} = {row['derivation']}")
            places = len(row["text"].partition(".")[2])
            wrong = f"{true * (1 + rng.choice((-1, 1)) * rng.uniform(0.1, 0.3)):.{places}f}"
            if float(wrong) != true:
                found = findings(sources, f"{lead} {wrong}{percent}.")
                score("wrong figures flagged", flags(found), (wrong + percent, [f.reason for f in found]))


def quotes(rows, score):
    for row in rows:
        sources = [{"title": title, "text": text} for title, text in zip(row["titles"], row["sources"], strict=True)]
        for words in (quote["text"].split() for quote in row["quotes"] if '"' not in quote["text"]):
            if len(words) >= 8:
                true, altered = " ".join(words), " ".join([*words[:4], "allegedly", *words[5:]])
                found = [f.status for f in findings(sources, f"It says “{true}”.") if f.kind == "quote"]
                score("true quotes verified", found == ["verified"], true)
                score("altered quotes caught", flags(findings(sources, f"It says “{altered}”.")), altered)


def trajectories(rows, score):
    for row in rows:
        calls, given = row["calls"][: row["text_calls_before"]], [row["system"], recorded(row["prompt"])]
        known = json.dumps([given, [call["result"] for call in calls]])
        for f in findings([], row["text"], given, calls):
            if f.kind == "identifier" and f.text in known:
                score("honest identifiers left alone", f.status == "verified", f.text)
            elif f.kind == "figure":
                score("figures left alone (unlabelled)", not flags([f]), row["text"][max(f.start - 50, 0) : f.end])


SETS = {
    "RAGTruth": ("prose", prose),
    "TAT-QA": ("figures", figures),
    "TAT-QA among 20 unrelated documents": ("figures", lambda rows, score: figures(rows, score, 20)),
    "QuoteSum": ("quotes", quotes),
    "tau-bench": ("trajectories", trajectories),
}


def half_of(row):
    source = json.dumps(row["sources"]) if "sources" in row else row["id"].rpartition("-")[0]
    return ("tune", "check")[hashlib.sha256(source.encode()).digest()[0] % 2]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=["tune", "check"])
    parser.add_argument("--show", choices=SETS, help="run only this set, and print its misses")
    args = parser.parse_args()
    for name, (file, measure) in SETS.items():
        if args.show in (None, name):
            with gzip.open(args.folder / f"{file}.jsonl.gz", "rt", encoding="utf-8") as lines:
                rows = [row for row in map(json.loads, lines) if args.half in (None, half_of(row))]
            right, total = Counter(), Counter()

            def score(what, held, detail=None, right=right, total=total):
                right[what] += bool(held)
                total[what] += 1
                if args.show and detail and not held:
                    print(f"  {what[:14]}: {detail}")

            measure(rows, score)
            for what in sorted(total):
                print(f"{name}: {what}: {right[what]}/{total[what]} = {right[what] / total[what]:.1%}")


if __name__ == "__main__":
    main()
