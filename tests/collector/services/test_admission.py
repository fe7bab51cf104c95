"""Large sessions wait their turn, and work ends when its caller has gone."""

import asyncio
import json
import threading
from contextlib import closing
from http.client import HTTPConnection

from collector.errors import Overloaded
from collector.services.admission import AT_ONCE, WAITING, Admission
from collector.services.reconcile import reconcile
from support.spans import GRAPH, tool


def test_large_work_goes_one_at_a_time_and_is_refused_past_a_bound_while_small_work_passes():
    admission, inside, peaks = Admission(), [], []

    async def work(size):
        with admission.scope():
            await admission.take(size)
            inside.append(size)
            peaks.append(list(inside))
            await asyncio.sleep(0.001)
            inside.remove(size)

    async def burst():
        tasks = [asyncio.create_task(work(size)) for size in [AT_ONCE] * 20 + [1000]]
        await asyncio.sleep(0)
        tasks[2].cancel()
        ends = await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.wait_for(work(2 * AT_ONCE), 5)  # all was given back
        return ends

    refused = sum(isinstance(end, Overloaded) for end in asyncio.run(burst()))
    assert (refused, max(one.count(AT_ONCE) for one in peaks)) == (19 - WAITING // AT_ONCE, 1)
    assert peaks[1] == [AT_ONCE, 1000]


def test_a_reconcile_whose_caller_hung_up_gives_no_verdict(sidecar, session, monkeypatch):
    async def noted(*arguments):
        began.set()
        try:
            return await reconcile(*arguments)
        finally:
            ended.set()

    began, ended, late = threading.Event(), threading.Event(), tool(session=session)
    monkeypatch.setattr("collector.api.reconcile.reconcile", noted)
    asked = {"session_id": session, "graph": GRAPH, "expect_spans": [late.span_id.hex()], "wait_ms": 60_000}
    with closing(HTTPConnection(sidecar.env["GROUNDWIRE_HTTP"])) as caller:
        caller.request("POST", "/v1/reconcile", json.dumps(asked))
        assert began.wait(20)
    assert ended.wait(20)
    sidecar.send(late)
    assert sidecar.get(f"/v1/sessions/{session}/verdicts") == {"verdicts": []}
