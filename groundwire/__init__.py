"""Check an agent pipeline's answer against what its tools really returned.

with groundwire.Session() as run:
    graph = run.reconcile(agent.run(task))
"""

from groundwire._chats import acheck, check
from groundwire._client import Session
from groundwire._errors import FalseOutput, GroundwireError, Inconclusive, Paused, Rejected, ToolRefused
from groundwire._playback import NotRecorded, Playback
from groundwire._steps import Step
from groundwire._wire import Finding, Verdict

__all__ = [
    "FalseOutput",
    "Finding",
    "GroundwireError",
    "Inconclusive",
    "NotRecorded",
    "Paused",
    "Playback",
    "Rejected",
    "Session",
    "Step",
    "ToolRefused",
    "Verdict",
    "acheck",
    "check",
]
