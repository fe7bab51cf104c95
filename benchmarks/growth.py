"""Whether reconcile and masking grow in step with their input: a tenth of the size against the whole.

python benchmarks/growth.py
"""

import gc
import json
import random
import time
import timeit
import tracemalloc
from functools import partial
from itertools import accumulate

from groundwire._wire import ReconcileRequest
from groundwire.plugin import Facts
from processors.evidence.catalog import IndexedTrace
from processors.profiles import Profile
from processors.reconcile import reconcile
from processors.spans.trace import Trace
from processors.text.masking import masked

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


def table_case(tenths, is_true):
    """A table of 20 rows, times `tenths`, copied or with every figure made up."""

    def table():
        rows = (" | ".join(f"{RNG.uniform(100, 90_000):,.2f}" for _ in range(4)) for _ in range(20 * tenths))
        return "| Site | A | B | C | D |\n|---|---|---|---|---|\n" + "".join(
            f"| {words(2)} | {row} |\n" for row in rows
        )

    true = table()
    return ReconcileRequest(session_id="s", text=true if is_true else table()), trace([true])


def measure(asked, evidence, repeats):
    """Seconds for a first call and for a later one, and the bytes that the index keeps."""

    def once(one):
        began = time.process_time()
        reconcile(asked, [one], Profile(), True, "flushed")
        return time.process_time() - began

    first = min(once(evidence) for _ in range(repeats))
    tracemalloc.start()
    once(indexed := IndexedTrace.of(evidence))
    gc.collect()
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return first, min(once(indexed) for _ in range(repeats)), kept


CASES = {
    "graph": (graph_case, 15),
    "text": (text_case, 2),
    "true table": (partial(table_case, is_true=True), 3),
    "false table": (partial(table_case, is_true=False), 3),
}
NAMES_OF_SECRETS = ["password=", "token:", "?key=", "PASSWORD=(", 'secret="\\', "4111111111111111,", "--token "]

if __name__ == "__main__":
    for name, (case, repeats) in CASES.items():
        for tenths in (1, 10):
            asked, evidence = case(tenths)
            first, later, kept = measure(asked, evidence, repeats)
            size = sum(len(span.output) for span in evidence)
            print(f"{name} x{tenths}: first {first * 1000:.0f} ms, indexed {later * 1000:.1f} ms; ", end="")
            print(f"{size / 1e6:.2f} MB of evidence keeps {kept / 1e6:.1f} MB")
    for name in NAMES_OF_SECRETS:
        tenth, whole = (timeit.timeit(partial(masked, name * times), number=1) * 1000 for times in (2_000, 20_000))
        print(f"masking {name!r} repeated: x1 {tenth:.0f} ms, x10 {whole:.0f} ms")
