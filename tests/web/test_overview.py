import pytest
from playwright.sync_api import expect

from support.spans import URL, agent, tool

TOKEN = "a-token-for-the-page"
LIGHT, DARK = "rgb(246, 247, 248)", "rgb(15, 18, 22)"


@pytest.fixture(scope="module")
def guarded(start_for_module):
    return start_for_module.sidecar(GROUNDWIRE_TOKEN=TOKEN, client={"headers": {"authorization": f"Bearer {TOKEN}"}})


def test_with_no_data_it_says_how_to_send_some_and_then_fills_in(visit, start, session):
    sidecar = start.sidecar()
    page = visit(sidecar)
    expect(page.locator("main")).to_contain_text(f"groundwire demo --url {sidecar.url}")
    expect(page.locator("main")).to_contain_text(f"OTLP/gRPC is on {sidecar.grpc}")

    page.locator("pre").first.select_text()  # as everyone does who copies the command

    root = agent("writer", session=session, answer="https://never.example.org/")
    sidecar.send(tool(parent=root), root)
    sidecar.reconcile(session, {"nodes": [{"url": URL}, {"url": "https://never.example.org/"}]})
    expect(page.locator(".tile strong").first).to_have_text("50%")
    expect(page.locator(".tile").first.locator(".part[height='0.5']")).to_have_count(1)
    expect(page.get_by_role("row", name=session)).to_contain_text("intercepted1 of 2")
    expect(page.get_by_role("row", name="writer").get_by_role("cell").nth(1)).to_have_text("1")

    page.get_by_role("link", name="30d").click()
    expect(page.locator("[aria-current]")).to_have_text("30d")
    expect(page.locator(".tile strong").first).to_have_text("50%")

    sidecar.stop()
    page.set_viewport_size({"width": 1280, "height": 300})
    page.mouse.wheel(0, 5000)
    expect(page.get_by_role("alert")).to_contain_text("no answer from the sidecar. Trying again. What you see is from")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.get_by_role("status")).to_have_text("not live")
    expect(page.get_by_role("row", name=session)).to_be_visible()


def test_a_service_filters_the_rates_and_the_sessions(visit, sidecar, session):
    sidecar.send(tool(session=session), resource={"service.name": f"only-{session}"})
    sidecar.send(tool(session=f"other-{session}"))
    sidecar.reconcile(session, {"nodes": [{"url": "https://never.example.org/"}]})
    page = visit(sidecar)
    page.get_by_role("link", name=f"only-{session}").click()
    expect(page.locator("a[href^='#/sessions/'][data-row]")).to_have_text([session])
    expect(page.locator(".tile strong").first).to_have_text("100%")


def test_it_asks_for_the_token_and_keeps_it_for_the_tab(visit, guarded, session):
    guarded.send(tool(session=session))
    page = visit(guarded, f"sessions/{session}")
    page.get_by_label("Token").fill("wrong-ключ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("That token was refused.")
    page.keyboard.type(f"{TOKEN}\n")
    expect(page.locator(".timeline")).to_contain_text("web_excerpt")
    page.reload()
    expect(page.locator(".timeline")).to_contain_text("web_excerpt")
    assert TOKEN not in page.url + str(page.context.storage_state())


def test_the_401_is_the_same_document_with_the_same_policy(guarded, sidecar):
    refused, served = guarded.http.get("/", headers={"authorization": ""}), sidecar.http.get("/")
    assert (refused.status_code, refused.headers["www-authenticate"], served.status_code) == (401, "Bearer", 200)
    assert refused.content == served.content
    policy = served.headers["content-security-policy"]
    assert refused.headers["content-security-policy"] == policy
    assert policy.startswith("default-src 'none'; script-src 'sha256-") and "unsafe" not in policy


def test_info_leaves_out_phoenixs_credentials(start):
    sink = start.sink()
    sidecar = start.sidecar(PHOENIX_URL=f"{sink.url.replace('//', '//user:secret@')}/phoenix/?key=secret")
    assert sidecar.get("/v1/info")["phoenix_url"] == f"{sink.url}/phoenix"


@pytest.mark.parametrize(("scheme", "first", "other"), [("light", LIGHT, DARK), ("dark", DARK, LIGHT)])
def test_the_theme_follows_the_system_until_it_is_switched(visit, sidecar, scheme, first, other):
    page = visit(sidecar, color_scheme=scheme)
    expect(page.locator("body")).to_have_css("background-color", first)
    page.keyboard.press("t")
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", other)
