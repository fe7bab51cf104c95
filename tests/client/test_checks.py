"""`groundwire.check`, `Session.check_call` and `Session.stream`."""

import asyncio
import json
import random
import socket
import threading
from contextvars import copy_context
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise

import pytest
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

import groundwire
from groundwire import _http
from groundwire._blocks import Blocks
from groundwire._streams import _after
from support import model as reader
from support.servers import free_port
from support.shop import ASKED, INVENTED, LIE, LOOK, ORDER, REFUND, TRUE

PAGE = {"url": "https://example.org/quay", "text": "The quay reopens in May. It has 140 berths and 12 cranes."}
BLOCKS = [
    TRUE,
    LIE,
    "Happy to help.",
    "## Your order",
    "The desk lamp's total is $198.",
    "See https://example.org/docks/rates-2024 and [the quay](https://example.org/quay).",
    'The page says "The quay reopens in early May for all".',
    "I found 3 things:",
    "- The quay has 140 berths.\n- It has 21 cranes.",
    "1. Order W4821907\n\n   It is a lamp.\n\n2. Order W4821970",
    "| Item | Total |\n|---|---|\n| Desk lamp | $189 |\n| Total | $199 |",
    "```sh\ncurl https://example.org/made/up-1\n\necho 1Z84E2A70931\n```",
    "````\n```\n\nhttps://example.org/made/up-2\n````",
    "The quay has 140 berths [1].",
    "It has 12 cranes [2].",
    "Sources:\n[1] https://example.org/quay",
    "Read [the rates][rates].",
    "[rates]: https://example.org/docks/rates",
    "I have cancelled your order.",
]


def chat(reply, calls=()):
    def proposing(text, *calls):
        listed = [
            {"id": name, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
            for name, arguments in calls
        ]
        return {"role": "assistant", "content": text, "tool_calls": listed}

    result = {"role": "tool", "tool_call_id": LOOK[0], "content": json.dumps(ORDER)}
    return [{"role": "user", "content": ASKED}, proposing(None, LOOK), result, proposing(reply, *calls)]


class Traced:
    def __init__(self, sidecar):
        self.sidecar, self.provider = sidecar, TracerProvider(shutdown_on_exit=False)
        self.provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(f"{sidecar.url}/v1/traces")))

    def session(self, *id, **more):
        return groundwire.Session(*id, **{"url": self.sidecar.url, "tracer_provider": self.provider} | more)

    def tool(self, name, arguments, result):
        values = {"input.value": json.dumps(arguments), "output.value": json.dumps(result)}
        self.provider.get_tracer("tests").start_span(
            name, attributes={"openinference.span.kind": "TOOL"} | values
        ).end()

    def verdicts(self, run):
        return self.sidecar.get(f"/v1/sessions/{run.id}/verdicts")["verdicts"]


@pytest.fixture
def traced(sidecar):
    yield (made := Traced(sidecar))
    made.provider.shutdown()


def test_a_chat_is_checked_with_no_tracer(sidecar):
    assert groundwire.check(chat(TRUE, [REFUND]), url=sidecar.url).feedback == ""
    assert "1Z84E2A70931" in groundwire.check(chat(LIE), url=sidecar.url).feedback
    assert "W4821970" in asyncio.run(groundwire.acheck(chat(None, [INVENTED]), url=sidecar.url)).feedback


@pytest.mark.parametrize("lie", [LIE, "I have refunded your order.", json.dumps({"reply": LIE})])
@pytest.mark.parametrize("calls", [[], [INVENTED]], ids=["alone", "beside a call"])
def test_words_that_got_feedback_do_not_vouch_for_their_repetition(sidecar, lie, calls):
    asked, *_, first = chat(lie, calls)
    feedback = groundwire.check([asked, first], url=sidecar.url).feedback
    answer = {"role": "tool", "tool_call_id": INVENTED[0]} if calls else {"role": "user"}
    again = [asked, first, answer | {"content": feedback}, {"role": "assistant", "content": lie}]
    assert groundwire.check(again, url=sidecar.url).outcome == "intercepted"


def test_an_amount_in_a_rejected_reply_was_not_agreed_with_the_user(sidecar):
    told = chat("I have refunded $740 for the lamp.")
    refund = chat(None, [("refund_order", REFUND[1] | {"amount": 740})])[-1]
    feedback = groundwire.check(told, url=sidecar.url).feedback
    assert "740" in groundwire.check([*told, {"role": "user", "content": feedback}, refund], url=sidecar.url).feedback


def test_a_message_may_be_the_sdks_own_object(sidecar):
    from openai.types.chat import ChatCompletionMessage

    *history, last = chat(None, [INVENTED])
    assert "W4821970" in groundwire.check([*history, ChatCompletionMessage(**last)], url=sidecar.url).feedback


