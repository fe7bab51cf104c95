"""docs/frameworks.md shows only code that the tests run."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "frameworks.md").read_text()
SNIPPETS = dict(
    re.findall(r"\]\((\.\./examples/frameworks/\S+?\.(?:py|js))\).*?```(?:python|js)\n(.*?)```", PAGE, re.DOTALL)
)


@pytest.mark.parametrize("link", SNIPPETS)
def test_a_snippet_is_lines_of_the_file_that_it_links_to_in_order(link):
    source = (line.strip() for line in (DOCS / link).read_text().splitlines())
    shown = [line.strip() for line in SNIPPETS[link].splitlines() if line.strip() not in ("", "// ...")]
    assert [line for line in shown if line not in source] == []


def test_the_typescript_snippet_is_lines_of_its_recipe():
    [shown] = re.findall(r"```ts\n(.*?)```", PAGE, re.DOTALL)
    source = (DOCS.parent / "examples/frameworks/vercel_ai/support.ts").read_text()
    assert [line for line in shown.splitlines() if line.strip() not in source] == []


def test_every_snippet_has_a_file_and_every_recipe_a_snippet_and_a_test():
    folder = DOCS.parent / "examples/frameworks"
    recipes = [path.relative_to(folder) for path in (*folder.glob("*with_*.py"), *folder.glob("*/index.js"))]
    tests = "".join(path.read_text() for path in Path(__file__).parent.glob("*_recipes.py"))
    assert len(SNIPPETS) == len(re.findall(r"```(?:python|js)\n", PAGE))
    assert set(SNIPPETS) == {f"../examples/frameworks/{name}" for name in [*recipes, "tracing.py"]}
    assert [name for name in recipes if f'"{name}"' not in tests] == []
