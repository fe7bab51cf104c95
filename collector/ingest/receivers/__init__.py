"""OTLP over gRPC and HTTP: https://opentelemetry.io/docs/specs/otlp/

Senders retry only UNAVAILABLE and 503, so whatever is not the request's own fault must be answered with those.
"""

from __future__ import annotations

import logging
from typing import NamedTuple

from grpc import StatusCode
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceResponse

from collector.errors import TooLarge
from collector.ingest.intake import Busy
from collector.otlp import Malformed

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
    if isinstance(error, Busy):
        return Refusal(503, StatusCode.UNAVAILABLE, str(error))
    log.error("A request failed, and its sender was asked to try again.", exc_info=error)
    return Refusal(503, StatusCode.UNAVAILABLE, "internal error")


def acknowledgement(invalid: int) -> ExportTraceServiceResponse:
    response = ExportTraceServiceResponse()
    if invalid:
        response.partial_success.rejected_spans = invalid
        response.partial_success.error_message = "a span needs a 16-byte trace id and an 8-byte span id, not all zeros"
    return response
