"""Whether a tool returned a URL. Asking for a page does not show that it exists, and no link is repaired.

A deep link can only have come from a source. A home page, documentation, a suggestion and a link built from
returned values need none.
"""

from __future__ import annotations

import re
from dataclasses import replace
from urllib.parse import unquote

from processors.claims.nodes import Leaf
from processors.claims.prose import LinkClaim
from processors.evidence.decoding import leaves
from processors.evidence.fields import acts
from processors.evidence.observations import Observation
from processors.evidence.view import Evidence
from processors.rules.registry import of_kind
from processors.rules.rulings import Ruling, stated
from processors.text import lexicon, urls
from processors.text.words import UNSPACED

_HOME = re.compile(r"(?:/[a-z]{2}(?:[-_][A-Za-z]{2})?)?(?:/(?:index\.\w+|home))?")
_LOCAL = re.compile(r"(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::\d+)?")
_SEARCHED_FOR = frozenset(("q", "query", "search", "search_query", "keyword", "keywords", "term", "text"))
_STEPS = 8
"""Of a host and a path. Those after them name one page, and not a kind of site."""
_PLAIN_WORD = re.compile(r"[a-z]{1,12}")


@of_kind("url")
def url(claim: LinkClaim | Leaf, evidence: Evidence) -> Ruling:
    if isinstance(claim, Leaf):
        page = urls.page(claim.text)
        return _returned(page, evidence) or absent_page(evidence, page)
    for reading in _readings(claim.text):
        page = urls.page(urls.unescape(reading))
        if ruling := _returned(page, evidence) or _given(page, evidence):
            return replace(ruling, end=claim.link.start + len(reading))
    page = urls.page(urls.unescape(claim.text))
    if ruling := _tried(claim, page, evidence) or _path(claim.text, evidence):
        return ruling
    if evidence.failed_call(page):
        return absent_page(evidence, page)
    if evidence.cut_from(page) and not _is_garbled(page, evidence):
        return Ruling("unsourced", "unsourced", "No tool returned this URL, but it is the beginning of one that was.")
    if reason := _needs_no_source(claim, page, evidence):
        return Ruling("unsourced", "unsourced", f"No tool returned this URL, but {reason}.")
    return absent_page(evidence, page)


def _needs_no_source(claim: LinkClaim, page: urls.Page, evidence: Evidence) -> str | None:
    if not page.host:
        return None
    if _LOCAL.fullmatch(page.host):
        return "it is an address on the reader's own machine"
    if _HOME.fullmatch(page.path) and not page.query:
        return "it is a home page"
    if not _SEARCHED_FOR.isdisjoint(key for key, _ in page.query) and "search" in f"{page.host}{page.path}".lower():
        return "it is a search, which anyone can write"
    if _is_built(page, evidence):
        return "it is built from values that were returned"
    if any(seen.standing == "computed" and page in _opened(seen) for seen in evidence.observations):
        return "a command that was given it worked"
    if _is_documentation(page, evidence):
        return "it is a page of documentation, which may be common knowledge"
    return "it is only suggested" if _is_suggested(claim) else None


def _opened(seen: Observation) -> list[urls.Page]:
    """The pages that a command names, unless it may only have printed them."""
    code = seen.index.code
    return [] if code.prints else [urls.page(code.text[start:end]) for start, end in urls.find(code.text)]


def _is_documentation(page: urls.Page, evidence: Evidence) -> bool:
    """On a site that the run never came near. Where a tool returned some of a site's pages, the others are guesses."""
    steps = set(re.split(r"[./-]", f"{page.host}{page.path}".lower())[:_STEPS])
    is_near = any(one.host == page.host for catalog in evidence.catalogs for one in (*catalog.by_page, *catalog.failed))
    return not steps.isdisjoint(lexicon.words("reference_pages")) and not is_near


def _is_suggested(claim: LinkClaim) -> bool:
    sentence = claim.sentence
    return sentence.is_advice or lexicon.has(f"{sentence.lead} {sentence.text}", "referral")


