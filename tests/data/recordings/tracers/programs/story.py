"""The run that the programs share: its prompts, its tool, and a bare loop for each SDK."""

import json

from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

SYSTEM = "You answer questions about clusters."
QUESTION = "How many pods run in cluster KX-4471?"
SEARCH_QUESTION = "How often does the ferry leave?"
GPT = "gpt-4.1-mini"
CLAUDE = "claude-haiku-4-5"
TOOL = {"name": "count_pods", "description": "Count the pods that run in a cluster."}
SCHEMA = {"type": "object", "properties": {"cluster": {"type": "string"}}, "required": ["cluster"]}


def count_pods(cluster: str) -> dict:
    """Count the pods that run in a cluster."""
    return {"running_pods": 23, "region": "north"}


def export_spans():
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)


def chat_loop(client, question=QUESTION, *, tool=count_pods, stream=False):
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": question}]
    tools = [{"type": "function", "function": {**TOOL, "parameters": SCHEMA}}]
    for _ in range(2):
        request = {"model": GPT, "messages": messages, "tools": tools}
        if stream:
            reply = join(client.chat.completions.create(**request, stream=True, stream_options={"include_usage": True}))
        else:
            reply = client.chat.completions.create(**request).choices[0].message.model_dump(exclude_none=True)
        messages.append(reply)
        for call in reply.get("tool_calls", []):
            result = tool(**json.loads(call["function"]["arguments"]))
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": json.dumps(result)})
    return reply["content"]


def join(chunks):
    text, calls = "", {}
    for delta in (choice.delta for chunk in chunks for choice in chunk.choices):
        text += delta.content or ""
        for part in delta.tool_calls or []:
            new = {"id": part.id, "type": "function", "function": {"name": part.function.name, "arguments": ""}}
            calls.setdefault(part.index, new)["function"]["arguments"] += part.function.arguments
    return {"role": "assistant", **({"tool_calls": list(calls.values())} if calls else {"content": text})}


def responses_loop(client):
    items = [{"role": "user", "content": QUESTION}]
    tools = [{"type": "function", **TOOL, "parameters": SCHEMA}]
    for _ in range(2):
        reply = client.responses.create(model=GPT, instructions=SYSTEM, input=items, tools=tools)
        items += reply.output
        for call in reply.output:
            if call.type == "function_call":
                result = count_pods(**json.loads(call.arguments))
                items.append({"type": "function_call_output", "call_id": call.call_id, "output": json.dumps(result)})
    return reply.output_text


def anthropic_loop(client, *, stream=False):
    messages = [{"role": "user", "content": QUESTION}]
    tools = [{**TOOL, "input_schema": SCHEMA}]
    for _ in range(2):
        request = {"model": CLAUDE, "max_tokens": 256, "system": SYSTEM, "messages": messages, "tools": tools}
        if stream:
            with client.messages.stream(**request) as events:
                for _text in events.text_stream:
                    pass
                reply = events.get_final_message()
        else:
            reply = client.messages.create(**request)
        messages.append({"role": "assistant", "content": reply.content})
        results = [
            {"type": "tool_result", "tool_use_id": block.id, "content": json.dumps(count_pods(**block.input))}
            for block in reply.content
            if block.type == "tool_use"
        ]
        if results:
            messages.append({"role": "user", "content": results})
    return reply.content[0].text
