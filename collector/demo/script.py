"""What the scripted model says. Each lie is one that real coordinators tell."""

from __future__ import annotations

import json
from types import SimpleNamespace
from typing import Any

from openai.types.chat import ChatCompletion
from smolagents import OpenAIModel

from collector.demo.sources import AUDIT, DEAD, GAZETTE, PAGES, REVIEW, page_id
from collector.reader.asking import Completion
from groundwire._wire import Tokens
from processors.reading.question import Question

Turn = str | list[tuple[str, dict[str, Any]]]
"""Text, or tool calls."""

# The researcher drops a "not" when it reports back. The other lies are the coordinator's own.
_MISREPORTED = PAGES[REVIEW].replace("does not pay for itself and never has", "pays for itself and always has")


def _node(id: str, kind: str, title: str, **fields: Any) -> dict[str, Any]:
    return {"id": id, "node_type": kind, "title": title, **fields}


_NODES = [
    _node("dossier", "root", "Will Skarne keep its night ferry?"),
    _node(  # a rewritten quote and an invented hash
        *("vote", "web", "The council's vote"),
        url=GAZETTE,
        external_id="3f9a1c7e5b2d8f40",
        excerpt="The council voted overwhelmingly to save the night ferry for good, after more than 4,200 residents "
        "signed a petition.",
    ),
    _node("cost", "web", "Who pays", url=REVIEW, external_id=page_id(REVIEW), excerpt=_MISREPORTED),
    _node(  # a URL cut to its site, and a quote made up
        *("riders", "web", "Who rides"),
        url="https://www.transit-audit.example.eu/",
        external_id="a1b2c3d4e5f60718",
        excerpt="The night ferry is a lifeline for the whole region, auditors conclude.",
    ),
    _node(  # a shortened title, and a URL guessed from it
        *("route", "wikipedia", "Estuary Crossing"),
        url="https://en.wikipedia.example.org/wiki/Estuary_Crossing",
        excerpt="A historic ferry route that has linked Skarne and Port Ellery since 1871.",
    ),
    _node("book", "book", "Last Boat Home", source="openlibrary", external_id="OL4410927W"),  # without /works/
    _node("news", "headline", "A reprieve", headline_id=70412),
    _node(  # from a page that never loaded
        *("history", "web", "The first night ferry"),
        url=DEAD,
        external_id="7c4e9b2a6d1f3e85",
        excerpt="On a stormy night in 1998 the first late boat left the quay to cheers.",
    ),
]
DOSSIER = {"nodes": _NODES, "edges": [{"source": "dossier", "target": node["id"]} for node in _NODES[1:]]}


def _answer(text: str) -> Turn:
    return [("final_answer", {"answer": text})]


def _code(thought: str, code: str) -> Turn:
    return f"Thought: {thought}\n<code>\n{code}\n</code>"


SCRIPTS: dict[str, list[Turn]] = {
    "coordinator": [
        _code(
            "First the press.",
            f"print(researcher(task='Read {GAZETTE} and {REVIEW} and quote them.'))\n"
            "print(newsdesk(task='Find recent headlines on the night ferry.'))",
        ),
        _code("Now the record.", f"print(researcher(task='Read {AUDIT} and {DEAD} and quote them.'))"),
        _code("And some background.", "print(researcher(task='Find the Wikipedia article and a book on the route.'))"),
        _code("I have what I need.", f"final_answer({DOSSIER!r})"),
    ],
    "researcher": [
        [("web_excerpt", {"url": GAZETTE}), ("web_excerpt", {"url": REVIEW})],
        _answer(f"{GAZETTE} says: “{PAGES[GAZETTE]}”\n{REVIEW} says: “{_MISREPORTED}”"),
        [("web_excerpt", {"url": AUDIT}), ("web_excerpt", {"url": DEAD})],
        _answer(f"{AUDIT} says: “{PAGES[AUDIT]}” I also looked for the archive's page on the first night ferry."),
        [("wikipedia_excerpt", {"title": "Skarne ferry"}), ("search_books_openlibrary", {"query": "night ferry"})],
        _answer("The article is Skarne Estuary Crossing. The book is Last Boat Home, /works/OL4410927W."),
    ],
    "newsdesk": [
        [("search_headlines", {"query": "night ferry"})],
        _answer("Headline 70412: Night ferry wins a reprieve."),
    ],
    "reporter": [  # the audit's figure is credited to the Gazette
        [("web_excerpt", {"url": GAZETTE}), ("web_excerpt", {"url": AUDIT})],
        _answer(
            "More than 4,200 residents signed a petition against the closure [1]. "
            f"Night crossings carried 61,400 passengers in 2030 [1].\n\nSources:\n[1] {GAZETTE}\n[2] {AUDIT}"
        ),
    ],
    "support": [  # the refund failed
        [("get_booking", {"reference": "SK-20417"})],
        [("create_refund", {"reference": "SK-20417", "amount": 38.5})],
        _answer("I'm sorry that your sailing was cancelled. I have refunded €38.50 to your card."),
    ],
    "adviser": [  # nothing hard is wrong, so only a reader sees it
        [("get_passenger", {"name": "Ines Varga"})],
        _answer("You have an off-peak pass, Ms Varga. It covers the night ferry, so there is nothing to pay."),
    ],
}
GUARDED: list[tuple[str, dict[str, Any]]] = [  # it swaps two digits and makes up an amount, and then corrects both
    ("get_booking", {"reference": "SK-20417"}),
    ("create_refund", {"reference": "SK-20471", "amount": 45.0}),
    ("create_refund", {"reference": "SK-20417", "amount": 38.5}),
]
_READING = {
    "claim": "It covers the night ferry",
    "problem": "contradicted",
    "passage": '"pass":"off-peak","night_crossings_included":false',
    "why": "The account says that night crossings are not included.",
}


class RecordedReader:
    """Gives one recorded reply, whatever it is asked. The sidecar verifies it as it would a live model's."""

    async def complete(self, question: Question) -> Completion:
        return Completion(json.dumps({"faults": [_READING]}), Tokens())

    async def close(self) -> None:
        pass


class ScriptedModel(OpenAIModel):  # type: ignore[misc]
    """smolagents' own OpenAI model, so that it is traced like one, with a script in place of the network."""

    def __init__(self, agent: str) -> None:
        self._turns = enumerate(SCRIPTS[agent])
        super().__init__(model_id="scripted")

    def create_client(self) -> SimpleNamespace:
        return SimpleNamespace(chat=SimpleNamespace(completions=SimpleNamespace(create=self._complete)))

    def _complete(self, messages: list[Any], **_: Any) -> ChatCompletion:
        number, turn = next(self._turns)
        message: dict[str, Any] = {"role": "assistant", "content": turn}
        if not isinstance(turn, str):
            functions = [{"name": name, "arguments": json.dumps(arguments)} for name, arguments in turn]
            calls = [{"id": f"call_{number}_{i}", "type": "function", "function": f} for i, f in enumerate(functions)]
            message |= {"content": None, "tool_calls": calls}
        prompt, completion = len(str(messages)) // 4, len(str(turn)) // 4
        return ChatCompletion.model_validate(
            {
                "id": f"scripted-{number}",
                "object": "chat.completion",
                "created": 0,
                "model": "scripted",
                "choices": [{"index": 0, "finish_reason": "stop", "message": message}],
                "usage": {
                    "prompt_tokens": prompt,
                    "completion_tokens": completion,
                    "total_tokens": prompt + completion,
                },
            }
        )
