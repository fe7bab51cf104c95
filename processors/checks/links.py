"""Whether a tool returned a URL. Asking for a page does not show that it exists, and no link is repaired by likeness."""

from __future__ import annotations

from dataclasses import replace
from urllib.parse import unquote

from processors.checks.registry import of_kind
from processors.checks.rulings import Ruling, stated
from processors.claims.nodes import Leaf
from processors.claims.prose import LinkClaim
from processors.evidence.decoding import leaves
from processors.evidence.fields import acts
from processors.evidence.view import Evidence
from processors.text import urls
from processors.text.words import UNSPACED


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
    if not evidence.failed_call(page) and (records := evidence.cut_from(page)):
        whole = next(record for record in reversed(records) if record.url)
        reason = f"It is the beginning of a URL that {whole.call.tool} returned."
        seen = evidence.seen(whole.call)
        return Ruling("contradicted", "url_prefix", reason, seen, original=whole.url, matched_by="url_prefix")
    return absent_page(evidence, page)


def absent_page(evidence: Evidence, page: urls.Page) -> Ruling:
    if failed := evidence.failed_call(page):
        return Ruling(
            "failed", "failed_call", f"It rests on a failed call to {failed.tool}.", failed, proven=True, page=page
        )
    return Ruling("absent", "url_absent", "No tool returned this URL.", proven=True)


def _returned(page: urls.Page, evidence: Evidence) -> Ruling | None:
    records = evidence.at_page(page)
    return stated(evidence, records[-1].call, "url", pointer=records[-1].pointer) if records else None


def _given(page: urls.Page, evidence: Evidence) -> Ruling | None:
    if evidence.prompted_page(page):
        return Ruling("stated", "url", "The prompt has it.", matched_by="prompt")
    return (
        Ruling("stated", "url", "The caller vouches for it.", matched_by="given") if evidence.given_page(page) else None
    )


def _tried(claim: LinkClaim, page: urls.Page, evidence: Evidence) -> Ruling | None:
    """As in "I could not open X". An error may also say where to turn, in a link that nobody asked for."""
    if not (failed := evidence.failed_call(page)):
        return None
    is_offered = (
        claim.prose.admits_failure
        and not failed.index.reading.asked
        and claim.text in (failed.span.error or failed.span.output or "")
    )
    is_told = claim.sentence.admits_failure or (is_offered and claim.text not in (failed.span.input or ""))
    return stated(evidence, failed.index, "account_of_failure") if is_told else None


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
                return stated(evidence, seen.index, "path")
    return None


def _readings(link: str) -> list[str]:
    """In an unspaced script the sentence may go on straight after a URL, which may itself have such characters."""
    ends = [found.start() for found in UNSPACED.finditer(link, 0, 300) if link[found.start() - 1].isascii()]
    return [link, *(link[:end] for end in ends if link[end - 1].isalnum())]
