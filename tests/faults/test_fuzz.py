"""Tool output, answers and requests are other people's text. None of it makes a parser raise."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from collector import otlp
from processors.claims.prose import Prose
from processors.evidence import decoding, wrappers
from processors.text import figures, identifiers, quotes, urls
from processors.text.words import Passage
from support.spans import CHAIN, verdict

PIECES = [
    *"\"'“”«»「」`[](){}<>\\/|*_#-–−+=:;,.…%$€&?@!~^ \t\n\r\x00\u202f\u200d0159eEkMxİß²½٣東😀",
    *"""http:// https:// www. a.example.org [::1] :99999 %zz %00 xn-- ]( ``` --- ... &amp; &#0; \\u \\ud83d \\x \\N{
    null None True NaN Infinity 1e999 1e-999 0x 1,000 1.000,5 00 2024 2024-02-30 25:61 Q5 May 31st million percent half
    two hundred dozen between and to about not km USD 10.1000/x ISBN
    Error: content= text= TextContent( b' {" ": ",""".split(),
    "9" * 400,
    "9" * 5000,
    "[" * 300,
    "> " * 40,
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join)
NAMES = st.sampled_from(
    """url link source id external_id page_id doi excerpt quote title metadata content text type error is_error found
    status result output data artifact structuredContent kwargs args response value node_type""".split()
)


def documents(names, texts=TEXTS):
    plain = st.none() | st.booleans() | st.integers() | st.floats() | texts
    return st.recursive(
        plain, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=4), max_leaves=10
    )


VALUES = documents(NAMES, TEXTS | NAMES | TEXTS.map("https://a.example.org/".__add__))
WRITTEN = VALUES.map(json.dumps) | VALUES.map(repr) | VALUES.map(json.dumps).map(json.dumps)
OUTPUTS = TEXTS | WRITTEN | st.builds(lambda text, cut: text[:cut], WRITTEN, st.integers(0, 80))
NODES = st.lists(st.dictionaries(NAMES, VALUES, max_size=4), max_size=3)


def within(text, places):
    return all(0 <= start < end <= len(text) for start, end in places)


@settings(max_examples=300)
@given(OUTPUTS)
def test_decoding_and_unwrapping(output):
    assert isinstance(decoding.decode(output), decoding.Decoded)
    assert isinstance(wrappers.result(output), wrappers.Unwrapped)
    wrappers.arguments(output)


@settings(max_examples=500)
@given(TEXTS, TEXTS)
def test_matchers(text, other):
    assert within(text, [*urls.find(text), *identifiers.find(text)])
    assert within(text, [(found.start, found.end) for found in figures.figures(text)])
    assert isinstance(urls.page(text), urls.Page)
    assert 0 <= quotes.compare(text, [Passage(other + text[1:])]).summary.overlap <= 1


@settings(max_examples=500)
@given(TEXTS)
def test_claims(text):
    claims = Prose(text)
    assert within(text, [(found.start, found.end) for found in (*claims.links, *claims.quotes, *claims.figures)])


@settings(max_examples=150)
@given(OUTPUTS, OUTPUTS, NODES)
def test_any_output_against_any_graph(output, arguments, nodes):
    found = verdict([{"tool": "fetch_page", "result": output, "args": arguments}], {"nodes": nodes})
    assert sum(finding.kind == "node" for finding in found.findings) == len(nodes)


@settings(max_examples=300)
@given(OUTPUTS, TEXTS)
def test_any_output_against_any_text(output, text):
    answer = f"{text} {output[:200]}"
    for finding in verdict([{"tool": "fetch", "result": output}], answer).findings:
        assert finding.text == answer[finding.start : finding.end]


MEMBERS = st.sampled_from(
    """traceId spanId parentSpanId name kind flags startTimeUnixNano attributes events links status code key value
    stringValue intValue doubleValue bytesValue arrayValue kvlistValue values resource scope spans""".split()
)
PARTS = st.dictionaries(MEMBERS, documents(MEMBERS), max_size=3)


@settings(max_examples=200)
@given(PARTS, PARTS, PARTS)
def test_an_otlp_document_is_read_or_malformed(resource, span, value):
    whole = {"traceId": "ab" * 16, "spanId": "cd" * 8, "attributes": [{"key": "session.id", "value": value}]} | span
    with suppress(otlp.Malformed):
        request = otlp.from_document({"resourceSpans": [resource | {"scopeSpans": [{"spans": [whole]}]}]})
        parts, invalid = CHAIN.read(request, {})
        assert len(parts) + invalid == 1
