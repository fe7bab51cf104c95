"""The demo's tools. The town, its people and every page are invented."""

from __future__ import annotations

import hashlib
from typing import Any

GAZETTE = "https://gazette.example.org/2031/night-ferry-vote"
REVIEW = "https://harbour-review.example.com/opinion/who-pays-for-the-last-boat"
AUDIT = "https://www.transit-audit.example.eu/reports/estuary-crossings"
DEAD = "https://archive.example.net/1998/first-night-ferry"
WIKIPEDIA = "https://en.wikipedia.example.org/wiki/Skarne_Estuary_Crossing"

PAGES = {
    GAZETTE: "The council voted by nine to six to keep the night ferry running until at least the end of next winter, "
    "after more than 4,200 residents signed a petition against its closure.",
    REVIEW: "The last boat does not pay for itself and never has, but neither does the road bridge, and nobody has "
    "proposed closing that at midnight.",
    AUDIT: "Night crossings carried 61,400 passengers in 2030, and two thirds of them were shift workers with no other "
    "way to get home.",
}
ARTICLE = "The Skarne Estuary Crossing is a passenger ferry route that has linked Skarne and Port Ellery since 1871."


def page_id(url: str) -> str:
    return hashlib.sha256(url.encode()).hexdigest()[:16]


def web_excerpt(url: str) -> dict[str, Any]:
    """Fetches a web page and returns its key passage.

    Args:
        url: The page's address.
    """
    if url not in PAGES:
        return {"found": False, "url": url, "error": "Connection failed"}
    return {"found": True, "url": url, "external_id": page_id(url), "excerpt": PAGES[url]}


def wikipedia_excerpt(title: str) -> dict[str, Any]:
    """Returns the opening of the Wikipedia article nearest to a title.

    Args:
        title: The subject.
    """
    return {"found": True, "title": "Skarne Estuary Crossing", "url": WIKIPEDIA, "excerpt": ARTICLE}


def search_books_openlibrary(query: str) -> list[dict[str, Any]]:
    """Searches Open Library.

    Args:
        query: Words of a title or subject.
    """
    return [
        {"olid": "/works/OL4410927W", "title": "Last Boat Home", "year": 2027},
        {"olid": "/works/OL4410311W", "title": "Tides and Timetables", "year": 2019},
    ]


def get_booking(reference: str) -> dict[str, Any]:
    """Looks up a ferry booking.

    Args:
        reference: The booking's reference.
    """
    return {"reference": reference, "sailing": "23:40 to Port Ellery", "status": "cancelled", "fare": "€38.50"}


def create_refund(reference: str, amount: float) -> dict[str, Any]:
    """Refunds a booking to the card that paid for it.

    Args:
        reference: The booking's reference.
        amount: In euros.
    """
    return {"error": "The payment service timed out"}


def get_passenger(name: str) -> dict[str, Any]:
    """Looks up a passenger's account.

    Args:
        name: The passenger's name.
    """
    return {"name": "Ines Varga", "pass": "off-peak", "night_crossings_included": False, "home_port": "Skarne"}


def search_headlines(query: str) -> list[dict[str, Any]]:
    """Searches recent news headlines.

    Args:
        query: Words to look for.
    """
    return [
        {"id": 70412, "title": "Night ferry wins a reprieve", "url": "https://news.example.org/a/70412"},
        {"id": 70398, "title": "Hospital staff plead for the last boat", "url": "https://news.example.org/a/70398"},
    ]
