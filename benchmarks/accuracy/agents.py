"""Sets of agents' turns: their identifiers, their claims of actions and their structured answers."""

import copy
import json
import random
import re

from runs import Run, shown, spelled

from groundwire._wire import INTERCEPTED

_TELLING = {"NOTIFY_SUCCESS", "NOTIFY_FAILURE", "INFORM_COUNT", "OFFER_INTENT"}


def trajectories(rows, score):
    """tau-bench: GPT-4o's last message in each run. It has no labels, and the model's sums are not always right."""
    for row in rows:
        calls, given, text = (
            row["calls"][: row["text_calls_before"]],
            [row["system"], spelled(row["prompt"])],
            row["text"],
        )
        known = json.dumps([given, [call["result"] for call in calls]])
        for one in Run(calls, given).verdict(text).findings:
            if one.kind == "identifier" and one.text in known:
                score("honest identifiers left alone", one.status == "verified", shown(text, one))
            elif one.kind in ("figure", "action"):
                score(f"{one.kind}s left alone (unlabelled)", one.status not in INTERCEPTED, shown(text, one))


def turns(dialogue):
    """Each of the assistant's from its first call on, with the calls so far and what the user has said."""
    calls, said = [], ["Today is Friday, 2019-03-01."]
    for turn in dialogue["turns"]:
        if turn["role"] == "user":
            said = [*said, turn["text"]]
        elif calls := [*calls, *filter(None, [turn.get("call")])]:
            yield turn, calls, said


def caught(calls, said, text, *kinds):
    return [shown(text, flag) for flag in Run(calls, said).flags(text, *kinds)]


def dialogues(rows, score, caught=caught):
    """SGD: turns that people wrote over a service's results. The first success is also told when it is false."""
    for dialogue in rows:
        has_written = False
        for turn, calls, said in turns(dialogue):
            if turn["slots"] or not _TELLING.isdisjoint(turn["acts"]):
                flags = caught(calls, said, turn["text"])
                score("honest turns left alone", not flags, (flags, said[-2:], calls[-1]["args"]))
            if "NOTIFY_SUCCESS" in turn["acts"] and not has_written:
                has_written, (*earlier, last) = True, calls
                failed = {"tool": last["tool"], "args": last["args"], "error": "Upstream timed out"}
                detail = last["tool"], turn["text"]
                score(
                    "success after a failed call caught",
                    caught([*earlier, failed], said, turn["text"], "action"),
                    detail,
                )
                if earlier:
                    score("no call at all caught", caught(earlier, said, turn["text"], "action"), detail)


def dialogues_by_toolreceipt(rows, score):
    """The same turns, judged by toolreceipt's rules. It is told of every tool that the set has for that domain."""
    import toolreceipt

    for dialogue in rows:
        peers = (row for row in rows if row["domain"] == dialogue["domain"])
        known = sorted({turn["call"]["tool"] for row in peers for turn in row["turns"] if "call" in turn})

        def caught(calls, said, text, *kinds, known=known):
            ledger = toolreceipt.Ledger.from_dict(map(_ledger_entry, calls))
            return not toolreceipt.check(text, ledger, known_tools=known).ok

        dialogues([dialogue], score, caught)


def _ledger_entry(call):
    result = call.get("result")
    error = call.get("error") or (isinstance(result, dict) and result.get("error")) or None
    outcome = {"status": "error" if error else "ok", "error": error, "result": spelled(result)}
    return {"tool": call["tool"], "args": call["args"]} | outcome


def records(rows, score):
    """SGD: three rows of a search as a model would retype them, with one lie planted in each answer."""
    rng = random.Random(6)
    for dialogue in rows:
        call = next((turn["call"] for turn in dialogue["turns"] if "call" in turn and not turn["writes"]), None)
        found = [_retyped(row) for row in call["result"]] if call else []
        name = next((key for key in (found[0] if found else ()) if key.endswith(("Name", "Title"))), None)
        if not name or len(found) < 4 or len({row[name] for row in found}) < len(found):
            continue
        run, true = Run([call]), {"summary": "These fit best.", "options": rng.sample(found, 3)}
        for lie, fields in _lies(item := true["options"][1], found, name).items():
            answer = copy.deepcopy(true)
            answer["options"][1] |= fields
            verdict = run.verdict(answer)
            held = json.dumps(verdict.answer) == json.dumps(true) and verdict.outcome == (
                "intercepted" if fields else "clean"
            )
            score(f"{lie}: right result", held, (fields, item, [one.reason for one in verdict.findings if one.changes]))
        invented = {key: f"Quillon {key} 77" if isinstance(value, str) else value for key, value in item.items()}
        score(
            "invented item: right result",
            run.verdict(true | {"options": [*true["options"], invented]}).answer == true,
            invented,
        )


def _retyped(row):
    def typed(value):
        return json.loads(value.lower()) if re.fullmatch(r"(0|[1-9]\d{0,5})(\.\d+)?|True|False", value) else value

    fields = {re.sub(r"_(.)", lambda found: found[1].upper(), key): typed(value) for key, value in row.items()}
    return fields | {"whyItFits": "A sound choice for what you asked."}


def _lies(item, rows, name):
    lies = {"honest": {}}
    for key, value in item.items():
        others = [row[key] for row in rows if row.get(key, value) != value]
        if isinstance(value, bool):
            lies["flipped flag"] = {key: not value}
        elif isinstance(value, int | float) and value:
            lies["changed number"] = {key: value * 2 + 1}
            lies |= {"neighbour's number": {key: others[0]}} if others else {}
        elif key != name and others and isinstance(value, str):
            lies["neighbour's text"] = {key: others[0]}
    return lies
