"""Who has opened the page, as Telegram has signed it. It is a credential: never log it."""

import hmac
import json
from typing import NamedTuple
from urllib.parse import parse_qsl

from bot.services.turn import Actor

MAX_AGE_SECONDS = 7 * 24 * 3600  # generous, since a client may reopen a page with its old data


class Visitor(NamedTuple):
    actor: Actor
    language: str  # an IETF tag, or nothing
    start: str  # the link's parameter, which anyone can make up


def read_init_data(text: str, token: str, now: float) -> Visitor | None:
    """None if it is forged, expired, or names nobody."""
    try:
        pairs = parse_qsl(text, keep_blank_values=True, errors="strict")
        fields = dict(pairs)
        signed = "\n".join(f"{key}={value}" for key, value in sorted(pairs) if key != "hash")
        secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
        expected = hmac.digest(secret, signed.encode(), "sha256").hex()
        if not hmac.compare_digest(expected.encode(), fields["hash"].encode()):
            return None
        if now - int(fields["auth_date"]) > MAX_AGE_SECONDS:
            return None
        user = json.loads(fields["user"])
        actor = Actor(int(user["id"]), str(user["first_name"]))
        return Visitor(actor, str(user.get("language_code", "")), fields.get("start_param", ""))
    except (KeyError, TypeError, ValueError):
        return None
