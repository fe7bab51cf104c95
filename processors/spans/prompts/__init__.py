"""Reads a model call's prompt and reply, in whichever convention they were recorded.

A plain retrieval service, or a loop that calls functions with no framework, has its evidence nowhere else.
"""

from __future__ import annotations

import re

from groundwire.plugin import Attributes, Facts, Message, Processor, Span
from processors.spans.calls import FINAL_ANSWER
from processors.spans.dialects.openinference import OWN_KEY
from processors.spans.prompts import flattened
from processors.spans.prompts.chat import ROLES, Chat
from processors.spans.prompts.chores import is_chore

_INSTRUCTIONS = "gen_ai.system_instructions"
PROMPT_KEYS = (
    *("gen_ai.input.messages", "ai.prompt.messages", "gcp.vertex.agent.llm_request", "gen_ai.prompt"),
    *("langfuse.observation.input", "mlflow.spanInputs"),
)
_REPLY = (
    *("gen_ai.output.messages", "gcp.vertex.agent.llm_response", "gen_ai.completion"),
    *("langfuse.observation.output", "mlflow.spanOutputs"),
)
_HOSTED = ("search_call", "interpreter_call", "mcp_call", "server_tool_use", "url_citation", "grounding_")
"""Signs of a tool that the provider ran. OpenInference has its result only in the raw response."""
_ATTACHED = re.compile(r'"(?:type": ?"(?:file|input_file|input_audio|document)"|prompt": ?\{)')


def prompts(keep: bool = True) -> Processor:
    """Without `keep`, nothing of a prompt is stored, and a call is read only to tell whether its reply is an answer."""

    def read(span: Span, facts: Facts) -> None:
        if facts.kind != "model":
            return
        if OWN_KEY in span.attributes.raw:  # an export has them as they were read
            facts.prompt, facts.whole_prompt = (facts.prompt, facts.whole_prompt) if keep else ((), False)
            return
        sides, prompt, reply = flattened.find(span.attributes), Chat(), Chat()
        if span.proto.events:
            _read_events(span, prompt, reply)
        if not reply.messages:
            _read_reply(span.attributes, sides, reply)
        _note_reply(reply, facts, span.attributes)
        prompt = prompt if prompt.messages else _prompt(span.attributes, sides, facts.dropped)
        facts.is_chore = is_chore(prompt.messages)
        if keep:
            offered = (span.attributes.text(key) for key in sides.tools)
            facts.prompt = [
                *(Message("system", text) for text in offered if text and prompt.messages),
                *prompt.messages,
            ]
            facts.whole_prompt = prompt.whole and any(message.role != "system" for message in prompt.messages)
        facts.reply = [message for message in reply.messages if message.role == "tool" or (keep and message.tool)]

    return read


def _prompt(attributes: Attributes, sides: flattened.Sides, dropped: bool) -> Chat:
    chat, request = Chat(), attributes.text("input.value") or ""
    if structured := attributes.text(*PROMPT_KEYS):
        chat.read_json(attributes.text(_INSTRUCTIONS) or "", "system")
        chat.read_json(structured, "user")
        chat.whole &= "gen_ai.request.previous_response.id" not in attributes
    elif sides.prompt and not (dropped and '"messages"' in request):
        flattened.read(sides.prompt, attributes, chat)
        is_cut = request.startswith("{") and not request.endswith("}")
        chat.whole &= not (dropped or is_cut or '"previous_response_id": "' in request)
        if request.startswith("{") and _ATTACHED.search(request):  # the attributes leave these out
            chat.messages.append(Message("user", None))
    elif request.startswith("{"):  # a long conversation is past the limit of 128 attributes
        chat.read_json(request, "user")
    return chat


def _read_reply(attributes: Attributes, sides: flattened.Sides, chat: Chat) -> None:
    response = attributes.text("output.value") or ""
    is_raw = response.startswith("{") and (not sides.reply or any(sign in response for sign in _HOSTED))
    if structured := response if is_raw else attributes.text(*_REPLY):
        chat.read_json(structured, "assistant")
    if not chat.messages:
        flattened.read(sides.reply, attributes, chat, "assistant")


def _read_events(span: Span, prompt: Chat, reply: Chat) -> None:
    for event in span.proto.events:
        held = Attributes(event.attributes)
        if event.name == "gen_ai.choice":
            _read_event(held, "message", "assistant", reply)
        elif (role := event.name.removeprefix("gen_ai.").removesuffix(".message")) in ROLES:
            _read_event(held, "content", role, prompt)
        else:
            prompt.read_json(held.text(_INSTRUCTIONS) or "", "system")
            prompt.read_json(held.text(PROMPT_KEYS[0]) or "", "user")
            reply.read_json(held.text(_REPLY[0]) or "", "assistant")


def _read_event(held: Attributes, key: str, role: str, chat: Chat) -> None:
    content = held.get(key)
    if isinstance(content, str) and content.startswith(('[{"text"', '[{"tool')):  # Bedrock's blocks, as JSON
        chat.read_json(content, ROLES[role])
    elif key == "message" and isinstance(content, dict):
        chat.read({"role": role} | content, ROLES[role])
    else:
        chat.read({name: held.get(name) for name in ("id", "tool_calls")} | {"role": role, "content": content}, "user")


def _note_reply(reply: Chat, facts: Facts, attributes: Attributes) -> None:
    calls = list(reply.unanswered.values())
    finals = [call.arguments for call in calls if FINAL_ANSWER.fullmatch(call.tool or "")]
    texts = [message.text for message in reply.messages if message.role == "assistant" and message.text]
    facts.calls_tools = len(calls) > len(finals) or "ai.response.toolCalls" in attributes
    facts.output = next(filter(None, finals), None) or "".join(texts) or facts.output
