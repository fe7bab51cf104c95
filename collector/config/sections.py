"""The settings of each kind of component."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    ByteSize,
    Field,
    FilePath,
    JsonValue,
    SecretStr,
    field_validator,
    model_validator,
)

from processors.gateway.workflow import Workflow
from processors.profiles import Names, Strict

MIB = 1 << 20
MAX_WINDOW = 31 * 86_400
_REDIS_SCHEMES = ("redis", "rediss", "unix", "redis+sentinel", "rediss+sentinel")
_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86_400}
_DURATION = re.compile(r"(\d+(?:\.\d+)?) ?(ms|s|m|h|d)")


def seconds(value: Any) -> float:
    text = str(value).strip().lower()
    if text != "0" and (not text or _DURATION.sub("", text).strip()):
        raise ValueError(f"{value!r} is not a duration; write it with a unit, like 500ms, 10s, 1h30m or 7d")
    return sum(float(amount) * _SECONDS[unit] for amount, unit in _DURATION.findall(text))


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def _address(value: Any) -> Address:
    match = re.fullmatch(r"\[?([\w.:-]*?)\]?:(\d{1,5})", str(value).strip())
    if not match or not 0 < int(match[2]) < 65_536:
        raise ValueError(f"{value!r} is not host:port, like 127.0.0.1:4317")
    return Address(match[1] or "0.0.0.0", int(match[2]))


def _http_url(value: str) -> str:
    parts = urlsplit(value := value.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("must be a URL that begins with http:// or https://")
    return value.rstrip("/")


def _window(text: str) -> str:
    if not 0 < seconds(text) <= MAX_WINDOW:
        raise ValueError("must be more than 0 and at most 31d")
    return text


Window = Annotated[str, AfterValidator(_window)]
Duration = Annotated[float, BeforeValidator(seconds)]
Period = Annotated[Duration, Field(gt=0)]
Size = Annotated[ByteSize, Field(gt=0)]
HttpUrl = Annotated[str, AfterValidator(_http_url)]
OptionalUrl = Annotated[str, AfterValidator(lambda url: "" if url.strip().lower() == "none" else _http_url(url))]
"""`none` switches an exporter off."""


class KeyPair(Strict):
    cert_file: FilePath | None = None
    key_file: FilePath | None = None

    @model_validator(mode="after")
    def _both_or_neither(self) -> Self:
        if (self.cert_file is None) != (self.key_file is None):
            raise ValueError("cert_file and key_file go together")
        return self


class ServerTls(KeyPair):
    cert_file: FilePath
    key_file: FilePath
    client_ca_file: FilePath | None = None


class ClientTls(KeyPair):
    ca_file: FilePath | None = None
    insecure: bool = False
    """For gRPC: no TLS at all."""


class Listener(Strict):
    endpoint: Annotated[Address, BeforeValidator(_address)]
    tls: ServerTls | None = None
    hosts: Annotated[Names, AfterValidator(lambda names: tuple(" ".join(names).lower().replace(",", " ").split()))] = ()
    """Names besides local ones by which the API may be reached while it has no token."""


class Protocols(Strict):
    grpc: Listener | None = None
    http: Listener | None = None

    @model_validator(mode="before")
    @classmethod
    def _default_ports(cls, value: Any) -> Any:
        """As in the Collector, naming a protocol switches it on."""
        for name, port in (("grpc", 4317), ("http", 4318)):
            if isinstance(value, dict) and name in value and isinstance(value[name] or {}, dict):
                value = value | {name: {"endpoint": f"127.0.0.1:{port}"} | (value[name] or {})}
        return value


class OtlpReceiver(Strict):
    protocols: Protocols


class Retry(Strict):
    initial_interval: Period = 0.25
    max_interval: Period = 5


class Queue(Strict):
    max_size: Size = ByteSize(1024 * MIB)
    max_dead_letters: Size = ByteSize(256 * MIB)
    """Past this the queue counts as full, since no dead letter is ever thrown away."""
    when_full: Literal["overflow", "refuse", "reject"] = "overflow"
    """`refuse` has the sender keep its spans and retry. Otherwise they wait in the data folder: nothing is rejected."""
    batch_size: Size = ByteSize(3 * MIB)
    """Under the 4 MiB that a gRPC server takes by default."""
    flush_timeout: Duration = 0.1
    """How long a small request waits for others to be merged with."""


class Exporter(Strict):
    headers: dict[Annotated[str, Field(pattern=r"^[\w-]+$")], SecretStr] = {}
    tls: ClientTls = ClientTls()
    compression: Literal["none", "gzip"] = "none"
    timeout: Period = 30
    retry_on_failure: Retry = Retry()
    sending_queue: Queue = Queue()
    public_url: Annotated[str, AfterValidator(lambda url: url and _http_url(url))] = ""
    """Where a browser finds this destination, if not at its endpoint."""

    @field_validator("headers")
    @classmethod
    def _one_line(cls, headers: dict[str, SecretStr]) -> dict[str, SecretStr]:
        for name, secret in headers.items():
            if not ((value := secret.get_secret_value().strip()).isascii() and value.isprintable()):
                raise ValueError(f"the value of {name} must be one line of ASCII")
        return headers

    @property
    def set_headers(self) -> dict[str, str]:
        """Without those whose environment variable is unset."""
        values = {name.lower(): secret.get_secret_value().strip() for name, secret in self.headers.items()}
        return {name: value for name, value in values.items() if value not in ("", "Bearer")}


class HttpExporter(Exporter):
    endpoint: OptionalUrl
    traces_endpoint: HttpUrl | None = None


class GrpcExporter(Exporter):
    endpoint: str = Field(min_length=1)


class AnnotationExporter(Exporter):
    endpoint: OptionalUrl


class WebhookExporter(Exporter):
    endpoint: Annotated[str, AfterValidator(lambda url: _http_url(url) and url.strip() if url else "")] = ""
    """Empty: switched off."""


class Breakers(Strict):
    failures: int = Field(default=5, ge=1)
    cooldown: Period = 30


class Gateway(Strict):
    workflows: dict[str, Workflow] = {}
    breakers: Breakers = Breakers()


def redis_nodes(url: str) -> list[str]:
    """One URL for each of the hosts that it lists with commas."""
    parts = urlsplit(url)
    user, at, hosts = parts.netloc.rpartition("@")
    return [url.replace(parts.netloc, f"{user}{at}{host}", 1) for host in hosts.split(",")]


class Store(Strict):
    redis_url: SecretStr = SecretStr("")
    directory: str = ""
    fsync: Literal["always", "everysec"] = "always"
    retention: Period = 7 * 86_400
    hold: Duration = 10
    agent_wait: Duration = 600
    """How long a trace must be silent before stats count its spans with no known agent."""
    max_evidence: Size = ByteSize(256 * MIB)

    @field_validator("redis_url")
    @classmethod
    def _redis_scheme(cls, url: SecretStr) -> SecretStr:
        text = url.get_secret_value().strip()
        try:
            for parts in map(urlsplit, redis_nodes(text) if text else ()):
                is_nameless = parts.scheme.endswith("+sentinel") and not re.fullmatch(r"/[^/]+(?:/\d+)?/?", parts.path)
                if parts.scheme not in _REDIS_SCHEMES or parts.port == 0 or is_nameless:
                    raise ValueError
        except ValueError:  # its own message would quote a part of the password
            forms = "redis://host:port, rediss://host:port, redis+sentinel://host:port/name or unix://path"
            raise ValueError(f"must be {forms}, percent-encoded") from None
        return SecretStr(url.get_secret_value().strip())

    @property
    def folder(self) -> Path:
        return (Path(self.directory).expanduser() if self.directory else user_data_path("groundwire")).absolute()


class Watch(Strict):
    sample: float = Field(default=1, ge=0, le=1)
    """The share of runs that are checked."""
    after: Duration = 10
    """How long a trace must be silent. SDKs hold spans for five seconds, and a pipeline may still call reconcile."""
    cpu: float = Field(default=0.5, gt=0, le=1)
    """The share of one core that a replica fills up with watching."""
    max_lag: Period = 3600
    """A run that has waited longer is skipped."""


class ReaderWatch(Strict):
    sample: float = Field(default=1, ge=0, le=1)
    """The share of watched runs that are read."""
    tokens_per_hour: int = Field(default=1_000_000, ge=0)
    """Over all replicas."""
    timeout: Period = 60


class Reader(Strict):
    url: Annotated[
        str, AfterValidator(lambda url: url.strip() and _http_url(url).removesuffix("/chat/completions"))
    ] = ""
    """Empty: switched off."""
    model: Annotated[str, AfterValidator(str.strip)] = ""
    key: SecretStr = SecretStr("")
    options: dict[str, JsonValue] = {}
    """Further members of each request, such as `reasoning_effort`."""
    max_tokens: int = Field(default=24_000, ge=2_000)
    """Of one request. Evidence beyond it is chosen by the answer's claims."""
    timeout: Period = 15
    """For a pipeline's call, and so well inside the client's 30 seconds."""
    concurrency: int = Field(default=8, ge=1)
    breaker: Breakers = Breakers()
    watch: ReaderWatch = ReaderWatch()

    @field_validator("key")
    @classmethod
    def _one_line(cls, key: SecretStr) -> SecretStr:
        if not ((value := key.get_secret_value().strip()).isascii() and value.isprintable()):
            raise ValueError("must be one line of ASCII")
        return SecretStr(value)

    @model_validator(mode="after")
    def _names_a_model(self) -> Self:
        if self.url and not self.model:
            raise ValueError("it has a url but no model; set GROUNDWIRE_READER_MODEL")
        return self


class Auth(Strict):
    token: SecretStr = SecretStr("")
    allow_anonymous: bool = False
    """Listening beyond loopback with no token is meant."""


class Plans(Strict):
    model: str = Field(default="Xenova/all-MiniLM-L6-v2", min_length=1)
    """A model on the Hugging Face hub, or a folder."""
    threshold: float = Field(default=0.5, gt=0, le=1)
    """Chosen for the default model by benchmarks/plans.py."""


class Pipeline(Strict):
    receivers: Names
    processors: Names | None = None
    """Left out: all the built-in ones."""
    exporters: Names = ()


class Logs(Strict):
    level: Annotated[Literal["debug", "info", "warn", "error"], BeforeValidator(lambda v: str(v).lower())] = "info"
    encoding: Literal["console", "json"] = "console"


class Telemetry(Strict):
    logs: Logs = Logs()


class Service(Strict):
    extensions: Names | None = None
    pipelines: dict[str, Pipeline]
    telemetry: Telemetry = Telemetry()


class File(Strict):
    receivers: dict[str, Any]
    processors: dict[str, dict[str, Any] | None] = {}
    exporters: dict[str, Any] = {}
    extensions: dict[str, Any] = {}
    service: Service
