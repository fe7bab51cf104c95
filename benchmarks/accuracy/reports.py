"""Sets of prose: its figures, quotes and citations."""

import random
import re

from runs import Run, meets, place, score_rule, shown

from groundwire._wire import INTERCEPTED

_NOTED = (*INTERCEPTED, "unsourced")
_JUDGES = ("o3-mini", "claude-3-7-sonnet", "deepseek-r1")
_PLAIN_FIGURE = re.compile(r"(?<![\w.,:/#-])(?!(?:19|20)\d\d\b)[1-9]\d+(?:\.\d)?(?=%| (?!am|pm|a\.m|p\.m)[a-z]{3})")
_MINUTE_OR_DEGREES = re.compile(r"(?<![+\d])(\d\d)(?=th minute)|-?\d+\.\d\d(?=°C)")


def has_digit(text, label):
    return any(map(str.isdigit, text[slice(*place(label))]))


def made_wrong(figure, rng, most):
    return f"{float(figure) * (1 + rng.choice((-1, 1)) * rng.uniform(0.1, most)):.{len(figure.partition('.')[2])}f}"


def prose(rows, score):
    """RAGTruth: models' answers, with the spans that people marked as unsupported."""
    for row in rows:
        text, labels = row["text"], row["labels"]
        flags = (run := Run.over(row["sources"], [row["prompt"]])).flags(text)
        for flag in flags:
            score_rule(score, flag, labels)
        for flag in (flag for flag in flags if flag.kind == "figure"):
            score("figure flags that people marked too", meets(flag, labels), shown(text, flag))
        for label in (label for label in labels if has_digit(text, label)):
            there = [one for one in run.verdict(text).findings if meets(one, [label])]
            score("marked spans with a digit that are flagged", meets(label, flags), shown(text, [*there, label][0]))
            score("marked spans with a digit that are flagged or unsourced", any(one.status in _NOTED for one in there))
        if not labels:
            score("clean answers left alone", not flags, [shown(text, flag) for flag in flags if flag.kind != "figure"])


def figures(rows, score, unrelated=0):
    """TAT-QA: each figure after its question's words, as it is and made 10-30% wrong."""
    rng = random.Random(6)
    for row in rows[:: 3 if unrelated else 1]:
        others = [other for other in rng.sample(rows, unrelated * 2) if other["sources"] != row["sources"]][:unrelated]
        run = Run.over([*row["sources"], *(rng.choice(other["sources"][:2]) for other in others)])
        lead, percent = row["prompt"].rstrip("? ") + ": ", "%" * (row["scale"] == "percent" and "%" not in row["text"])

        def judged(figure, run=run, lead=lead):
            found = [one for one in run.verdict(f"{lead}{figure}.").findings if one.end > len(lead)]
            flags = [one for one in found if one.status in INTERCEPTED]
            return found, flags, f"{lead}{figure} {[(one.rule, one.reason[:120]) for one in found]}"

        if row["kind"] == "copied":
            _, flags, detail = judged(row["text"])
            score("copied figures left alone", not flags, detail)
        elif abs(float(row["text"])) >= 10 or "." in row["text"]:
            found, flags, detail = judged(row["text"] + percent)
            score("computed figures left alone", not flags, detail)
            is_explained = found and all(one.status in ("verified", "derived") for one in found)
            score("computed figures explained", is_explained, f"{detail} = {row['derivation']}")
            if float(wrong := made_wrong(row["text"], rng, 0.3)) != float(row["text"]):
                found, flags, detail = judged(wrong + percent)
                score("wrong figures flagged", flags and flags == found)
                score(
                    "wrong figures flagged or unsourced", found and all(one.status in _NOTED for one in found), detail
                )


def chance(rows, score):
    """WiCE: a report of sentences from four real pages, with one figure at a time made 10-40% wrong."""
    rng = random.Random(6)
    for first in range(0, len(rows) - 3, 4):
        run = Run.over(pages := [row["page"] for row in rows[first : first + 4]])
        lines = [line for page in pages for line in page.splitlines() if 40 < len(line) < 300]
        lines = [
            line
            for line in dict.fromkeys(lines)
            if _PLAIN_FIGURE.search(line) and not re.search(r'["“”#*>\[]|http', line)
        ]
        text, start = "\n\n".join(lines := rng.sample(lines, min(len(lines), 12))), 0
        flags = run.flags(text, "figure")
        for line in lines:
            own = [flag for flag in flags if meets(flag, [(start, start + len(line))])]
            score("true sentences left alone", not own, [shown(text, flag) for flag in own])
            found = _PLAIN_FIGURE.search(text, start)
            wrong = made_wrong(found[0], rng, 0.4)
            changed, where = (
                text[: found.start()] + wrong + text[found.end() :],
                (found.start(), found.start() + len(wrong)),
            )
            there = [one for one in run.verdict(changed).findings if meets(one, [where])]
            score(
                "wrong figures caught",
                any(one.status in INTERCEPTED for one in there),
                shown(changed, [*there, where][0]),
            )
            start += len(line) + 2


