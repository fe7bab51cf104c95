"""The token, TLS, and what reaches the log."""

import asyncio
import json
import re
import ssl
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import grpc
import httpx
import pytest
import trustme
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from collector import api, otlp, server
from collector.config import load
from collector.errors import StartupError
from collector.otlp.signals import TRACES
from support.servers import eventually, free_port
from support.spans import GRAPH, span, tool

TOKEN = "t0ken-of-the-sidecar"
OPEN = {"/healthz", "/readyz"}


@pytest.fixture(scope="module")
def guarded(start_for_module):
    return start_for_module.sidecar(GROUNDWIRE_TOKEN=TOKEN)


def doors():
    """Every method and path, with the routes that the schema leaves out."""
    app = api.routes()
    found = {(method.upper(), path) for path, methods in app.openapi()["paths"].items() for method in methods}
    found |= {(method, route.path) for route in app.routes for method in getattr(route, "methods", None) or ()}
    return [(method, re.sub(r"\{.*?\}", "x", path)) for method, path in sorted(found | {("POST", "/v1/traces")})]


@pytest.mark.parametrize("offered", ["", "Bearer", "Bearer wrong", f"Bearer {TOKEN}x", f"Basic {TOKEN}", TOKEN])
def test_every_route_but_the_health_checks_needs_the_token(guarded, offered):
    headers = {"authorization": offered} if offered else {}
    statuses = {door: guarded.http.request(*door, headers=headers).status_code for door in doors()}
    assert {("POST", "/v1/reconcile"), ("GET", "/metrics"), ("GET", "/openapi.json")} <= statuses.keys()
    assert statuses == {door: 200 if door[1] in OPEN else 401 for door in statuses}


def test_the_token_opens_every_route(guarded):
    headers = {"authorization": f"Bearer {TOKEN}"}
    assert [door for door in doors() if guarded.http.request(*door, headers=headers).status_code in (401, 403)] == []


def test_grpc_needs_the_token_but_its_health_check_does_not(guarded):
    stranger, friend = span(), span()
    for metadata in ([], [("authorization", "Bearer wrong")]):
        with pytest.raises(grpc.RpcError) as caught:
            guarded.send_grpc(stranger, metadata=metadata)
        assert caught.value.code() is grpc.StatusCode.UNAUTHENTICATED
    guarded.send_grpc(friend, metadata=[("authorization", f"Bearer {TOKEN}")])
    eventually(lambda: guarded.sink.has(friend))
    assert not guarded.sink.has(stranger)
    with grpc.insecure_channel(guarded.grpc, [("grpc.enable_http_proxy", 0)]) as channel:
        assert HealthStub(channel).Check(HealthCheckRequest()).status == HealthCheckResponse.SERVING


@pytest.fixture(scope="module")
def pki(tmp_path_factory):
    """A private CA, and one certificate that serves for servers and clients."""
    folder, ca = tmp_path_factory.mktemp("pki"), trustme.CA()
    leaf = ca.issue_cert("127.0.0.1")
    blobs = {"ca": ca.cert_pem, "cert": leaf.cert_chain_pems[0], "key": leaf.private_key_pem}
    for name, blob in blobs.items():
        blob.write_to_path(folder / name)

    def context(purpose=ssl.Purpose.SERVER_AUTH, certified=True):
        made = ssl.create_default_context(purpose, cafile=folder / "ca")
        made.verify_mode = ssl.CERT_REQUIRED
        if certified:
            leaf.configure_cert(made)
        return made

    return SimpleNamespace(
        **{name: blob.bytes() for name, blob in blobs.items()},
        ca_file=str(folder / "ca"),
        pair={"cert_file": str(folder / "cert"), "key_file": str(folder / "key")},
        context=context,
    )


@pytest.mark.parametrize("mutual", [False, True], ids=["server certificate", "client certificates"])
def test_tls_in(start, pki, mutual):
    listener = {"tls": pki.pair | ({"client_ca_file": pki.ca_file} if mutual else {})}
    config = {"receivers": {"otlp": {"protocols": {"grpc": listener, "http": listener}}}}
    sidecar = start.sidecar(config, client={"verify": pki.context(certified=mutual)})
    sidecar.send(by_http := span())
    own = (pki.key, pki.cert) if mutual else ()
    sidecar.send_grpc(by_grpc := span(), credentials=grpc.ssl_channel_credentials(pki.ca, *own))
    eventually(lambda: sidecar.sink.has(by_http, by_grpc))

    # One step weaker is turned away: no certificate where one is required, else no TLS.
    with pytest.raises(grpc.RpcError):
        sidecar.send_grpc(span(), credentials=grpc.ssl_channel_credentials(pki.ca) if mutual else None)
    url = sidecar.url if mutual else sidecar.url.replace("https", "http")
    with pytest.raises(httpx.TransportError):
        httpx.get(f"{url}/healthz", verify=pki.context(certified=False), trust_env=False)


