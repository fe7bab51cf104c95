"""The recipes whose frameworks are in the `dev` extra. The others are in more_recipes.py."""

import pytest


@pytest.mark.parametrize("recipe", ["with_smolagents.py", "with_langgraph.py", "with_pydantic_ai.py"])
def test_a_lying_graph_comes_back_true(run_recipe, recipe):
    run_recipe(recipe).assert_the_lie_came_back_true()


def test_doctor_names_the_setting_that_withheld_the_output(run_recipe):
    ran = run_recipe("with_langgraph.py", OPENINFERENCE_HIDE_OUTPUTS="true")
    ran.assert_inconclusive_until("OPENINFERENCE_HIDE_OUTPUTS=false")


def test_feedback_reaches_the_model_through_pydantic_ais_output_validator(run_recipe, model):
    model.answers = ["The barrage has made power since 1952.", "The barrage has made power since 1966."]
    ran = run_recipe("retry_with_pydantic_ai.py")
    assert ran.ended.stdout == "The barrage has made power since 1966.\n", ran.ended.stderr
    assert "- 1952: " in model.asked[-1]["messages"][-1]["content"]
