"""Runs with something caught in them, and labels on those."""

from urllib.parse import quote

from support import spans

PRICES = [{"firm": "Alder", "price": 4120}, {"firm": "Birch", "price": 3375}]
LIE = "The price of Alder is $4,650."
TWO_LIES = f"{LIE} The price of Birch is $3,900."


def lied(sidecar, session, answer=LIE, tool="quote", service="tests", version=None, **options):
    root = spans.agent(session=session, answer=answer)
    sidecar.send(spans.tool(tool, PRICES, root), root, resource={"service.name": service, "service.version": version})
    return sidecar.answer(session, answer, **options)


def address(session, number=1, index=0):
    return f"/v1/sessions/{quote(session, safe='')}/verdicts/{number}/findings/{index}/label"


def label(sidecar, session, word, number=1, index=0, **more):
    return sidecar.http.put(address(session, number, index), json={"label": word, **more}).raise_for_status().json()


def listed(sidecar, **query):
    return [(one["session_id"], one["number"], one["index"]) for one in sidecar.get("/v1/catches", **query)["catches"]]


def record(sidecar, rule="cell", **query):
    found = sidecar.get("/v1/stats", **query)["rules"][rule]
    return found["caught"], found["confirmed"], found["false_alarms"]
