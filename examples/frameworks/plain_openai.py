"""A function-calling loop with no framework and no tracing of its own. Run it under `opentelemetry-instrument`."""

import json

from openai import OpenAI
from research import MODEL, web_excerpt

URL = {"type": "object", "properties": {"url": {"type": "string"}}}
TOOLS = [{"type": "function", "function": {"name": "web_excerpt", "parameters": URL}}]

client, messages = OpenAI(), [{"role": "user", "content": "Since when has the barrage made power?"}]
while (
    reply := client.chat.completions.create(model=MODEL, messages=messages, tools=TOOLS).choices[0].message
).tool_calls:
    messages.append(reply)
    for call in reply.tool_calls:
        result = web_excerpt(**json.loads(call.function.arguments))
        messages.append({"role": "tool", "tool_call_id": call.id, "content": json.dumps(result)})
print(reply.content)
