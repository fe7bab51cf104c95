"""A chat-completions loop, traced by MLflow's decorator and its OpenAI autologging."""

import os

import mlflow
import story
from mlflow.entities import SpanType
from openai import OpenAI

# The general endpoint also turns on metrics, whose failure in mlflow-tracing loses every span.
os.environ["OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"] = os.environ.pop("OTEL_EXPORTER_OTLP_ENDPOINT") + "/v1/traces"
os.environ["OTEL_EXPORTER_OTLP_TRACES_PROTOCOL"] = "http/protobuf"
mlflow.openai.autolog()
count_pods = mlflow.trace(span_type=SpanType.TOOL)(story.count_pods)


@mlflow.trace(span_type=SpanType.AGENT)
def ops(question):
    return story.chat_loop(OpenAI(), question, tool=count_pods)


print(ops(story.QUESTION))
