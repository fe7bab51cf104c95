"""One request to an OpenAI-compatible server."""

from __future__ import annotations

import os
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

import openai
from opentelemetry import context

from collector.config import sections
from collector.reader.asking import Completion, Failure
from groundwire._http import is_loopback
from groundwire._wire import Tokens
from processors.reading import selection
from processors.reading.question import Question
from processors.reading.replies import SCHEMA
from processors.text import masking

_STRUCTURED = {"type": "json_schema", "json_schema": {"name": "reading", "strict": True, "schema": SCHEMA}}
_REFUSED = (400, 413, 422)
"""The server is well, but does not take this request."""


class OpenAIEndpoint:
    def __init__(self, settings: sections.Reader) -> None:
        self._settings, self._key = settings, settings.key.get_secret_value()
        self.is_structured = True
        """False once the server has refused structured output, and taken the same request without it."""
        # The library would otherwise send $OPENAI_API_KEY and the like to whichever server this is.
        ambient = [line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")]
        names = ("OpenAI-Organization", "OpenAI-Project", *(one for one in ambient if one.lower() != "authorization"))
        headers: Any = dict.fromkeys(names, openai.Omit()) | {"Authorization": f"Bearer {self._key or 'none'}"}
        self._client = openai.AsyncOpenAI(
            base_url=settings.url,
            api_key=self._key or "none",
            default_headers=headers,
            max_retries=0,
            timeout=None,
            http_client=openai.DefaultAsyncHttpxClient(trust_env=not is_loopback(settings.url), follow_redirects=False),
        )
        self._completions = self._client.chat.completions  # loads its module, which the first answer must not wait for

    async def complete(self, question: Question) -> Completion:
        try:
            return await self._post(question, self.is_structured)
        except Failure as failure:
            if not (self.is_structured and failure.is_refusal):
                raise
        completion = await self._post(question, False)
        self.is_structured = False
        return completion

    async def close(self) -> None:
        await self._client.close()

    async def _post(self, question: Question, is_structured: bool) -> Completion:
        request: dict[str, Any] = {"model": self._settings.model, "messages": question.messages}
        request |= {"response_format": _STRUCTURED} if is_structured else {}
        # If this process is instrumented, the call must not become a run that is itself watched and read.
        untraced = context.attach(context.set_value(context._SUPPRESS_INSTRUMENTATION_KEY, True))
        try:
            reply = await self._completions.create(**request, extra_body=self._settings.options)
            content, usage = reply.choices[0].message.content or "", reply.usage
            if not isinstance(content, str):
                content = "".join(part.get("text", "") for part in content)
            prompt, completion = (_count(usage, side) for side in ("prompt_tokens", "completion_tokens"))
            return Completion(
                content, Tokens(prompt=prompt or question.tokens, completion=completion or selection.tokens(content))
            )
        except openai.APIStatusError as error:
            raise self._failure(error) from None
        except openai.APIError as error:
            raise Failure(f"it cannot be reached: {error.__cause__ or error}") from None
        except (AttributeError, LookupError, TypeError, ValueError, RecursionError):
            raise Failure("its reply is no chat completion; does the URL end in /v1?") from None
        finally:
            context.detach(untraced)

    def _failure(self, error: openai.APIStatusError) -> Failure:
        said = str(error.body.get("message", "") if isinstance(error.body, dict) else "")
        said = masking.masked(said.replace(self._key, "…") if self._key else said)[:200]
        wait = _seconds(error.response.headers.get("retry-after", ""))
        return Failure(
            f"it answered {error.status_code}{': ' * bool(said)}{said}",
            retry_after=1 if wait is None and error.status_code == 429 else wait,
            is_refusal=error.status_code in _REFUSED,
        )


def _count(usage: object, name: str) -> int:
    """0 where the server gives no count that can be believed."""
    count = getattr(usage, name, 0)
    return count if isinstance(count, int) and 0 < count < 2**31 else 0


def _seconds(retry_after: str) -> float | None:
    """The header has seconds or a date."""
    with suppress(ValueError):
        return float(retry_after)
    with suppress(ValueError):
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    return None
