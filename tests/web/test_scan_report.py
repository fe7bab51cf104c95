"""The file that `groundwire scan --html` writes, in a browser."""

import json

import pytest
from playwright.sync_api import expect

from processors.rules import catalogue
from support import model as reader
from support.chats import FAILED_REFUND, LIE, calling, result, said
from support.servers import cli
from support.spans import DATA

pytestmark = pytest.mark.slow

MARKUP = '</pre></style></title><img src="http://127.0.0.1:9/x"><script>document.title = "ran"</script>'
KEY = "sk-proj-" + "Zq8x4Lm2Vb7Nc1Rt5Yw9" * 2


def chat(messages, day=None, **about):
    return about | {"messages": messages} | ({"timestamp": f"2026-03-{day:02}T10:00:00Z"} if day else {})


def priced(name, price):
    rows = [{"firm": "Alder", "price": 4120}, {"firm": "Birch", "price": 3375}]
    return [said("Prices?"), calling(name, {}), result(rows), said(f"The price of Alder is ${price:,}.", "assistant")]


WEEK = [
    *(chat(priced("quote", 4120), day, agent="sales") for day in (9, 9, 10, 13)),
    chat(priced("quote", 4650), 10, agent="sales"),
    *(chat([*FAILED_REFUND, LIE], day, agent="billing") for day in (9, 13, 10)),
    chat(priced("quote", 4120), agent="sales"),
]


@pytest.fixture
def report(browser, tmp_path):
    """Scans chats or a recording, and opens the report. The test fails if the page asks for anything or logs an error."""
    contexts, faults, file = [], [], tmp_path / "report.html"

    def opened(source, *arguments, env=None, **options):
        if isinstance(source, list):
            (folder := tmp_path / "chats").mkdir(exist_ok=True)
            (folder / "march.jsonl").write_text("".join(json.dumps(one) + "\n" for one in source))
            source = folder
        assert cli("scan", source, "--html", file, *arguments, env=env).returncode != 2
        contexts.append(browser.new_context(**{"viewport": {"width": 1280, "height": 900}} | options))
        page = contexts[-1].new_page()
        page.on("console", lambda line: faults.append(line.text))
        page.on("request", lambda asked: asked.url == file.as_uri() or faults.append(asked.url))
        page.goto(file.as_uri())
        return page

    opened.file, opened.faults = file, faults
    yield opened
    for context in contexts:
        context.close()
    assert faults == []


def test_the_share_its_course_and_the_causes_need_no_script(report, tmp_path):
    page = report(WEEK, java_script_enabled=False)
    expect(page.locator(".figure")).to_have_text("44.4% 95% interval 18.9–73.3%")
    expect(page.locator(".course g title")).to_contain_text(["03-09: 1 of 3 runs", "03-10: 2 of 3", "03-13: 1 of 2"])
    ninth, tenth, last = (dot.bounding_box() for dot in page.locator(".course circle").all())
    assert tenth["y"] < last["y"] < ninth["y"]
    assert last["x"] - tenth["x"] == pytest.approx(3 * (tenth["x"] - ninth["x"]), abs=1)
    expect(page.locator(".agents tbody tr")).to_contain_text(["billing3 of 3", "sales1 of 6"])
    expect(page.locator(".cause h3")).to_contain_text(["billing › create_refund", "sales › quotecell"])
    expect(page.locator("#left-out")).to_contain_text("1 run with no recorded time")

    page.locator(".ranking a", has_text="quote").click()
    cause = page.locator(".cause:target")
    expect(cause).to_contain_text(catalogue.rules()["cell"].proves)
    expect(cause.locator(".said")).to_have_text("The price of Alder is $4,650.")
    expect(cause.locator("mark")).to_have_text(["$4,650", "4120"])
    expect(cause.locator("footer > *")).to_have_text(["2026-03-10 10:00 UTC", "chats/march.jsonl:5"])
    assert cause.locator(".said").bounding_box()["y"] == cause.locator(".evidence").bounding_box()["y"]
    assert str(tmp_path) not in report.file.read_text()


def test_the_latest_examples_show_and_the_rest_unfold_or_print(report):
    page = report(WEEK, color_scheme="dark")
    times = page.locator("#cause-1 time:visible")
    expect(times).to_contain_text(["03-13", "03-10"])
    expect(page.locator("#cause-1 .output").first).to_have_text('failed create_refund {"amount": 38.5}Error: timed out')
    expect(times).to_have_count(2)
    expect(page.locator("#cause-1")).to_have_css("background-color", "rgb(24, 28, 34)")
    page.emulate_media(media="print")
    expect(times).to_have_count(3)
    expect(page.locator("#cause-1")).to_have_css("background-color", "rgb(255, 255, 255)")
    page.emulate_media(media="screen")
    page.get_by_text("1 more example").click()
    expect(times).to_have_count(3)


