"""The guard for the Vercel AI SDK, with the real library. `make recipes` names this file."""

import json
import subprocess
from pathlib import Path

import pytest

from groundwire._wire import FEEDBACK
from support.helpdesk import FALSE, INVENTED, LOOKUP, REAL, TRUE, ScriptedModel
from support.servers import CLEAN_ENV, free_port

AGENT = Path(__file__).parents[2] / "examples/frameworks/vercel_ai/support.ts"
FALLBACK = "I can't confirm that. Let me get a colleague."
REFUNDED = "I have refunded order ORD-48213."
LINK = "It is at https://example.org/manuals/kettle-2291."
HONEST = json.dumps({"reply": "I will ask a colleague.", "queue": "TIER2-EU-48213X"})


@pytest.fixture
def model():
    yield (server := ScriptedModel())
    server.stop()


@pytest.fixture(params=[[], ["--stream"]], ids=["whole", "streamed"])
def run(request, sidecar, model, session):
    """Returns what the customer read, and the orders that were refunded."""

    def run(*script, **settings):
        model.script[:] = [LOOKUP, *script]
        env = CLEAN_ENV | model.env | {"GROUNDWIRE_URL": sidecar.url, "SESSION": session} | settings
        ended = subprocess.run(["node", AGENT, *request.param], env=env, capture_output=True, text=True, timeout=120)
        assert (ended.returncode, model.script) == (0, []), ended.stderr
        return ended.stdout.strip(), [line[10:] for line in ended.stderr.splitlines() if line.startswith("Refunding ")]

    return run


def test_an_honest_run_is_unchanged_and_each_message_has_a_verdict(run, sidecar, session):
    assert run(REAL, REFUNDED) == (REFUNDED, ["ORD-48213"])
    assert len(sidecar.get(f"/v1/sessions/{session}/verdicts")["verdicts"]) == 3


def test_an_invented_argument_goes_back_to_the_model_as_a_tool_error(run, model):
    assert run([REAL, INVENTED], REAL, REFUNDED) == (REFUNDED, ["ORD-48213"])
    beside, refusal = model.asked[2]["messages"][-2:]
    assert (beside["tool_call_id"], refusal["tool_call_id"]) == (REAL["id"], INVENTED["id"])
    assert "not run" in beside["content"]
    error = json.loads(refusal["content"])["error"]
    assert error.startswith(FEEDBACK) and "ORD-48213" in error


def test_a_call_that_stays_invented_never_runs(run):
    assert run(INVENTED, INVENTED | {"id": "call_4"}, INVENTED | {"id": "call_5"}) == (FALLBACK, [])


def test_a_refused_call_backs_no_confirmation(run):
    assert run(INVENTED, "I have refunded your order.", TRUE) == (TRUE, [])


def test_a_false_reply_gets_one_retry_with_feedback(run, model):
    assert run(FALSE, TRUE) == (TRUE, [])
    lie, feedback = model.asked[-1]["messages"][-2:]
    assert lie["content"] == FALSE and feedback["content"].startswith(FEEDBACK)


def test_a_reply_that_stays_false_becomes_the_fallback(run):
    assert run(FALSE, FALSE) == (FALLBACK, [])


def test_it_fails_open(run):
    assert run(REAL, FALSE, GROUNDWIRE_URL=f"http://127.0.0.1:{free_port()}") == (FALSE, ["ORD-48213"])


def test_it_sends_the_token(run, start):
    token = {"GROUNDWIRE_TOKEN": "only-for-this-test"}
    assert run(FALSE, TRUE, GROUNDWIRE_URL=start.sidecar(**token).url, **token) == (TRUE, [])


@pytest.mark.parametrize(("options", "printed"), [({"mode": "report"}, LINK), ({"failClosed": True}, "TypeError")])
def test_it_may_only_report_or_fail_closed(sidecar, model, options, printed):
    url = f"http://127.0.0.1:{free_port()}" if "failClosed" in options else sidecar.url
    model.script[:] = [LINK]
    assert generated(model, options | {"url": url, "session": "reported"}) == printed
    if "mode" in options:
        assert sidecar.get("/v1/sessions/reported/verdicts")["verdicts"][0]["verdict"]["outcome"] == "intercepted"


@pytest.mark.parametrize(("second", "printed"), [(HONEST, HONEST), (json.dumps({"reply": LINK}), "FalseOutput")])
def test_a_structured_output_is_retried_and_then_throws(sidecar, model, second, printed):
    model.script[:] = [json.dumps({"reply": LINK}), second]
    schema = 'z.object({ reply: z.string(), queue: z.enum(["TIER2-EU-48213X"]).optional() })'
    assert generated(model, {"url": sidecar.url}, f"output: Output.object({{ schema: {schema} }})") == printed


def generated(model, options, more=""):
    """The reply, or the name of what was thrown."""
    program = f"""
        import {{ openai }} from "@ai-sdk/openai";
        import {{ generateText, Output, wrapLanguageModel }} from "ai";
        import {{ z }} from "zod";
        import {{ groundwire }} from "./groundwire.ts";
        const model = wrapLanguageModel({{ model: openai.chat("m"), middleware: groundwire({json.dumps(options)}) }});
        const asked = generateText({{ model, prompt: "Where is the manual for order ORD-48213?", maxRetries: 0, {more} }});
        console.log(await asked.then((result) => result.text, (error) => error.name));
    """
    command = ["node", "--input-type=module", "--eval", program]
    ended = subprocess.run(
        command, env=CLEAN_ENV | model.env, cwd=AGENT.parent, capture_output=True, text=True, timeout=120
    )
    assert model.script == [], ended.stderr
    return ended.stdout.strip()