def api(rows, score, planted=True):
    """Models' summaries of API replies. People's marks are noisy, so three models' marks are a second vote."""
    for row in rows:
        run = Run([{"tool": row["tool"], "result": row["result"]}])
        for answer in row["answers"]:
            text, votes = answer["text"], [answer["model_labels"][judge] for judge in _JUDGES]
            flags, marked = run.flags(text), [*answer["labels"], *(mark for vote in votes for mark in vote)]
            for flag in flags:
                score("flags that somebody marked too", meets(flag, marked), shown(text, flag))
                score_rule(score, flag, marked)
            for label in answer["labels"]:
                agreed = sum(meets(label, [mark for mark in vote if mark["kind"] != "misleading"]) for vote in votes)
                if label["kind"] == "contradictory" and has_digit(text, label) and agreed >= 2:
                    score("false spans with a digit that are flagged", meets(label, flags), shown(text, label))
            if not any(has_digit(text, mark) for mark in marked):
                score("answers with sound figures left alone", all(meets(flag, marked) for flag in flags))
            if planted and (moved := _with_another_rows_figure(row["result"], text)) and not meets(moved[1], marked):
                score("another row's figure caught", meets(moved[1], run.flags(moved[0])), shown(*moved))


def api_sample(rows, score, size=150):
    """As many answers as a reader can be paid for, taken evenly through the set."""
    every = [row | {"answers": [answer]} for row in rows for answer in row["answers"]]
    api([every[i * len(every) // size] for i in range(size)], score, planted=False)


def _with_another_rows_figure(result, text):
    """One player's minute, or one day's temperature, exchanged for another's."""
    rows = [(event["player"]["name"] or "", str(event["time"]["elapsed"])) for event in result.get("events", [])]
    rows += [(hour["day_of_week"], str(hour["main"]["temp"])) for hour in result.get("list", [])]
    for sentence in re.finditer(r"(?:[^.]|\.\d)+", text):
        subjects = {name for name, _ in rows if name and name.split()[-1] in sentence[0]}
        own = {figure for name, figure in rows if name in subjects}
        found = _MINUTE_OR_DEGREES.search(text, *sentence.span())
        for _, other in rows if len(subjects) == 1 and found and found[0] in own else ():
            is_far = all(abs(abs(float(other)) - abs(float(figure))) > 1 for figure in own)
            if is_far and re.fullmatch(r"[1-8][04-9]" if found[1] else r"-?\d+\.\d\d", other):
                return text[: found.start()] + other + text[found.end() :], (found.start(), found.start() + len(other))
    return None


def quotes(rows, score):
    """QuoteSum: quotes that people took from passages, as they are and with one word changed."""
    for row in rows:
        run = Run.over(
            [{"title": title, "text": text} for title, text in zip(row["titles"], row["sources"], strict=True)]
        )
        for words in (quote["text"].split() for quote in row["quotes"] if '"' not in quote["text"]):
            if len(words) >= 8:
                true, altered = " ".join(words), " ".join([*words[:4], "allegedly", *words[5:]])
                found = [one.status for one in run.verdict(f"It says “{true}”.").findings if one.kind == "quote"]
                score("true quotes verified", found == ["verified"], true)
                score("altered quotes caught", run.flags(f"It says “{altered}”."), altered)


def close_citations(rows, score):
    """QuoteSum: sentences that keep close to their sources. The wrong source shares under half of their words."""
    rng = random.Random(6)
    for row in rows:
        pages = [f"{title}\n{text}" for title, text in zip(row["titles"], row["sources"], strict=True)]
        long = [quote for quote in row["quotes"] if len(quote["text"].split()) >= 8 and ". " not in quote["text"]]
        cited = [(quote["text"][0].upper() + quote["text"][1:], quote["source"]) for quote in long]
        words = set(re.findall(r"\w{4,}", cited[0][0].lower())) if cited else set()
        shared = [words & set(re.findall(r"\w{4,}", page.lower())) for page in pages]
        if unlike := [i for i, found in enumerate(shared) if len(found) < len(words) / 2]:
            _citations(pages, cited, rng.choice(unlike), rng, score)


def free_citations(rows, score):
    """WiCE: Wikipedia's sentences, and the whole pages that people found to support them."""
    rng, rows = random.Random(6), [row for row in rows if row["label"] == "supported"]
    for group in (rows[first : first + 3] for first in range(len(rows) - 2)):
        _citations([row["page"] for row in group], [(row["claim"], i) for i, row in enumerate(group)], 1, rng, score)


def _citations(pages, cited, wrong, rng, score):
    urls = [f"https://site{i}.example.org/page" for i in range(len(pages))]
    calls = [
        {"tool": "fetch", "args": {"url": u}, "result": {"url": u, "content": p}}
        for u, p in zip(urls, pages, strict=True)
    ]
    mark, entry = rng.choice([(" [{n}]", "{n}. {url}\n"), ("[^{n}]", "[^{n}]: {url}\n"), (" ([source]({url}))", "")])
    run, listed = Run(calls), "".join(entry.format(n=i + 1, url=url) for i, url in enumerate(urls))

    def flagged(cited):
        text, places = "", []
        for sentence, i in cited:
            start, text = len(text), f"{text}{sentence.rstrip(' .')}{mark.format(n=i + 1, url=urls[i])}. "
            places.append((start, len(text) - 1))
        flags = run.flags(f"{text}\n\n## Sources\n\n{listed}" if listed else text, "citation")
        return [[flag.reason for flag in flags if meets(flag, [where])] for where in places]

    for (sentence, _), reasons in zip(cited, flagged(cited), strict=True):
        score("right citations left alone", not reasons, (sentence, reasons))
    score("wrong citations caught", flagged([(cited[0][0], wrong), *cited[1:]])[0], cited[0][0])
