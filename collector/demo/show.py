"""Runs the pipeline through a sidecar, and shows what was caught."""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from anyio.from_thread import start_blocking_portal
from rich.padding import Padding
from rich.table import Table
from rich.text import Text
from smolagents import AgentError

from collector import logs, server
from collector.cli.common import out
from collector.cli.render import verdicts
from collector.config import load, sections
from collector.demo import pipeline
from collector.demo.script import RecordedReader
from collector.errors import StartupError
from collector.local import phoenix
from collector.reader.asking import Asker
from collector.services.reading import Reader
from groundwire import Finding
from groundwire._http import Api, segment

_HEADINGS = {
    "reporter": "A report with citations",
    "support": "A support agent's reply",
    "adviser": "A lie that no rule sees",
}


def run(model: str | None, with_phoenix: bool, url: str | None) -> None:
    with ExitStack() as stack:
        phoenix_url = os.environ.get("PHOENIX_URL")
        if url is None:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="groundwire-demo-")))
            if with_phoenix:
                out.print("Starting Phoenix, which takes up to half a minute.")
                phoenix_url = stack.enter_context(phoenix.running(folder / "phoenix"))
            address = stack.enter_context(_sidecar(folder, phoenix_url))
        else:
            Api(url).call("GET", "/readyz")
            address = Api(url).url
        out.print(
            f"A coordinator and two specialists are building a news dossier, with {model or 'a scripted model'}.\n"
        )
        try:
            outcome = pipeline.run(address, model)
        except AgentError as error:
            raise StartupError(f"the model failed: {error}") from None
        out.print(verdicts.render(outcome.first), "", _overlaps(outcome))
        out.print("A second pass over the corrected graph is", verdicts.summary(outcome.second))
        for name, heading in _HEADINGS.items():
            reply = outcome.replies[name]
            if name == "adviser" and not reply.reader:  # a running sidecar that has none
                continue
            heading += (
                f" (the reader: {verdicts.shown(reply.reader.model)})" if name == "adviser" and reply.reader else ""
            )
            out.print(f"\n{heading}, as it comes back:\n", style="bold")
            out.print(Padding.indent(Text(reply.answer), 2), "", verdicts.render(reply))
        out.print("\nAn invented refund, stopped before it runs:\n", style="bold")
        for arguments, verdict in outcome.refunds:
            fate = ("stopped", "red") if verdict.feedback else ("let through", "green")
            out.print(Text.assemble(f"  create_refund({verdicts.shown(arguments)})  ", fate))
            for line in verdict.feedback.splitlines()[1:-1]:
                out.print(Padding.indent(Text(line), 4))
        out.print(f"\nThe dossier's session: {outcome.session}")
        if phoenix_url:
            out.print(
                f"Its trace and verdict go to Phoenix, under the project groundwire-demo: {phoenix_url}", soft_wrap=True
            )
        _offer_page(f"{address}/#/sessions/{segment(outcome.session)}", private=url is None)


def _offer_page(page: str, *, private: bool) -> None:
    """A private sidecar ends with the demo, so it waits for whoever is at the terminal."""
    out.print(f"What was false, what the tools said, and who changed it: {page}", soft_wrap=True)
    if private and sys.stdin.isatty() and sys.stdout.isatty():
        with suppress(EOFError, KeyboardInterrupt):
            out.input("Press Enter to stop. ")
    elif private:
        out.print("That page ends with the demo. To keep it, run the demo in a terminal, or with --url.")


@contextmanager
def _sidecar(folder: Path, phoenix_url: str | None) -> Iterator[str]:
    """A private one, on free ports, whose data goes when the demo ends."""
    ports = {name: f"127.0.0.1:{phoenix.free_port()}" for name in ("GROUNDWIRE_GRPC", "GROUNDWIRE_HTTP")}
    env = {"GROUNDWIRE_DATA": str(folder), "PHOENIX_URL": phoenix_url or "", **ports}
    config = load(env=env | {"PHOENIX_API_KEY": os.environ.get("PHOENIX_API_KEY", "")})
    config = replace(config, watch=None, exporters=config.exporters if phoenix_url else {})
    logs.configure(sections.Logs(level="warn"))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(server.running(config)) as sidecar:
        asker = Asker(sections.Reader(model="a recorded reading"), RecordedReader())
        sidecar.reader = Reader(asker, sidecar.store, sidecar.counting)
        yield server.url(config.http[0])


def _overlaps(outcome: pipeline.Outcome) -> Table:
    def overlap(finding: Finding) -> str:
        return f"{finding.quote.overlap:.0%} {finding.quote.verdict}" if finding.quote else "no quote"

    rows = verdicts.table("Node", "Before", "After", title="Quote overlap with what the tools returned")
    afterwards = (finding for finding in outcome.second.findings if finding.kind == "node")
    befores = (finding for finding in outcome.first.findings if finding.kind == "node")
    for node, before in zip(outcome.submitted["nodes"], befores, strict=True):
        title = verdicts.shown(node.get("title", before.path), 50)
        if before.status == "unsupported":
            rows.add_row(title, "no source", "dropped")
        elif (after := next(afterwards)) and before.quote:
            rows.add_row(title, overlap(before), overlap(after))
    return rows
