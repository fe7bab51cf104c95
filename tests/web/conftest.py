import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    """For one module only: while it lasts, Playwright's event loop runs in this thread."""
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    assert program, "Chromium is not on PATH: run `make programs`"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[*QUIET, "--no-proxy-server"])


@pytest.fixture
def visit(browser):
    """Opens a sidecar's page. The test fails if a script throws, breaks the policy, or asks another site for anything."""
    contexts, faults = [], []

    def opened(sidecar, address="", **options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1280, "height": 900}} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda asked: sidecar.url in asked.url or faults.append(asked.url))
        # The browser starts to intercept with the first route, and may miss a request that follows at once.
        page.route("**/nothing-asks-for-this", lambda route: route.abort())
        page.goto(f"{sidecar.url}/#/{address}")
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []
