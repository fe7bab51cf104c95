"""Whether a result says that the call, or one row of it, failed."""

from __future__ import annotations

import re
from typing import Any

from processors.evidence.fields import is_identifier, is_url_name, says_nothing
from processors.text.names import snake

_FALSE_MEANS_FAILED = ("found", "success", "ok", "succeeded", "successful")
_STATUS = ("status", "status_code", "http_status")
_ERRORS = ("error", "is_error", "error_message", "exception")
_TELLING = {*_FALSE_MEANS_FAILED, *_STATUS, *_ERRORS, "errors"}
_NO_ERROR = {"", "none", "null", "false", "no", "ok", "0", "n/a"}
_ERROR_STATUS = {"error", "exception", "not_found", "notfound", "timeout", "timed_out", "unauthorized", "forbidden"}
_EXPLANATIONS = {"reason", "detail", "details", "description", "hint", "error", "errors", "title", "type", "query"}
_SUBJECTS = ("name", "path", "endpoint", "service", "host", "job", "test", "user", "timestamp", "ts", "time")
_OF_A_REPLY = re.compile(
    r"message|msg|code|body|content|text|markdown|metadata|retry|request_id|trace|header|alternative|suggest"
)

# Pages are about errors too ("Error rates fell", "Failed states"), so a message must begin as only a message does.
_MESSAGE = re.compile(
    r"""[\s\[❌⚠️]{0,8}(?:
        traceback\ \(most\ recent\ call\ last\)
      | (?:(?:tool|api|http|network|search|fetch|request|server|mcp|fatal|validation|execution|connection)\ ){0,2}
            (?:error|exception|erreur|fehler|failed)\ ?(?:[:\]!]|-\ |\(?\d{3}\b|\.?$)
      | (?-i:[\w.]{1,80}(?:Error|Exception|Timeout))(?:[:(]|\ -\ |$)
      | error\ (?:code(?:\ ?[:=]|\ -?\d|\ \w+:)|while|when|during|occurred|in\ (?:tool|call|request|executi|function))
      | error\ (?:execut|fetch|call|runn|read|load|retriev|process|pars|connect|search|scrap|access|invok|open|gett)ing
      | an?\ (?:unexpected\ |internal\ |unknown\ )?(?:error|exception)\ (?:has\ )?occurred
      | (?:sorry,\ (?:I\ )?)?(?:failed\ to|unable\ to|could\ ?not|couldn't|cannot|can't)\ (?:
            fetch|find|load|open|read|retrieve|connect|resolve|access|reach|get|parse|download|scrape|extract|execute
          | run|process|complete|search|call|decode|establish|locate|crawl|visit|query)(?![\w\ ]{0,40},\ )
      | [^\n,;]{0,200}\ could\ not\ be\ (?:loaded|fetched|retrieved|reached|opened|accessed|scraped)\W{0,3}$
      | (?:the\ )?(?:request|connection|operation)\ (?:timed\ out|refused|reset|failed)
      | timed?\ ?out(?:$|[:.]|\ (?:for|after|while))
      | (?:http\ ?(?:error|status)?\ ?)?[45]\d\d:?\ (?:-\ )?(?:
            (?:page\ )?not\ found|forbidden|unauthori[sz]ed|bad\ (?:request|gateway)|client\ error
          | (?:internal\ )?server\ error|service\ unavailable|too\ many|gateway\ time|for\ http)
      | http\ [45]\d\d\b | (?:page\ |file\ )?not\ found(?:$|[:.])
      | (?:access|permission)\ denied | rate\ limit(?:ed|\ exceeded)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_DENIED = re.compile(
    r"""(?:the\ |this\ )?(?:
        tool\ (?:call|execution|use)\ (?:was\ |is\ )?(?:denied|rejected|not\ approved)
      | user\ (?:denied|rejected|declined)\ (?:the|this)\ (?:tool|call|action|operation)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_MESSAGE = 1_000


def failure(value: Any, is_row: bool = False) -> str | None:
    """How this result says that it failed; None if it does not.

    A row, or a record that was looked up, may be about something that failed, such as a job or a request. That is data.
    """
    if is_denial(value):
        return "it was denied, and did not run"
    if isinstance(value, str):
        short = len(value) <= _LONGEST_MESSAGE or value.startswith(("Traceback", "Error:"))
        return f"its result is an error message: {value.strip()[:200]}" if short and _MESSAGE.match(value) else None
    if not isinstance(value, dict):
        return None
    if str(value.get("type")).endswith("_tool_result_error"):  # from a tool that Anthropic ran
        return f"its result is an error: {str(value.get('error_code'))[:200]}"
    if value.keys() == {"output"}:  # LangSmith's box for what a tool returned
        return failure(value["output"], is_row)
    metadata = value.get("metadata")
    if metadata is None and _TELLING.isdisjoint(map(snake, value)):
        return None
    for key, item in (*value.items(), *(metadata.items() if isinstance(metadata, dict) else ())):
        if (name := snake(key)) in _TELLING and _says_failed(name, item, value):
            if is_row and name not in ("found", "is_error") and _is_a_record(value):
                return None
            return f"its result says {key}: {str(item).lower() if isinstance(item, bool) else str(item)[:200]}"
    return None


def is_denial(value: Any) -> bool:
    """Whether a framework says, in place of a result, that a person or a policy did not let the call run."""
    if isinstance(value, dict):
        return value.get("type") == "execution-denied" or is_denial(value.get("error"))
    return isinstance(value, str) and _DENIED.match(value) is not None


def _says_failed(name: str, item: Any, record: dict[str, Any]) -> bool:
    if name in _FALSE_MEANS_FAILED:
        return item is False or item == "false"
    if name in _ERRORS:
        return bool(item) and not isinstance(item, float) and str(item).strip().lower() not in _NO_ERROR
    if name == "errors":  # GraphQL sends them beside good data
        return bool(item) and isinstance(item, list | dict | str) and not _has_data(record)
    status = str(item).strip().lower().replace(" ", "_")
    if re.fullmatch(r"[45]\d\d(_.*)?", status) or status in _ERROR_STATUS:
        return True
    # A payment or a build whose status is "failed" was looked up successfully.
    return status in ("failed", "failure", "fail") and not _has_data(record)


def _is_a_record(value: dict[str, Any]) -> bool:
    """Whether it says what it is about, and something more of that thing than how it failed."""
    names = {snake(key): item for key, item in value.items() if item not in (None, "")}
    own = [
        name for name in names if name not in _TELLING and name not in _EXPLANATIONS and not _OF_A_REPLY.search(name)
    ]
    if any(map(is_url_name, names)) and not any(name in own for name in ("method", "timestamp")):
        return False
    return len(own) >= 2 and any(is_identifier(name) or name in _SUBJECTS for name in own)


def _has_data(record: dict[str, Any]) -> bool:
    names = ((snake(key), item) for key, item in record.items())
    return any(
        item and not (says_nothing(name, item) or name in _EXPLANATIONS or is_url_name(name)) for name, item in names
    )
