"""How often the canary verdict is wrong, and how many runs it takes, by seeded simulation.

    python benchmarks/canary.py [--trials N] [--seed N]

A run checks 1 to 20 items. Faults cluster: most runs have none, and in a bad run each item is false with chance 0.5.
2% of runs fail. Tokens and latency are log-normal, and one run in 50 loops, which multiplies both by a Pareto draw.
A rollout is polled at 20 candidate runs, and again whenever they have grown by 5%.
"""

import argparse
from collections import Counter
from math import ceil
from random import Random

from processors.release.canary import MIN_RUNS, RunTotals, compare

HORIZON = 5000
"""Candidate runs."""


def run(random, rate=0.05, errors=0.02, tokens=1, latency=1):
    checked = random.randint(1, 20)
    intercepted = sum(random.random() < 0.5 for _ in range(checked)) if random.random() < 2 * rate else 0
    loop = 2 * random.paretovariate(2.5) if random.random() < 0.02 else 1
    cost, time = tokens * loop * random.lognormvariate(8, 0.7), latency * loop * random.lognormvariate(8, 0.5)
    return RunTotals(checked, intercepted, random.random() < errors, round(cost), time)


def polls(random, before, after, ratio=1, horizon=HORIZON):
    """Each look's verdict and candidate runs. The baseline has `ratio` times as many."""
    baseline, candidate, size = [], [], MIN_RUNS
    while len(candidate) < horizon:
        baseline += [run(random, **before) for _ in range(ratio * size - len(baseline))]
        candidate += [run(random, **after) for _ in range(size - len(candidate))]
        yield compare(baseline, candidate).verdict, size
        size = min(ceil(size * 1.05), horizon)


def false_rollbacks(random, trials, world, **options):
    """Of equal versions. Polling goes on past `promote`, which is the worst case."""
    return sum(
        any(verdict == "rollback" for verdict, _ in polls(random, world, world, **options)) for _ in range(trials)
    )


def decisions(random, trials, before, after, **options):
    """Each rollout's first verdict other than `hold`, and its candidate runs."""
    rollouts = (polls(random, before, after, **options) for _ in range(trials))
    return [next((look for look in looks if look[0] != "hold"), ("hold", None)) for looks in rollouts]


def report(title, found, wanted):
    counts = ", ".join(f"{count} {verdict}" for verdict, count in Counter(v for v, _ in found).most_common())
    sizes = sorted(size for verdict, size in found if verdict == wanted)
    runs = f"; runs to {wanted}: median {sizes[len(sizes) // 2]}, 90% {sizes[len(sizes) * 9 // 10]}" if sizes else ""
    print(f"{title}: {counts}{runs}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random, trials = Random(options.seed), options.trials
    for rate in (0.01, 0.02, 0.05, 0.1, 0.2):
        report(f"{rate:.0%}, doubled", decisions(random, trials, {"rate": rate}, {"rate": 2 * rate}), "rollback")
    for rate in (0.01, 0.05, 0.2):
        report(f"{rate:.0%}, equal", decisions(random, trials, {"rate": rate}, {"rate": rate}), "promote")
    for name, worse in (("errors", 0.06), ("tokens", 1.5), ("latency", 1.5)):
        report(f"{name} at {worse}", decisions(random, trials, {}, {name: worse}), "rollback")
    for rate, ratio, horizon in ((0.01, 1, HORIZON), (0.2, 1, HORIZON), (0.05, 9, 1000)):
        wrong = false_rollbacks(random, trials, {"rate": rate}, ratio=ratio, horizon=horizon)
        print(f"{rate:.0%}, equal, {ratio}:1, polled to {horizon}: {wrong} of {trials} rolled back", flush=True)


if __name__ == "__main__":
    main()
