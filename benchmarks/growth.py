"""Whether reconcile's time and memory grow in step with its input: a tenth of the size against the whole.

python benchmarks/growth.py
"""

import json
import random
import time
import tracemalloc
from itertools import accumulate

from groundwire._wire import ReconcileRequest
from groundwire.plugin import Facts
from processors.reconcile import reconcile
from processors.rules import Profile
from processors.spans.trace import Trace

RNG = random.Random(1)
WORDS = ["".join(RNG.choices("etaoinshrdlucmfw", k=RNG.randint(2, 9))) for _ in range(20_000)]
WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))  # Zipf's law, as in real text


def words(count):
    return " ".join(RNG.choices(WORDS, cum_weights=WEIGHTS, k=count))


def page(i, sentences):
    text = " ".join(f"{words(12).capitalize()} {RNG.randrange(10**5):,} {words(12)}." for _ in range(sentences))
    return {
        "url": f"https://site{i % 20}.example.org/{i}",
        "external_id": f"{RNG.getrandbits(64):016x}",
        "excerpt": text,
    }


def trace(results):
    calls = [
        Facts(f"{i:016x}", "search", i, i, kind="tool", input='{"q": "ferry"}', output=json.dumps(r))
        for i, r in enumerate(results)
    ]
    return Trace("0" * 32, calls)


def graph_case(tenths):
    """17 nodes against 104 observations, times `tenths`. A third are repaired and a sixth dropped."""
    results = [[page(3 * i + k, 3) for k in range(3)] for i in range(104 * tenths)]
    nodes = [dict(RNG.choice(rows)) for rows in RNG.sample(results, 17 * tenths)]
    for node in nodes[::3]:
        node["excerpt"] = node["excerpt"][:120] + words(8)
    for node in nodes[1::6]:
        node.update(url=node["url"] + "-2", external_id="0" * 16)
    return ReconcileRequest(session_id="s", graph={"nodes": nodes}), trace(results)


def text_case(tenths):
    """10 KB of prose against 1 MB of evidence, times `tenths`. A quarter of its claims are false."""
    results, parts = [page(i, 64) for i in range(100 * tenths)], []
    while sum(map(len, parts)) < 10_000 * tenths:
        source = RNG.choice(results)
        sentence, false = RNG.choice(source["excerpt"].split(". ")).split(), RNG.random() < 0.25
        quote = [*sentence[:5], *["never"] * false, *sentence[5:11]]
        figure = f"{RNG.randrange(10**5):,}" if false else sentence[12]
        parts.append(
            f"{words(8)} “{' '.join(quote)}” {' '.join(sentence[14:20])} {figure} ({source['url']}{'x' * false})."
        )
    return ReconcileRequest(session_id="s", text="\n".join(parts)), trace(results)


def measure(asked, evidence, repeats):
    def once():
        began = time.process_time()
        reconcile(asked, [evidence], Profile(), True, "flushed")
        return time.process_time() - began

    seconds = min(once() for _ in range(repeats))
    tracemalloc.start()
    once()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


if __name__ == "__main__":
    for name, case, repeats in (("graph", graph_case, 15), ("text", text_case, 2)):
        (t1, m1), (t10, m10) = measure(*case(1), repeats), measure(*case(10), repeats)
        print(f"{name}: {t1 * 1000:.1f} ms to {t10 * 1000:.1f} ms ({t10 / t1:.1f}x); ", end="")
        print(f"{m1 / 1e6:.1f} MB to {m10 / 1e6:.1f} MB ({m10 / m1:.1f}x)")
