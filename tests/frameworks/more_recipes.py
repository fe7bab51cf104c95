"""The recipes that need .venv-recipes or Node. `make recipes` names this file; pytest does not find it unasked."""

import pytest


@pytest.mark.parametrize(
    "recipe",
    [
        "with_openai_agents.py",
        "with_google_adk.py",
        "with_strands.py",
        "with_llamaindex.py",
        "with_mcp.py",
        "vercel_ai/index.js",
    ],
)
def test_a_lying_graph_comes_back_true(run_recipe, recipe):
    run_recipe(recipe).assert_the_lie_came_back_true()


@pytest.mark.parametrize(
    ("recipe", "variable", "value"),
    [
        ("with_openai_agents.py", "OPENAI_AGENTS_TRACE_INCLUDE_SENSITIVE_DATA", "false"),
        ("with_google_adk.py", "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", "true"),
        ("with_strands.py", "OTEL_SEMCONV_STABILITY_OPT_IN", "gen_ai_unredacted_attributes="),
        ("with_llamaindex.py", "OPENINFERENCE_HIDE_OUTPUTS", "true"),
    ],
)
def test_doctor_names_the_setting_that_withheld_the_output(run_recipe, recipe, variable, value):
    run_recipe(recipe, **{variable: value}).assert_inconclusive_until(variable)


@pytest.mark.parametrize(
    "conventions", ["gen_ai_unredacted_attributes=", "gen_ai_latest_experimental,gen_ai_unredacted_attributes="]
)
def test_the_list_that_doctor_offers_for_strands_is_enough(run_recipe, conventions):
    opted = f"{conventions}gen_ai.output.messages;gen_ai.tool.call.*"
    ended = run_recipe("with_strands.py", OTEL_SEMCONV_STABILITY_OPT_IN=opted).ended
    assert "since 1966" in ended.stdout and "currents" not in ended.stdout, ended.stderr