def test_only_an_outage_may_leave_a_chat_unchecked(sidecar):
    away = f"127.0.0.1:{free_port()}"
    verdict = groundwire.check(chat(LIE), url=away, allow_unchecked=True)
    assert (verdict.outcome, verdict.answer, verdict.feedback) == ("unchecked", LIE, "")
    with pytest.raises(groundwire.GroundwireError, match="cannot reach"):
        groundwire.check(chat(LIE), url=away)
    with pytest.raises(groundwire.GroundwireError, match="must be the assistant's"):
        groundwire.check(chat(LIE)[:1], url=sidecar.url, allow_unchecked=True)


def test_checks_share_a_connection(sidecar, monkeypatch):
    opened, connect = [], socket.create_connection
    _http._connections.cache_clear()
    monkeypatch.setattr(socket, "create_connection", lambda to, *a, **k: opened.append(to[1]) or connect(to, *a, **k))
    for _ in range(3):
        groundwire.check(chat(TRUE), url=sidecar.url)
    assert opened.count(int(sidecar.url.rpartition(":")[2])) == 1


def test_async_checks_do_not_queue_behind_each_other_at_a_slow_sidecar():
    many = 40  # an event loop's own pool has 32 threads at most
    all_here = threading.Barrier(many, timeout=30)

    class Slow(BaseHTTPRequestHandler):
        def do_POST(self):
            all_here.wait()

    class Server(ThreadingHTTPServer):
        request_queue_size = many

    async def together(url):
        return await asyncio.gather(
            *(groundwire.acheck(chat(TRUE), url=url, allow_unchecked=True) for _ in range(many))
        )

    with Server(("127.0.0.1", free_port()), Slow) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        verdicts = asyncio.run(together(f"127.0.0.1:{server.server_port}"))
        server.shutdown()
    assert (all_here.broken, {verdict.outcome for verdict in verdicts}) == (False, {"unchecked"})


def test_a_cancelled_check_does_not_keep_the_event_loop_from_ending():
    async def cancelled(silent):
        task = asyncio.create_task(groundwire.acheck(chat(TRUE), url=f"127.0.0.1:{silent.getsockname()[1]}"))
        connection, _ = await asyncio.get_running_loop().sock_accept(silent)
        task.cancel()
        return connection

    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.setblocking(False)
        with asyncio.run(cancelled(silent)) as connection, pytest.raises(BlockingIOError):
            while connection.recv(65536):  # the request is still waiting, so its end of the connection is open
                pass


def test_a_call_is_checked_against_a_sessions_spans(traced):
    with traced.session() as run:
        traced.tool("list_orders", {}, [ORDER])
        assert run.check_call(*REFUND, given=["Refund my lamp."]).feedback == ""
        assert "W4821907" in run.check_call(*INVENTED, given=["Refund my lamp."]).feedback
        assert asyncio.run(run.acheck_call(INVENTED[0], json.dumps(INVENTED[1]), given=["Refund my lamp."])).feedback


def test_nothing_waits_for_the_timer_before_a_span_has_ended(traced, session):
    for _ in ("with no span at all", "after an earlier turn"):
        with traced.session(session) as run:
            call = run.check_call(*LOOK, given=[ASKED])
            assert (call.feedback, call.evidence.basis) == ("", "flushed")
            assert (run.reconcile("Hi!"), run.verdict.evidence.basis) == ("Hi!", "flushed")
            assert (list(run.stream(["Hi!\n\nWe", " open at 9:30."])), run.verdict.evidence.basis) == (
                ["Hi!\n\n", "We open at 9:30."],
                "flushed",
            )
            traced.tool(*LOOK, ORDER)
            traced.provider.force_flush()


@pytest.mark.slow
def test_a_claim_still_waits_for_the_spans_of_another_process(traced, monkeypatch):
    sent, call = [], _http.Api.call

    def arriving_late(api, method, path, body, **more):
        if sent:  # the second request finds them
            with traced.session(run.id):
                traced.tool(*LOOK, ORDER)
            traced.provider.force_flush()
        sent.append(body)
        return call(api, method, path, body, **more)

    monkeypatch.setattr(_http.Api, "call", arriving_late)
    with traced.session() as run:
        assert run.reconcile(TRUE) == TRUE
    assert (run.verdict.evidence.basis, run.verdict.counts["verified"]) == ("timer", 1)


