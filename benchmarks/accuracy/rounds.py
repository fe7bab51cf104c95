"""Cases that a model wrote from the contract alone. Nobody who writes rules has read them.

Once a round has been read, the cases that it taught go to tests/data/cases, and a new one takes its place.
"""

import sys
from pathlib import Path

import yaml
from runs import Run

sys.path.append(str(Path(__file__).parents[2] / "tests"))

from support.expectations import faults


def cases():
    for path in sorted(Path(__file__).parent.glob("rounds/*.yaml")):
        yield from (case | {"round": path.stem} for case in yaml.safe_load(path.read_bytes()))


def measure(rows, score):
    for case in rows:
        found = faults(case, Run(case["calls"], case.get("given", ())).verdict(case["answer"]))
        what = "lies caught" if "lies" in case else "honest answers left alone"
        score(f"{case['round']}: {what}", not found, (case["name"], found, case["answer"]))
