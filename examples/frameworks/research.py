"""The task and the tool that the recipes share. The model is at OPENAI_BASE_URL, with OPENAI_API_KEY."""

import os

MODEL = os.environ.get("OPENAI_MODEL", "gpt-4o-mini")
TASK = (
    "Read https://example.org/tides and https://example.org/waves. Answer with JSON alone, without a code fence: "
    '{"nodes": [{"id", "url", "excerpt"}], "edges": [{"source", "target"}]}'
)

PAGES = {"https://example.org/tides": "The barrage has made power from the tides since 1966."}


def web_excerpt(url: str) -> dict[str, str]:
    """Reads the beginning of a web page.

    Args:
        url: The page's address.
    """
    if url not in PAGES:
        return {"url": url, "error": "404 Not Found"}
    return {"url": url, "excerpt": PAGES[url]}