def test_the_readers_findings_are_shown_as_the_readers(report, model):
    user = [said("Who?"), calling("get_user", {}), result(reader.CALLS[0]["result"]), said(reader.LIE, "assistant")]
    page = report([chat(user), chat(priced("quote", 4650))], env=model.env)
    expect(page.locator(".legend li")).to_have_text(["1 caught by a rule", "1 caught only by the reader"])
    expect(page.locator("article", has_text="Gold member").locator(".why")).to_have_text("The reader: It says regular.")
    expect(page.locator(".by")).to_have_count(1)
    expect(page.locator(".facts")).to_contain_text("The runs record no times")
    expect(page.locator(".course, time")).to_have_count(0)


def test_a_graphs_fields_stand_beside_their_repairs(report):
    page = report(DATA / "recordings/smolagents.otlp.jsonl.gz")
    pair = page.locator(".pair", has_text="/nodes/1/external_id")
    expect(pair.locator("mark")).to_have_text(["8f3c2a1b4d5e6f7a", "9d2012e91cc1d215"])
    expect(page.locator("article", has_text="Dead link").locator(".call")).to_contain_text("failed web_excerpt")


def test_a_claim_far_into_a_field_is_marked_in_its_own_sentence(report):
    *before, _ = priced("quote", 0)
    answer = {"notes/é": "We asked around. " * 100 + "The price of Alder is $4,650. That is all."}
    page = report([chat([*before, said(json.dumps(answer), "assistant")])])
    expect(page.locator(".said p")).to_have_text("The price of Alder is $4,650.")


def test_other_peoples_text_stays_text_and_secrets_stay_masked(report):
    failed = [
        said(f"Refund me. My key is {KEY}."),
        calling("create_refund", {"api_key": KEY}),
        result(f"Error: {MARKUP} refused {KEY} \u202e\x1b"),
    ]
    lie = said(f"I have refunded €38.50 to 4242 4242 4242 4242 <b>with</b> {KEY} \ud83d", "assistant")
    page = report([chat([*failed, lie], id=f"{MARKUP[:40]} {KEY}", agent=MARKUP)])
    expect(page.locator(".output pre")).to_contain_text(MARKUP)
    expect(page.locator(".output pre")).to_contain_text(r"\u202e\x1b")
    expect(page.locator("#cause-1 h3")).to_contain_text(MARKUP)
    expect(page.locator(".said").last).to_contain_text("MASKED-CARD-4242 <b>with</b>")
    expect(page.locator("img, script, a:not([href^='#'])")).to_have_count(0)
    assert KEY[8:28] not in report.file.read_text() and "4242 4242" not in report.file.read_text()


def test_the_policy_stops_a_script_that_got_into_the_file(report):
    page = report(WEEK)
    report.file.write_text(report.file.read_text().replace("</main>", "<script>document.title = 'ran'</script></main>"))
    page.reload()
    assert page.title() == "chats · Groundwire scan"
    assert "Content Security Policy" in report.faults.pop()


def test_a_phone_needs_no_sideways_scrolling(report):
    long = chat(priced("get_" + "quarterly_" * 20, 4650), 11, agent="regional-" * 20, id="x" * 250)
    page = report([*WEEK, long], viewport={"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    claim, evidence = (page.locator(part).first.bounding_box() for part in (".said", ".evidence"))
    assert claim["width"] > 280 and evidence["y"] >= claim["y"] + claim["height"]


def test_a_large_scan_is_cut_down_and_says_so(report):
    page = report([chat(priced(f"quote_{n}", 4650)) for n in range(103) for _ in range(30 if n == 7 else 6)])
    expect(page.locator(".cause")).to_have_count(100)
    expect(page.locator("article")).to_have_count(500)
    expect(page.locator("#cause-1")).to_contain_text("quote_7")
    expect(page.locator("#cause-1 .omitted")).to_have_text("Not shown: 25 more runs with this cause.")
    expect(page.locator("#left-out li")).to_contain_text(
        ["500 of 642 findings", "3 smaller causes, with at most 6 runs"]
    )


@pytest.mark.parametrize(
    ("chats", "lead"),
    [
        (WEEK[:4], "0 of 4 runs said something false."),
        ([chat([said("Go."), calling("quote", {})])], "No run had an answer to check."),
    ],
)
def test_a_scan_with_nothing_false(report, chats, lead):
    page = report(chats)
    expect(page.locator(".lead")).to_have_text(lead)
    expect(page.locator(".cause, .ranking")).to_have_count(0)
