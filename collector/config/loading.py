"""Reads the file, fills in environment variables, and resolves the pipeline's ids to checked settings."""

from __future__ import annotations

import inspect
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError, validate_call

from collector.config import sections
from groundwire.plugin import Processor
from processors.profiles import Rules, Strict, UnknownProfile, unknown
from processors.rules import quieting, registry

PACKAGED = Path(__file__).parents[1] / "otel-config.yaml"
PLUGIN_GROUP = "groundwire.processors"
BUILT_IN = ("session", "openinference", "vercel", "gen_ai", "traceloop", "langsmith", "langfuse", "mlflow")
"""Those that run when a pipeline lists none. `prompts` stores personal data, so a config must name it."""

_RECEIVERS = {"otlp": sections.OtlpReceiver}
_EXPORTERS: dict[str, type[sections.Exporter]] = {
    "otlp_http": sections.HttpExporter,
    "otlphttp": sections.HttpExporter,
    "otlp_grpc": sections.GrpcExporter,
    "otlp": sections.GrpcExporter,
    "phoenix_annotations": sections.AnnotationExporter,
    "review_webhook": sections.WebhookExporter,
}
_EXTENSIONS: dict[str, type[Strict]] = {
    "store": sections.Store,
    "bearertokenauth": sections.Auth,
    "reconcile": Rules,
    "watch": sections.Watch,
    "reader": sections.Reader,
    "plans": sections.Plans,
    "gateway": sections.Gateway,
}
_VARIABLE = re.compile(r"\$\$|\$\{(?:env:)?(\w+)(?::-([^}]*))?\}")

Section = TypeVar("Section", bound=Strict)


class ConfigError(Exception):
    """The message names the key and what is wrong with it, and never holds a secret."""


@dataclass(frozen=True)
class Config:
    grpc: list[sections.Listener]
    http: list[sections.Listener]
    processors: dict[str, Processor]
    exporters: dict[str, sections.Exporter]
    relays: dict[str, dict[str, sections.Exporter]]
    """The exporters of logs and of metrics."""
    store: sections.Store
    token: str
    allow_anonymous: bool
    keeps_prompts: bool
    rules: Rules
    gateway: sections.Gateway
    watch: sections.Watch | None
    reader: sections.Reader | None
    plans: sections.Plans | None
    logs: sections.Logs


def load(path: Path | None = None, env: Mapping[str, str] = os.environ) -> Config:
    path = path or PACKAGED
    try:
        return _resolve(_expand(read_yaml(path), env, ""))
    except ConfigError as error:
        raise ConfigError(f"{path}: {error}") from None


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), _Loader)
    except OSError as error:
        raise ConfigError(error.strerror) from None
    except yaml.MarkedYAMLError as error:  # its own text quotes the line, which may hold a token
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ConfigError(f"line {line}: {error.problem}") from None
    except (yaml.YAMLError, RecursionError) as error:
        raise ConfigError(f"not YAML in UTF-8: {error}") from None
    except ValueError as error:
        raise ConfigError(f"an impossible date or number: {error}") from None


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """PyYAML would let the second of two equal keys win in silence."""
        keys = [key.value for key, _ in node.value]
        for i, (key, _) in enumerate(node.value):
            if key.value in keys[:i]:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value!r} appears twice", problem_mark=key.start_mark)
        return super().construct_mapping(node, deep)


def _expand(value: Any, env: Mapping[str, str], where: str) -> Any:
    """Variables are filled in after parsing, so their values stay text."""

    def fill(match: re.Match[str]) -> str:
        name, default = match.groups()
        if name is None:
            return "$"
        if name not in env and default is None:
            raise ConfigError(f"{where}: {name} is not set; set it, or give a default as ${{env:{name}:-default}}")
        return env.get(name) or default or ""

    if isinstance(value, dict):
        return {key: _expand(item, env, f"{where}.{key}".lstrip(".")) for key, item in value.items()}
    if isinstance(value, list):
        return [_expand(item, env, where) for item in value]
    return _VARIABLE.sub(fill, value) if isinstance(value, str) else value


