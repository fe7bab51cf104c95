"""Which sessions the overview lists: by their activity, by a part of an id, and by each of their services."""

import json
import time

import pytest
from google.protobuf.json_format import MessageToJson
from playwright.sync_api import expect

from collector.store import keys
from support.chats import FAILED_REFUND, LIE
from support.servers import eventually
from support.spans import agent, request, run, tool

CALLS = [{"tool": "fetch", "result": "The quay has 140 berths."}]


@pytest.fixture
def aged(start):
    """A sidecar with a session that began, and fell silent, three hours ago; and that session's trace id."""
    redis = start.redis()
    sidecar = start.sidecar(REDIS_URL=redis.url)
    sidecar.send(*(spans := run(CALLS, "Support-Chat-4711")))
    for index in ("sessions", "active"):
        key = keys.in_shard(keys.shard_of("Support-Chat-4711"), index)
        redis.client.zadd(key, {"Support-Chat-4711": int((time.time() - 3 * 3600) * 1e6)}, xx=True)
    sidecar.send(tool(session="recent"))
    return sidecar, spans[0].trace_id.hex()


def listed(page):
    return page.locator(".listing [data-row]")


def test_a_conversation_that_began_before_the_window_is_behind_its_count(visit, aged):
    sidecar, _ = aged
    page = visit(sidecar, "?window=1h")
    expect(listed(page)).to_have_text(["recent"])
    sidecar.answer("Support-Chat-4711", "The quay has 900 berths.")
    page.locator(".breakdowns").get_by_role("link", name="figure").click()
    expect(listed(page)).to_have_text(["Support-Chat-4711"])
    assert "Support-Chat-4711" in sidecar.cli("sessions", "--window", "15m").stdout


def test_a_count_and_its_list_reach_equally_far_back(visit, aged):
    sidecar, _ = aged
    eventually(lambda: "fetch" in sidecar.get("/v1/stats")["tools"])
    with (page := visit(sidecar, "reviews")).expect_request("**/v1/sessions?*") as asked:
        page.goto(f"{sidecar.url}/#/?tool=fetch&window=24h")
    assert f"window={25 * 3600}s" in asked.value.url


def test_an_older_id_is_found_by_a_part_another_case_or_a_trace_id(visit, aged):
    sidecar, trace_id = aged
    for words in ("Support-Chat-4711", "4711", "support-CHAT", trace_id.upper()):
        page = visit(sidecar, "?window=1h")
        page.get_by_label("Session id").fill(words)
        page.keyboard.press("Enter")
        expect(page.locator(".listing")).to_contain_text("No session matches in the last 1h")
        page.get_by_role("link", name="Search all sessions").click()
        expect(listed(page)).to_have_text(["Support-Chat-4711"])


@pytest.mark.parametrize("traces", [1, 2])
def test_a_session_of_two_services_shows_both_and_is_found_by_either(visit, start, traces):
    sidecar, lead = start.sidecar(), agent(session="both")
    sidecar.send(lead, resource={"service.name": "front", "service.version": "1.0"})
    call = tool(parent=lead if traces == 1 else None, session="both")
    sidecar.send(call, resource={"service.name": "search", "service.version": "7.2"})
    sidecar.send(tool(session="neither"))
    for name in ("front", "1.0", "search", "7.2"):
        page = visit(sidecar)
        row = page.get_by_role("row", name="both")
        expect(row.locator(".service")).to_have_text(["front 1.0", "search 7.2"])
        row.get_by_role("link", name=name).click()
        expect(listed(page)).to_have_text(["both"])
    listed(page).click()
    expect(page.locator(".title .service")).to_have_text(["front 1.0", "search 7.2"])
    expect(visit(sidecar, "?service=front&version=7.2").locator(".listing")).to_contain_text("No session matches")


def test_tools_and_versions_keep_their_names_past_a_hundred(visit, start):
    sidecar, long = start.sidecar(), "mcp__" + "very_" * 30 + "long"
    for i in range(110):
        sidecar.send(tool(), resource={"service.version": f"v{i}"})
    sidecar.send(*run([{"tool": name, "result": "fine"} for name in (*(f"t{i}" for i in range(120)), long)], "many"))
    eventually(lambda: sum(one["calls"] for one in sidecar.get("/v1/stats")["tools"].values()) == 231)
    assert 'tool="other"' in sidecar.http.get("/metrics").text
    page = visit(sidecar)
    expect(page.get_by_label("version", exact=True).locator("option")).to_have_count(111)
    expect(page.locator("main")).not_to_contain_text("other")
    for name in ("t119", long):
        page = visit(sidecar)
        page.get_by_role("link", name=name, exact=True).click()
        expect(listed(page)).to_have_text(["many"])


def test_an_imported_chat_has_no_link_to_phoenix_and_an_imported_recording_keeps_its_links(visit, start, tmp_path):
    sidecar, lead = start.sidecar(), agent(session="spans", answer="The quay has 900 berths.")
    (tmp_path / "a.json").write_text(MessageToJson(request(tool("fetch", CALLS[0]["result"], lead), lead)))
    (tmp_path / "b.json").write_text(json.dumps({"id": "chat", "agent": "billing", "messages": [*FAILED_REFUND, LIE]}))
    assert "Imported 2" in sidecar.cli("scan", tmp_path / "a.json", tmp_path / "b.json", "--import").stdout
    for session, links in (("spans", 3), ("chat", 0)):
        page = visit(sidecar, f"sessions/{session}")
        expect(page.locator("[data-kind=tool]")).to_have_count(1)
        for step in page.locator(".timeline summary").all():
            step.click()
        expect(page.locator(".timeline details > .body")).to_have_count(page.locator(".timeline details").count())
        expect(page.get_by_role("link", name="in Phoenix")).to_have_count(links)