def test_tls_out_and_to_redis(start, pki):
    taken, address = set(), f"127.0.0.1:{free_port()}"

    def export(body, _):
        taken.update(one.span_id for one in otlp.spans(otlp.Request.FromString(body)))
        return b""

    _, service, method = TRACES.method.split("/")
    handler = grpc.method_handlers_generic_handler(service, {method: grpc.unary_unary_rpc_method_handler(export)})
    server = grpc.server(ThreadPoolExecutor(1), [handler])
    server.add_secure_port(address, grpc.ssl_server_credentials([(pki.key, pki.cert)], pki.ca, True))

    port, files = free_port(), pki.pair
    redis = start.redis(
        *("--tls-port", port, "--tls-ca-cert-file", pki.ca_file),
        *("--tls-cert-file", files["cert_file"], "--tls-key-file", files["key_file"]),
    )
    query = f"ssl_ca_certs={pki.ca_file}&ssl_certfile={files['cert_file']}&ssl_keyfile={files['key_file']}"
    trusted, unknown = (start.sink(tls=pki.context(ssl.Purpose.CLIENT_AUTH)) for _ in range(2))
    tls = files | {"ca_file": pki.ca_file}
    exporters = {
        "otlp_http/phoenix": {"tls": tls},
        "otlp_http/unknown": {"endpoint": unknown.url, "tls": files},
        "otlp_grpc": {"endpoint": address, "tls": tls},
    }
    config = {"exporters": exporters, "service": {"pipelines": {"traces": {"exporters": list(exporters)}}}}
    server.start()
    try:
        sidecar = start.process(config, trusted, REDIS_URL=f"rediss://127.0.0.1:{port}?{query}")
        sidecar.send(sent := span())
        eventually(lambda: trusted.has(sent) and sent.span_id in taken and "CERTIFICATE_VERIFY_FAILED" in sidecar.log)
    finally:
        server.stop(0)
    assert not unknown.spans
    assert redis.client.keys(f"*:trace:{sent.trace_id.hex()}")

    wary = start.sidecar(REDIS_URL=f"rediss://127.0.0.1:{port}?{query.partition('&')[2]}")
    reply = wary.post_spans(span())
    assert (reply.status_code, b"CERTIFICATE_VERIFY_FAILED" in reply.content) == (503, True)


def test_json_logs_hold_no_secret(start, session):
    redis = start.redis("--user", "groundwire", "on", ">secret-redis", "~*", "+@all")
    sink = start.sink()
    sidecar = start.process(
        {"service": {"telemetry": {"logs": {"level": "debug", "encoding": "json"}}}},
        sink,
        client={"headers": {"authorization": "Bearer secret-token"}},
        REDIS_URL=redis.url.replace("//", "//groundwire:secret-redis@"),
        PHOENIX_URL=sink.url.replace("//", "//me:secret-url@"),
        PHOENIX_API_KEY="secret-key",
        GROUNDWIRE_TOKEN="secret-token",
    )
    sink.answer = lambda *_: 401
    sidecar.send(tool(result="secret-output", session=session))
    sidecar.reconcile(session, GRAPH)
    assert sidecar.post_spans(span(), headers={"authorization": "Bearer secret-guess"}).status_code == 401
    eventually(lambda: "check the API key" in sidecar.log)
    sink.answer = lambda *_: 400
    eventually(lambda: "dead_letter" in sidecar.log)
    redis.stop()
    refusal = sidecar.post_spans(tool(result="secret-output"))
    assert sidecar.stop(15) == 0

    assert "secret-" not in sidecar.log + refusal.text
    lines = [json.loads(line) for line in sidecar.log.splitlines()]
    assert all({"time", "level", "logger", "message"} <= line.keys() for line in lines)
    assert {line.get("subject") for line in lines if line.get("event") == "outage"} == {"Redis", sink.url}


def test_a_destinations_words_forge_no_line_and_leak_no_key(start):
    def export(_, context):
        key = dict(context.invocation_metadata())["authorization"].split()[1]
        context.abort(grpc.StatusCode.INVALID_ARGUMENT, f"no\nforged \x1b[2J line about {key}")

    _, service, method = TRACES.method.split("/")
    handler = grpc.method_handlers_generic_handler(service, {method: grpc.unary_unary_rpc_method_handler(export)})
    server, address = grpc.server(ThreadPoolExecutor(1), [handler]), f"127.0.0.1:{free_port()}"
    server.add_insecure_port(address)
    exporters = {"otlp_grpc": {"endpoint": f"http://{address}", "headers": {"authorization": "Bearer secret-key"}}}
    server.start()
    try:
        sidecar = start.process(
            {"exporters": exporters, "service": {"pipelines": {"traces": {"exporters": ["otlp_grpc"]}}}}
        )
        sidecar.send(span())
        eventually(lambda: "forged" in sidecar.log)
    finally:
        server.stop(0)
    assert r"no\nforged \x1b[2J line" in sidecar.log
    assert "secret-key" not in sidecar.log + sidecar.http.get("/v1/dead-letters").text


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "other.example", "origin": "http://other.example"}, 403),
        ({"host": "127.0.0.1.other.example"}, 403),
        ({"origin": "http://["}, 403),
        ({"host": "localhost:4318", "origin": "http://localhost:4318"}, 200),
        ({"host": "[::1]:4318"}, 200),
        ({"host": "Wire.Internal:80"}, 200),
    ],
)
def test_with_no_token_only_local_and_configured_names_are_answered(start, headers, status):
    sidecar = start.sidecar(GROUNDWIRE_HOSTS="a.internal, wire.internal")
    assert sidecar.http.get("/v1/sessions", headers=headers).status_code == status


@pytest.mark.parametrize("variable", ["GROUNDWIRE_HTTP", "GROUNDWIRE_GRPC"])
def test_listening_beyond_loopback_needs_a_token_or_a_setting(variable):
    env = {variable: "0.0.0.0:4999"}
    with pytest.raises(StartupError, match="GROUNDWIRE_TOKEN"):
        asyncio.run(server.running(load(env=env)).__aenter__())
    for meant in ({"GROUNDWIRE_TOKEN": TOKEN}, {"GROUNDWIRE_ALLOW_ANONYMOUS": "true"}):
        assert server._check_access(load(env=env | meant)) is None
