"""Who has opened the page, as Telegram has signed it. It is a credential: never log it."""

import hmac
import json
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl

from bot.services.turn import Actor

MAX_AGE_SECONDS = 7 * 24 * 3600  # generous, since a client may reopen a page with its old data


class Visitor(NamedTuple):
    actor: Actor
    start: str  # the link's parameter, which anyone can make up
    signed_at: int


def read_init_data(text: str, token: str, now: float) -> Visitor | None:
    """None if it is forged, expired, or names nobody."""
    try:
        visitor = _read_signed(text, token)
    except (KeyError, TypeError, ValueError):
        return None
    return visitor if now - visitor.signed_at <= MAX_AGE_SECONDS else None


@lru_cache(maxsize=5000)  # a page sends the same with every call; what raises is not kept
def _read_signed(text: str, token: str) -> Visitor:
    pairs = parse_qsl(text, keep_blank_values=True, errors="strict")
    fields = dict(pairs)
    signed = "\n".join(f"{key}={value}" for key, value in sorted(pairs) if key != "hash")
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    expected = hmac.digest(secret, signed.encode(), "sha256").hex()
    if not hmac.compare_digest(expected.encode(), fields["hash"].encode()):
        raise ValueError("forged")
    user = json.loads(fields["user"])
    actor = Actor(int(user["id"]), str(user["first_name"]), str(user.get("language_code", "")))
    return Visitor(actor, fields.get("start_param", ""), int(fields["auth_date"]))
