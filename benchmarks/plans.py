"""How often a proposal to merge two tasks is right, on the model-labelled pairs in tests/data/plans.yaml.

    python benchmarks/plans.py [--model NAME_OR_FOLDER]

Each threshold is the one with the best F0.5 on the `tune` half. The figures are from the `check` half.
"""

import argparse
from collections import Counter
from pathlib import Path
from statistics import median_low

import yaml

from collector.config.sections import Plans
from collector.services.embeddings import Meaning
from processors.gateway.plans import Plan, Task, by_wording, validate, wording

GROUPS = yaml.safe_load((Path(__file__).parents[1] / "tests/data/plans.yaml").read_text())


def scored(half, scores):
    """Each pair's group and score. A pair that the rules keep apart is never scored, and has -1."""
    rows = []
    for name, group in GROUPS.items():
        for a, b in group["pairs"][half == "check" :: 2]:
            seen = []
            plan = Plan(tasks=[Task(id="a", description=a), Task(id="b", description=b)])
            validate(plan, lambda pairs, seen=seen: seen.extend(scores(pairs)) or by_wording(pairs))
            rows.append((name, seen[0] if seen else -1))
    return rows


def figures(rows, threshold):
    proposed = Counter(name for name, score in rows if score >= threshold)
    right = sum(count for name, count in proposed.items() if GROUPS[name]["same"])
    same = sum(GROUPS[name]["same"] for name, _ in rows)
    return 1.25 * right / (0.25 * same + proposed.total()), right, same, proposed


def report(method, scores):
    tune, check = scored("tune", scores), scored("check", scores)
    tried = {step / 100: figures(tune, step / 100)[0] for step in range(1, 101)}
    threshold = median_low(one for one, score in tried.items() if score == max(tried.values()))
    _, right, same, proposed = figures(check, threshold)
    print(f"{method}: threshold {threshold}, precision {right}/{proposed.total()}, recall {right}/{same}")
    for name, size in Counter(name for name, _ in check).items():
        print(f"  {name}: {proposed[name]} of {size} proposed")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=Plans().model)
    model = parser.parse_args().model
    report("wording", wording)
    meaning = Meaning(Plans(model=model))
    report(
        "meaning",
        lambda pairs: [
            float(worded) if score is None else score
            for score, worded in zip(meaning.scores(pairs), by_wording(pairs), strict=True)
        ],
    )


if __name__ == "__main__":
    main()