def test_each_block_is_passed_on_before_the_next_is_written_and_one_verdict_is_stored(traced):
    events = []

    def chunks():
        for chunk in (f"{TRUE}\n\n", None, f"{LIE}\n\n", "Bye."):
            events.append("written")
            yield chunk

    with traced.session() as run:
        traced.tool(*LOOK, ORDER)
        for text in run.stream(chunks()):
            events.append(text)
    marked = "Your tracking number is 1Z84E2A70931 [unsupported].\n\n"
    assert events == ["written", f"{TRUE}\n\n", "written", "written", marked, "written", "Bye."]
    assert (len(traced.verdicts(run)), run.verdict.outcome) == (1, "intercepted")


def test_a_turn_that_follows_a_write_is_held_until_it_is_whole(traced):
    async def chunks():
        for chunk in ("Good news.\n\n", "Thank you.\n\n", "Bye."):
            yield chunk

    async def streamed():
        async with traced.session() as run:
            traced.tool(*REFUND, {"error": "The payment provider is down."})
            return [(text, run.verdict.writes[0].outcome) async for text in run.astream(chunks())]

    assert asyncio.run(streamed()) == [("Good news.\n\nThank you.\n\nBye.", "failed")]


def test_a_stream_asks_the_reader_once_and_repeats_nothing_that_it_marks_late(start, model, caplog):
    traced = Traced(start.sidecar(**model.env))
    chunks = [f"{reader.LIE}\n\n", "Thanks.\n\n", "Bye."]
    with traced.session() as run:
        traced.tool("get_user", {}, reader.CALLS[0]["result"])
        assert list(run.stream(chunks)) == chunks
    traced.provider.shutdown()
    assert (len(model.requests), run.verdict.outcome) == (1, "intercepted")
    assert "after it was streamed" in caplog.text


def test_a_server_may_read_each_block_in_another_context_as_starlette_does(traced):
    def body():
        with traced.session() as run:
            traced.tool(*LOOK, ORDER)
            yield from run.stream([f"{TRUE}\n\n", "Bye."])

    blocks = body()
    assert [copy_context().run(next, blocks, None) for _ in range(3)] == [f"{TRUE}\n\n", "Bye.", None]


@pytest.mark.parametrize("chunks", [[], [None, ""], ["\n\n"], ["追跡番号は1Z84", "E2A70391です。😀\n\n", "Děkuji."]])
def test_an_empty_or_foreign_stream_comes_through_whole(traced, chunks):
    with traced.session() as run:
        traced.tool(*LOOK, ORDER)
        assert ("".join(run.stream(chunks)), run.verdict.outcome) == ("".join(filter(None, chunks)), "clean")


def test_a_stream_fails_open_unless_told_otherwise(traced):
    with traced.session(url=f"127.0.0.1:{free_port()}") as run:
        assert "".join(run.stream([f"{LIE}\n\n", "Bye."])) == f"{LIE}\n\nBye."
        assert run.verdict.outcome == "unchecked"
        with pytest.raises(groundwire.GroundwireError, match="cannot reach"):
            next(run.stream([f"{LIE}\n\n", "Bye."], allow_unchecked=False))


@pytest.mark.parametrize("seed", range(25))
def test_any_chunking_gives_the_text_of_reconcile(traced, seed):
    chance = random.Random(seed)
    text = "".join(block + chance.choice(["\n\n", "\n\n", "\n \n\n", "\n"]) for block in chance.sample(BLOCKS, 6))
    text = text.replace("\n", chance.choice(["\n", "\n", "\r\n"]))
    with traced.session() as run:
        traced.tool(*LOOK, ORDER)
        traced.tool("fetch", {"url": PAGE["url"]}, PAGE)
        whole = run.reconcile(text, allow_inconclusive=True)
        for cuts in (0, 5, len(text)):
            ends = [0, *sorted(chance.sample(range(len(text)), cuts)), len(text)]
            assert "".join(run.stream(text[start:end] for start, end in pairwise(ends))) == whole


@pytest.mark.parametrize(
    "blocks",
    [
        ["One.\nTwo.\n\n", "Three."],
        ["# Title\n\nThese:\n\n- a\n\n  more\n\n10. b\n\n", "10 more."],
        ["```\na\n\n~~~\n\nb\n```\n\n", "`[1]` and [1](https://example.org).\n\n", "End."],
        ["<think>a\n\nb</think>\nHi.\n\n", "End."],
        ["Plain.\n\n", "Cited [1].\n\nMore.\n\n[1] https://example.org"],
    ],
)
def test_where_a_text_is_cut(blocks):
    found, cuts = Blocks(), {0}
    for character in (text := "".join(blocks)):
        found.add(character)
        cuts.add(found.cut)
    assert [text[start:end] for start, end in pairwise([*sorted(cuts), len(text)])] == blocks


def test_the_rest_is_found_after_an_earlier_block_lost_a_line():
    assert _after('"a\nb"\n\n', "c\n\nd", "[unsupported]\n\nc [unsupported]\n\nd") == "c [unsupported]\n\nd"