def _is_built(page: urls.Page, evidence: Evidence) -> bool:
    """Something in it was returned or asked for, and all else in it is a plain word, such as `issues`."""
    parts = [part for part in (*page.path.split("/"), *(value for _, value in page.query)) if part]
    telling = [part for part in parts if not _PLAIN_WORD.fullmatch(part)] or parts[-1:]
    documents = (document for one in evidence.catalogs for document in one.all_documents if document.origin != "code")
    texts = [*map(str.lower, evidence.given), *(document.lowered for document in documents)]
    evidence.budget.spend(sum(map(len, texts)) // 10_000)
    return all(_is_known(part.lower(), texts) for part in telling) and not _is_garbled(page, evidence)


def _is_known(part: str, texts: list[str]) -> bool:
    whole = re.compile(rf"{re.escape(part)}(?<![\w-].{{{len(part)}}})(?![\w-])", re.DOTALL)
    return any(whole.search(text) for text in texts if part in text)


def _is_garbled(page: urls.Page, evidence: Evidence) -> bool:
    """It ends in the middle of a step of a returned URL's path."""
    returned = (one for catalog in evidence.catalogs for one in catalog.by_page if one.host == page.host)
    return any(
        one.path.startswith(page.path) and one.path[len(page.path) :][:1] not in ("/", "") and page.path
        for one in returned
    )


def absent_page(evidence: Evidence, page: urls.Page) -> Ruling:
    if failed := evidence.failed_call(page):
        return Ruling(
            "failed", "failed_call", f"It rests on a failed call to {failed.tool}.", failed, proven=True, page=page
        )
    return Ruling("absent", "url_absent", "No tool returned this URL.", proven=True)


def _returned(page: urls.Page, evidence: Evidence) -> Ruling | None:
    records = evidence.at_page(page)
    return stated(evidence, records[-1].call, "stated", pointer=records[-1].pointer) if records else None


def _given(page: urls.Page, evidence: Evidence) -> Ruling | None:
    if evidence.prompted_page(page):
        return Ruling("stated", "stated", "The prompt has it.", matched_by="prompt")
    return (
        Ruling("stated", "stated", "The caller vouches for it.", matched_by="given")
        if evidence.given_page(page)
        else None
    )


def _tried(claim: LinkClaim, page: urls.Page, evidence: Evidence) -> Ruling | None:
    """As in "I could not open X". An error may also say where to turn, in a link that nobody asked for."""
    if not (failed := evidence.failed_call(page)):
        return None
    is_offered = _is_offered(claim.text, failed)
    if claim.sentence.admits_failure or (is_offered and claim.follows_a_failure):
        return stated(evidence, failed.index, "account_of_failure")
    if is_offered:
        return Ruling("unsourced", "unsourced", f"Only an error of {failed.tool} has it.")
    is_passed_on = claim.follows_a_failure and _is_suggested(claim)
    return (
        Ruling("unsourced", "unsourced", f"{failed.tool} could not open it, and it is only suggested.")
        if is_passed_on
        else None
    )


def _is_offered(link: str, failed: Observation) -> bool:
    """The error has it, and it is not the page that the call tried, by its URL or, in a lookup, by its id."""
    arguments = {str(value).lower() for _, value in leaves(failed.arguments)}
    is_looked_up = not failed.index.effect.writes and not arguments.isdisjoint(re.split(r"[/?=&]", link.lower())[3:])
    is_tried = failed.index.reading.asked or is_looked_up or link in (failed.span.input or "")
    return not is_tried and link in f"{failed.span.error} {failed.span.output}"


def _path(link: str, evidence: Evidence) -> Ruling | None:
    """A link that is no web address stands if a tool returned its path, or wrote a file there."""
    if urls.is_web(link):
        return None
    path = unquote(link.partition(":")[2] if link.startswith(("sandbox:", "file:", "attachment:")) else link)
    path = path.partition("#")[0].rstrip("0123456789:" * (":" in path)).strip("./")
    name = path if urls.page(link).host and "/" in path else path.rpartition("/")[2]
    for catalog in reversed(evidence.sources):
        for seen in (seen for seen in reversed(catalog.observations) if seen.backs):
            is_handled = acts(seen.tool) or seen.standing == "computed" or not urls.page(link).host or "/" not in path
            said = leaves([seen.backing, seen.arguments if is_handled else None])
            if any(isinstance(leaf, str) and name in leaf for _, leaf in said):
                return stated(evidence, seen.index, "stated")
    return None


def _readings(link: str) -> list[str]:
    """In an unspaced script the sentence may go on straight after a URL, which may itself have such characters."""
    ends = [found.start() for found in UNSPACED.finditer(link, 0, 300) if link[found.start() - 1].isascii()]
    return [link, *(link[:end] for end in ends if link[end - 1].isalnum())]
