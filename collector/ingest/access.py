"""The bearer token."""

import hmac


def admits(token: str, authorization: bytes) -> bool:
    scheme, _, offered = authorization.partition(b" ")
    return not token or (scheme.lower() == b"bearer" and hmac.compare_digest(offered.strip(), token.encode()))
