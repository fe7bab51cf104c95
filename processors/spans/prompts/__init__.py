"""Reads a model call's prompt and reply, in whichever convention they were recorded.

A plain retrieval service, or a loop that calls functions with no framework, has its evidence nowhere else.
"""

from __future__ import annotations

import re
from contextlib import suppress

import msgspec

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
_ONLY_RAW = (*_HOSTED, "shell_call", "patch_call", '"commentary"')
"""Signs of what OpenInference has only in the raw response, such as the result of a tool that the provider ran."""
_CHOICES = ('"choices"', '"candidates"', '"generations"')
_NOT_FLATTENED = re.compile(
    r""""(?:type":\ ?"(?:(?P<file>file|input_file|input_audio)|document|search_result|item_reference|compaction
                         |(?:shell|local_shell|apply_patch|computer|clock|video_\w+)_call_output|program_output)"
         | (?P<template>prompt":\ ?\{)
         | (?P<held>(?:conversation|previous_response_id|previous_interaction_id|cached_content)":\ ?["{])
         | (?<=\{")id":\ ?"\w+"\})""",
    re.VERBOSE,
)
"""Signs of what a request has, and its flattened messages leave out."""
_RESPONSE_ID = re.compile(r'"id": ?"(resp_[\w-]{1,195})"')
_A_REPR = re.compile(r"[\[{<]|\w+[(=]")


def prompts(keep: bool = True) -> Processor:
    """Without `keep`, nothing of a prompt is stored, and a call is read only to tell whether its reply is an answer."""

    def read(span: Span, facts: Facts) -> None:
        if facts.kind != "model":
            return
        if OWN_KEY in span.attributes.raw:  # an export has them as they were read
            facts.prompt, facts.whole_prompt = (facts.prompt, facts.whole_prompt) if keep else ((), False)
            return
        sides, prompt, reply = flattened.find(span.attributes), Chat(), Chat(is_reply=True)
        if span.proto.events:
            _read_events(span, prompt, reply)
        if not reply.messages:
            facts.response_id = _read_reply(span.attributes, sides, reply)
        facts.response_id = facts.response_id or span.attributes.text("gen_ai.response.id")
        _note_reply(reply, facts, span.attributes)
        prompt = prompt if prompt.messages else _prompt(span.attributes, sides, facts.dropped)
        facts.is_chore = is_chore(prompt.messages, facts.output)
        _note_history(prompt, facts, span.attributes)
        if keep:
            offered = (span.attributes.text(key) for key in sides.tools)
            facts.prompt = [
                *(Message("system", text) for text in offered if text and prompt.messages),
                *prompt.messages,
            ]
            facts.whole_prompt = prompt.whole and any(message.role != "system" for message in prompt.messages)
        facts.reply = [message for message in reply.messages if message.role == "tool" or (keep and message.tool)]
        if reply.asides:  # they are no answer, but they stay the model's own words
            facts.reply = [*facts.reply, *reply.asides]

    return read


def _prompt(attributes: Attributes, sides: flattened.Sides, dropped: bool) -> Chat:
    chat, request = Chat(), attributes.text("input.value") or ""
    if structured := attributes.text(*PROMPT_KEYS):
        chat.read_json(attributes.text(_INSTRUCTIONS) or "", "system")
        chat.read_json(structured, "user")
    elif sides.prompt and not (dropped and '"messages"' in request):
        signs = {found.lastgroup for found in _NOT_FLATTENED.finditer(request)} if request.startswith("{") else set()
        if None in signs:
            chat.read_json(request, "user")
            if chat.messages:
                return chat
        flattened.read(sides.prompt, attributes, chat)
        chat.whole &= not (dropped or (request.startswith("{") and not request.endswith("}")))
        if "held" in signs:
            _read_held(request, chat)
        if signs - {"held"}:
            chat.messages.append(Message("user", None))
    elif request.startswith("{"):  # a long conversation is past the limit of 128 attributes
        chat.read_json(request, "user")
    return chat


def _read_held(request: str, chat: Chat) -> None:
    with suppress(msgspec.DecodeError, RecursionError, UnicodeError):
        chat.held(msgspec.json.decode(request, type=dict))


def _note_history(prompt: Chat, facts: Facts, attributes: Attributes) -> None:
    """A request's parameters are recorded apart too, which shows when only its messages are, or it is hidden or cut."""
    if "gen_ai.request.previous_response.id" in attributes.raw:
        prompt.held({"previous_response_id": attributes.text("gen_ai.request.previous_response.id")})
    parameters = attributes.text("llm.invocation_parameters") or ""
    if prompt.continues is None and ('"previous_response_id"' in parameters or '"conversation"' in parameters):
        _read_held(parameters, prompt)
    facts.continues = prompt.continues


def _read_reply(attributes: Attributes, sides: flattened.Sides, chat: Chat) -> str | None:
    """Returns the id under which the provider keeps the reply."""
    response = attributes.text("output.value") or ""
    signs = (*_ONLY_RAW, *_CHOICES) if len(sides.reply) > 1 else _ONLY_RAW
    is_raw = response.startswith("{") and (not sides.reply or any(sign in response for sign in signs))
    if structured := response if is_raw else attributes.text(*_REPLY):
        if structured.startswith("[") and attributes.count("gen_ai.request.choice.count") > 1:
            structured = f'{{"choices": {structured}}}'
        chat.read_json(structured, "assistant")
    if not (chat.messages or chat.asides):
        flattened.read(sides.reply, attributes, chat, "assistant")
    if not (structured or sides.reply or _A_REPR.match(response)):  # Dify records only the reply's words
        chat.text(response, "assistant")
    found = _RESPONSE_ID.search(response, 0, 300)
    return found[1] if found else None


def _read_events(span: Span, prompt: Chat, reply: Chat) -> None:
    for event in span.proto.events:
        held = Attributes(event.attributes)
        if event.name == "gen_ai.choice" and held.count("index"):
            reply.aside(held.get("message"))
        elif event.name == "gen_ai.choice":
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
    facts.calls_tools |= len(calls) > len(finals) or "ai.response.toolCalls" in attributes
    facts.output = next(filter(None, finals), None) or reply.words or (None if reply.asides else facts.output)
