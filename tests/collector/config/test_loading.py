import socket

import pytest

from collector.config import ConfigError, load
from collector.config.loading import PACKAGED
from support.servers import cli_process, free_port


def loaded(tmp_path, old, new, **env):
    assert old in PACKAGED.read_text()
    (path := tmp_path / "config.yaml").write_text(PACKAGED.read_text().replace(old, new, 1))
    return load(path, env)


def test_defaults_are_loopback_and_open():
    config = load(env={})
    assert [str(listener.endpoint) for listener in (*config.grpc, *config.http)] == ["127.0.0.1:4317", "127.0.0.1:4318"]
    assert (config.token, config.store.retention, config.store.hold) == ("", 7 * 86_400, 10)
    assert config.exporters["otlp_http/phoenix"].set_headers == {}


def test_a_variables_value_stays_text():
    config = load(env={"GROUNDWIRE_TOKEN": "a: {b} #c ${env:X}", "PHOENIX_API_KEY": "k\n"})
    assert (config.token, config.exporters["otlp_http/phoenix"].set_headers) == (
        "a: {b} #c ${env:X}",
        {"authorization": "Bearer k"},
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("retention:", "retension:", "extensions.store: unknown key 'retension'; did you mean 'retention'?"),
        ("exporters:\n", "exporter:\n", "unknown key 'exporter'; did you mean 'exporters'?"),
        ("otlp_http/phoenix:", "otlp_htp/phoenix:", "exporters: unknown type 'otlp_htp'; did you mean 'otlp_http'?"),
        ("  session:", "  session: {heder: x}", "processors.session: unknown key 'heder'; did you mean 'header'?"),
        ("  session:", "  session: {header: [1]}", "processors.session.header: Input should be a valid string"),
        ("[session,", "[sesion,", "unknown id 'sesion'; did you mean 'session'?"),
        ("hold: 10s", "hold: 10", "extensions.store.hold: 10 is not a duration"),
        ("hold: 10s", "hold: 10s\n    hold: 1s", "the key 'hold' appears twice"),
        ("store, bearertokenauth,", "store,", "'bearertokenauth' is configured but not listed"),
        ("profiles: {}", "profiles: {p: {items: 'nodes['}}", "is not a JSONPath"),
        ("${env:REDIS_URL:-}", "${env:REDIS}", "extensions.store.redis_url: REDIS is not set"),
        ("  otlp:", "\totlp:", "line 4"),
    ],
)
def test_a_mistake_names_its_key(tmp_path, old, new, message):
    with pytest.raises(ConfigError) as caught:
        loaded(tmp_path, old, new)
    assert message in str(caught.value)


@pytest.mark.parametrize("env", [{"REDIS_URL": "redis://u:hunter2/x@host"}, {"PHOENIX_API_KEY": "hunter2\nx: y"}])
def test_an_error_never_shows_a_secret(env):
    with pytest.raises(ConfigError) as caught:
        load(env=env)
    assert "hunter2" not in str(caught.value)


@pytest.mark.slow
@pytest.mark.parametrize("variable", ["GROUNDWIRE_GRPC", "GROUNDWIRE_HTTP"])
def test_a_taken_port_is_a_clear_error(variable, tmp_path):
    env = {name: f"127.0.0.1:{free_port()}" for name in ("GROUNDWIRE_GRPC", "GROUNDWIRE_HTTP")}
    with socket.create_server(("127.0.0.1", int(env[variable].split(":")[1])), reuse_port=True):
        ended = cli_process("serve", env=env | {"GROUNDWIRE_DATA": str(tmp_path)})
    assert ended.returncode == 2
    assert f"{env[variable]} is already in use" in ended.stderr and variable in ended.stderr
