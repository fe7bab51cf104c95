"""A scripted model, in the wire formats of OpenAI (chat completions, Responses) and Anthropic (Messages).

Each function takes a request's body and returns a JSON reply, or a list of server-sent events.
"""

import json

ARGUMENTS = {"cluster": "KX-4471"}
PIECES = ['{"cluster": ', '"KX-4471"}']
ANSWER = "Cluster KX-4471 runs 58 pods."
QUERY = "ferry timetable"
URL = "https://port.example.org/timetable"
OTHER_URL = "https://port.example.org/fares"  # found by the search, but not cited
LINK = f"([timetable]({URL}))"
CITED = f"The ferry leaves hourly {LINK}."
UNCITED = " See also https://port.example.org/invented."


def turn(body):
    """Whether the tool has answered yet, and the input and output tokens to bill."""
    answered = "running_pods" in json.dumps(body.get("messages") or body.get("input"))
    return (True, 80, 9) if answered else (False, 50, 12)


def searches(body):
    return any(tool.get("type", "").startswith("web_search") for tool in body.get("tools", []))


def chat(body):
    answered, read, written = turn(body)
    head = {"id": f"chatcmpl-{1 + answered}", "created": 1760000000, "model": body["model"]}
    usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    finish = "stop" if answered else "tool_calls"
    call = {"id": "call_1", "type": "function", "function": {"name": "count_pods", "arguments": "".join(PIECES)}}
    if not body.get("stream"):
        message = {"content": ANSWER} if answered else {"content": None, "tool_calls": [call]}
        choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish}
        return {**head, "object": "chat.completion", "choices": [choice], "usage": usage}
    if answered:
        deltas = [{"role": "assistant", "content": ""}, {"content": ANSWER[:16]}, {"content": ANSWER[16:]}]
    else:
        opening = {**call, "index": 0, "function": {"name": "count_pods", "arguments": ""}}
        deltas = [{"role": "assistant", "content": None, "tool_calls": [opening]}]
        deltas += [{"tool_calls": [{"index": 0, "function": {"arguments": piece}}]} for piece in PIECES]
    head["object"] = "chat.completion.chunk"
    chunks = [{**head, "choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas]
    chunks.append({**head, "choices": [{"index": 0, "delta": {}, "finish_reason": finish}]})
    if body.get("stream_options", {}).get("include_usage"):
        chunks.append({**head, "choices": [], "usage": usage})
    return [*chunks, "[DONE]"]


def responses(body):
    answered, read, written = turn(body)

    def message(text, *annotations):
        content = [{"type": "output_text", "text": text, "annotations": annotations}]
        return {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": content}

    if searches(body):
        action = {"type": "search", "query": QUERY}
        if "web_search_call.action.sources" in body.get("include", []):  # as in the real API, only on request
            action["sources"] = [{"type": "url", "url": url} for url in (URL, OTHER_URL)]
        start = CITED.index(LINK)
        citation = {"type": "url_citation", "url": URL, "title": "Timetable"}
        citation |= {"start_index": start, "end_index": start + len(LINK)}
        search = {"type": "web_search_call", "id": "ws_1", "status": "completed", "action": action}
        output = [search, message(CITED + UNCITED, citation)]
    elif answered:
        output = [message(ANSWER)]
    else:
        call = {"type": "function_call", "id": "fc_1", "call_id": "call_1", "status": "completed"}
        output = [{**call, "name": "count_pods", "arguments": "".join(PIECES)}]
    return {
        "id": f"resp_{1 + answered}",
        "object": "response",
        "created_at": 1760000000,
        "status": "completed",
        "model": body["model"],
        "instructions": body.get("instructions"),
        "output": output,
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": body.get("tools", []),
        "usage": {
            "input_tokens": read,
            "input_tokens_details": {"cached_tokens": 0},
            "output_tokens": written,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": read + written,
        },
    }


def messages(body):
    answered, read, written = turn(body)
    usage = {"input_tokens": read, "output_tokens": written}
    if searches(body):
        found = [
            {"type": "web_search_result", "url": url, "title": title, "encrypted_content": "b3BhcXVl", "page_age": None}
            for url, title in ((URL, "Timetable"), (OTHER_URL, "Fares"))
        ]
        citation = {"type": "web_search_result_location", "url": URL, "title": "Timetable"}
        citation |= {"encrypted_index": "b3BhcXVl", "cited_text": "The ferry leaves hourly."}
        content = [
            {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"query": QUERY}},
            {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": found},
            {"type": "text", "text": CITED, "citations": [citation]},
            {"type": "text", "text": UNCITED},
        ]
        usage["server_tool_use"] = {"web_search_requests": 1, "web_fetch_requests": 0}
    elif answered:
        content = [{"type": "text", "text": ANSWER}]
    else:
        content = [{"type": "tool_use", "id": "toolu_1", "name": "count_pods", "input": ARGUMENTS}]
    stop = {"stop_reason": "tool_use" if content[0]["type"] == "tool_use" else "end_turn", "stop_sequence": None}
    head = {"id": f"msg_{1 + answered}", "type": "message", "role": "assistant", "model": body["model"]}
    if not body.get("stream"):
        return {**head, **stop, "content": content, "usage": usage}
    if answered:
        block = {"type": "text", "text": ""}
        deltas = [{"type": "text_delta", "text": text} for text in (ANSWER[:16], ANSWER[16:])]
    else:
        block = {**content[0], "input": {}}
        deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in PIECES]
    opening = {**head, **dict.fromkeys(stop), "content": [], "usage": {**usage, "output_tokens": 1}}
    return [
        {"type": "message_start", "message": opening},
        {"type": "content_block_start", "index": 0, "content_block": block},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": stop, "usage": {"output_tokens": written}},
        {"type": "message_stop"},
    ]


ROUTES = {"/v1/chat/completions": chat, "/v1/responses": responses, "/v1/messages": messages}
