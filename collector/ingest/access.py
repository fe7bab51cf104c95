"""Who may come in: by the bearer token or, with none, by the name that they know us by."""

import hmac
import re

from collector.config.sections import Listener
from groundwire._http import is_loopback


def admits(token: str, authorization: bytes) -> bool:
    scheme, _, offered = authorization.partition(b" ")
    return not token or (scheme.lower() == b"bearer" and hmac.compare_digest(offered.strip(), token.encode()))


def answers_to(host: str, listener: Listener) -> bool:
    """With no token, any site could point a name of its own at this machine, and read through its visitors' browsers.

    A listener that is open to the network has names that nobody here knows, so it is held only to a list that is given.
    """
    name = re.sub(r":\d*$", "", host.lower()).removesuffix(".")
    is_local = re.fullmatch(r"(?:.+\.)?localhost|host\.(?:docker|containers)\.internal|[\d.]+|\[[\da-f:.]+\]", name)
    return bool(is_local) or name in listener.hosts or not (listener.hosts or is_loopback(f"//{listener.endpoint}"))
