"""Finding one session among three hundred."""

import json

import pytest
from playwright.sync_api import expect

from support.servers import eventually
from support.spans import agent, tool


@pytest.fixture(scope="module")
def sidecar(start_for_module):
    made = start_for_module.sidecar()
    for version in ("1.0", "2.0"):
        lead = agent("refunder", session="needle-7")
        made.send(
            tool("pay", parent=lead, error="declined"),
            lead,
            resource={"service.name": "shop", "service.version": version},
        )
    made.answer("needle-7", "I have paid you $975.", strict=True)
    leads = [agent("greeter", session=f"hay-{i}") for i in range(300)]
    made.send(
        *leads,
        *(tool(f"tool_{i % 12}", parent=lead, error="x" if i % 5 == 0 else None) for i, lead in enumerate(leads)),
    )
    eventually(lambda: made.get("/v1/stats")["runs"] == 302)
    return made


def listed(page):
    return page.locator(".listing [data-row]")


def test_search_and_pickers_see_past_the_first_page(visit, sidecar):
    page = visit(sidecar)
    expect(listed(page)).to_have_count(100)
    page.get_by_label("Session id").fill("need")
    page.keyboard.press("Enter")
    expect(listed(page)).to_have_text(["needle-7"])
    for picker, choice in (("outcome", "intercepted"), ("service", "shop"), ("version", "1.0"), ("version", "2.0")):
        page = visit(sidecar)
        page.get_by_label(picker, exact=True).select_option(choice)
        expect(listed(page)).to_have_text(["needle-7"])


@pytest.mark.parametrize("figure", ["refunder", "action", "pay"])
def test_a_figure_leads_to_the_sessions_behind_it(visit, sidecar, figure):
    page = visit(sidecar)
    page.locator(".breakdowns").get_by_role("link", name=figure, exact=True).click()
    expect(listed(page)).to_have_text(["needle-7"])


def test_a_tool_that_always_fails_comes_first_and_each_fault_counts_once(visit, sidecar):
    page = visit(sidecar)
    expect(page.locator("section", has_text="Tools").locator("tbody tr").first).to_have_text("pay22100%")
    expect(page.locator("section", has_text="Faults").locator("tbody td:nth-child(2)")).to_have_text(["1", "1"])


def test_tools_sorts_by_any_column_either_way_and_remembers(visit, sidecar):
    page = visit(sidecar)
    tools = page.locator("section", has_text="Tools")
    first = tools.locator("tbody tr").first.get_by_role("cell")
    for column, row in (
        ("Failed", ["tool_0", "25", "5", "20%"]),
        ("Tool", ["pay", "2", "2", "100%"]),
        ("Tool", ["tool_11", "25", "5", "20%"]),
    ):
        tools.get_by_role("button", name=column, exact=True).click()
        expect(first).to_have_text(row)
        expect(tools.get_by_role("button", name=column, exact=True)).to_be_focused()
    page.reload()
    expect(tools.locator("[aria-sort=descending]")).to_have_text("Tool")
    expect(first.first).to_have_text("tool_11")


def test_the_command_takes_the_same_filters_and_pages_stay_filtered(sidecar):
    def ids(*options):
        return [
            row["id"] for row in json.loads(sidecar.cli("sessions", "--json", "-n", 500, *options).stdout)["sessions"]
        ]

    assert ids("--version", "1.0") == ids("--outcome", "intercepted", "--window", "1h") == ["needle-7"]
    assert (len(set(ids("--search", "hay-1"))), ids("--window", "1ms")) == (111, [])