def _resolve(document: Any) -> Config:
    with located(""):
        file = sections.File.model_validate(document)
    pipelines = {
        name.partition("/")[0]: (f"service.pipelines.{name}", one) for name, one in file.service.pipelines.items()
    }
    if len(pipelines) < len(file.service.pipelines) or not {"traces"} <= pipelines.keys() <= {
        "traces",
        "logs",
        "metrics",
    }:
        raise ConfigError(
            "service.pipelines: there must be exactly one named traces, and at most one of logs and of metrics"
        )
    where, pipeline = pipelines.pop("traces")

    receivers = _chosen(f"{where}.receivers", pipeline.receivers, _components("receivers", file.receivers, _RECEIVERS))
    protocols = [receiver.protocols for receiver in receivers.values()]
    if not any(p.http for p in protocols):
        raise ConfigError("receivers: one must have the http protocol, which also serves the API")

    extensions = _components("extensions", file.extensions, _EXTENSIONS)
    if file.service.extensions is not None:
        listed = _chosen("service.extensions", file.service.extensions, extensions)
        for missing in extensions.keys() - listed.keys():  # a token that is silently off is worse than an error
            raise ConfigError(f"service.extensions: {missing!r} is configured but not listed; list it or remove it")

    def extension(kind: type[Section]) -> Section:
        found = [settings for settings in extensions.values() if isinstance(settings, kind)]
        if len(found) > 1:
            raise ConfigError("extensions: there may be only one of each type")
        return found[0] if found else kind()

    rules = extension(Rules)
    if rules.checks:  # otherwise there is nothing to get wrong, and no need to load them yet
        try:
            registry.table(rules.checks)
        except ValueError as error:
            raise ConfigError(f"extensions.reconcile.checks: {error}") from None
    for place, ids in ({"": rules.rules} | {f"profiles.{n}.": one.rules for n, one in rules.profiles.items()}).items():
        try:
            quieting.check_ids(ids, rules.checks)
        except UnknownProfile as error:
            raise ConfigError(f"extensions.reconcile.{place}{error}") from None

    defined = dict.fromkeys(BUILT_IN if pipeline.processors is None else ()) | file.processors
    processors = {id: _processor(id, settings or {}) for id, settings in defined.items()}
    if pipeline.processors is not None:
        processors = _chosen(f"{where}.processors", pipeline.processors, processors)
    kinds = [id.partition("/")[0] for id in processors]
    if "withhold" in kinds and "prompts" in kinds[kinds.index("withhold") :]:
        raise ConfigError(f"{where}.processors: list withhold after prompts, or prompts would store what it withholds")
    named = {id.partition("/")[0] for id in extensions}
    destinations = _components("exporters", file.exporters, _EXPORTERS)
    exporters = _chosen(f"{where}.exporters", pipeline.exporters, destinations)
    return Config(
        grpc=[p.grpc for p in protocols if p.grpc],
        http=[p.http for p in protocols if p.http],
        processors=processors,
        exporters={id: settings for id, settings in exporters.items() if settings.endpoint},
        relays={signal: _relays(*pipelines[signal], destinations) for signal in pipelines},
        store=extension(sections.Store),
        token=extension(sections.Auth).token.get_secret_value().strip(),
        allow_anonymous=extension(sections.Auth).allow_anonymous,
        keeps_prompts=any(
            TypeAdapter(bool).validate_python((defined[id] or {}).get("keep", True))
            for id in processors
            if id.partition("/")[0] == "prompts"
        ),
        rules=rules,
        gateway=extension(sections.Gateway),
        plans=extension(sections.Plans) if "plans" in named else None,
        watch=extension(sections.Watch) if "watch" in named else None,
        reader=reader if (reader := extension(sections.Reader)).url else None,
        logs=file.service.telemetry.logs,
    )


def _relays(where: str, pipeline: sections.Pipeline, defined: dict[str, Any]) -> dict[str, sections.Exporter]:
    chosen = _chosen(f"{where}.exporters", pipeline.exporters, defined)
    if pipeline.processors or not all(
        isinstance(e, sections.HttpExporter | sections.GrpcExporter) for e in chosen.values()
    ):
        raise ConfigError(f"{where}: it is forwarded as it came, so it takes no processors and only OTLP exporters")
    return {id: settings for id, settings in chosen.items() if settings.endpoint}


def _components(section: str, defined: dict[str, Any], types: Mapping[str, type[Section]]) -> dict[str, Section]:
    checked = {}
    for id, settings in defined.items():
        if (kind := id.partition("/")[0]) not in types:
            raise ConfigError(f"{section}: {unknown('type', kind, types)}")
        with located(f"{section}.{id}"):
            checked[id] = types[kind].model_validate(settings)
    return checked


def _processor(id: str, settings: dict[str, Any]) -> Processor:
    plugins = entry_points(group=PLUGIN_GROUP)
    if (kind := id.partition("/")[0]) not in plugins.names:
        raise ConfigError(f"processors: {unknown('type', kind, plugins.names)}")
    try:
        factory = plugins[kind].load()
        parameters = inspect.signature(factory).parameters
        if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values()):
            for key in sorted(settings.keys() - parameters.keys()):
                raise ConfigError(f"processors.{id}: {unknown('key', key, parameters)}")
        with located(f"processors.{id}"):
            made: Processor = (validate_call(factory) if inspect.isfunction(factory) else factory)(**settings)
    except ConfigError:
        raise
    except Exception as error:
        raise ConfigError(f"processors.{id}: {type(error).__name__}: {error}") from error
    return made


def _chosen(where: str, ids: Iterable[str], defined: dict[str, Any]) -> dict[str, Any]:
    for id in ids:
        if id not in defined:
            raise ConfigError(f"{where}: {unknown('id', id, defined)}")
    return {id: defined[id] for id in ids}


@contextmanager
def located(where: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise ConfigError(explain(error.errors(), where)) from None


def explain(errors: Iterable[Mapping[str, Any]], where: str = "") -> str:
    """Pydantic's errors as `key.path: what is wrong`."""
    lines = []
    for error in errors:
        path = ".".join(str(step) for step in (where, *error["loc"]) if step != "")
        message = "must be a mapping of keys to values" if error["type"] == "model_type" else error["msg"]
        lines.append(f"{path}: {message.removeprefix('Value error, ')}".removeprefix(": "))
    return "; ".join(lines[:10])
