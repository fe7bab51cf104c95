"""The SDK's limit on an attribute's length leaves no mark."""

import hashlib

import pytest
from opentelemetry.sdk.trace import SpanLimits

from support.spans import answered, observations, tool
from support.tracing import Recorder

SIZES = [64, 100, 128, 256]
DIGESTS = [hashlib.sha256(b"a").hexdigest(), hashlib.sha512(b"a").hexdigest()]


def ending_in(words, size):
    return f"{'so it goes ' * 30} {words}"[-size:]


@pytest.mark.parametrize("result", [*DIGESTS, ending_in(f"sha256:{DIGESTS[0]}", 100)])
def test_a_digest_is_whole(result):
    spans = [tool("checksum", result)]
    assert [seen.standing for seen in observations(spans)] == ["evidence"]
    assert answered(spans, f"The checksum is {result.rpartition(':')[2]}.").outcome == "clean"


@pytest.mark.parametrize("size", SIZES)
def test_all_of_a_whole_text_of_a_round_length_is_evidence(size):
    found = answered([tool("look", ending_in("berths: 140", size))], "It has 140 berths.")
    assert (found.outcome, found.counts["verified"]) == ("clean", 1)


@pytest.mark.parametrize("size", SIZES)
def test_a_real_cut_refutes_nothing(size):
    recorder = Recorder(span_limits=SpanLimits(max_span_attribute_length=size))
    recorder.tool("look", ending_in("berths: 14", size) + "07, cranes: 95")
    found = answered(recorder.spans, "It has 1407 berths and 95 cranes.", strict=True)
    assert [one.status for one in found.findings] == ["unverified"] * 2


def test_two_texts_that_stop_at_one_length_show_the_limit():
    recorder = Recorder(span_limits=SpanLimits(max_span_attribute_length=100))
    with recorder.provider.get_tracer("tests").start_as_current_span("run"):
        for words in ("berths: 14", "cranes: 9"):
            recorder.tool("look", ending_in(words, 100) + "07")
    assert [(seen.rule, seen.result[-7:]) for seen in observations(recorder.spans)] == [
        ("cut", "berths:"),
        ("cut", "cranes:"),
    ]
