"""Large sessions wait their turn, and work ends when its caller has gone."""

import asyncio
import time

import httpx
import pytest

from collector.errors import Overloaded
from collector.services.admission import AT_ONCE, WAITING, Admission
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


def test_a_reconcile_whose_caller_hung_up_gives_no_verdict(sidecar, session):
    late = tool(session=session)
    asked = {"session_id": session, "graph": GRAPH, "expect_spans": [late.span_id.hex()]}
    with pytest.raises(httpx.ReadTimeout):
        sidecar.http.post("/v1/reconcile", json=asked, timeout=0.2)
    sidecar.send(late)
    time.sleep(0.3)  # several of its polls
    assert sidecar.get(f"/v1/sessions/{session}/verdicts") == {"verdicts": []}
