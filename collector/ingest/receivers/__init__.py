"""OTLP over gRPC and HTTP: https://opentelemetry.io/docs/specs/otlp/

Senders retry only UNAVAILABLE and 503, so whatever is not the request's own fault must be answered with those.
"""

from __future__ import annotations

import logging
from typing import NamedTuple

from google.protobuf.message import Message
from grpc import StatusCode

from collector.errors import Overloaded, TooLarge
from collector.ingest.intake import Busy, Rejected
from collector.otlp import Malformed
from collector.otlp.signals import Signal

log = logging.getLogger(__name__)


class Refusal(NamedTuple):
    http: int
    grpc: StatusCode
    message: str


def refusal(error: Exception) -> Refusal:
    if isinstance(error, Malformed):
        return Refusal(400, StatusCode.INVALID_ARGUMENT, str(error))
    if isinstance(error, TooLarge):
        return Refusal(413, StatusCode.RESOURCE_EXHAUSTED, str(error))
    if isinstance(error, Busy | Overloaded):
        return Refusal(503, StatusCode.UNAVAILABLE, str(error))
    log.error("A request failed, and its sender was asked to try again.", exc_info=error)
    return Refusal(503, StatusCode.UNAVAILABLE, "internal error")


def acknowledgement(signal: Signal, rejected: Rejected) -> Message:
    response: Message = signal.response(
        partial_success={signal.rejected: rejected.items, "error_message": rejected.reason} if rejected.items else None
    )
    return response
