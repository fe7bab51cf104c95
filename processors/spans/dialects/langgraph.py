"""Which spans of a LangGraph run are agents. Its tracers record every graph and every node as a chain."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any


def agent(name: str, metadata: Callable[[str], Any], called_one: bool = False) -> str | None:
    """The name of the agent that this span is, if it is one. `called_one` is the tracer's own guess.

    The node "agent" only calls the model: the graph around it is the agent, and has the name that its author chose.
    """
    node = metadata("langgraph_node")
    if name == metadata("lc_agent_name") or node is None:
        return "agent" if name == "LangGraph" else name
    if name != "agent":
        return name if called_one else None
    *outer, _ = str(metadata("langgraph_checkpoint_ns")).split("|")
    return outer[-1].partition(":")[0] if outer else None
