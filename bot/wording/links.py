"""Start links. They carry a random token, and no user or chat id."""

import re
from enum import StrEnum
from typing import NamedTuple

PUZZLE_PAYLOAD = "puzzle-"  # and its id, a dash, and the id of the group that was asked it


class Identity(NamedTuple):
    """The bot, as Telegram knows it."""

    username: str
    inline_mode: bool
    mini_app_url: str | None = None
    has_main_app: bool = False  # BotFather knows that address, so a link can open it


class Link(StrEnum):
    CHALLENGE = "c"
    SAME_DEAL = "s"  # of a loss that may yet be played on
    DAILY_POST = "d"
    RACE = "r"


def start_link(me: Identity, kind: Link, token: str) -> str:
    return f"https://t.me/{me.username}?start={kind}{token}"


def puzzle_link(me: Identity, puzzle_id: str, group_id: int) -> str:
    return f"https://t.me/{me.username}?start={PUZZLE_PAYLOAD}{puzzle_id}-{group_id}"


def today_link(mini_app_url: str) -> str:
    """The bare address opens the table."""
    return f"{mini_app_url}?screen=today"


def is_token(text: str) -> bool:
    return re.fullmatch(r"[A-Za-z0-9_-]{16}", text) is not None


def read_payload(payload: str) -> tuple[Link, str] | None:
    kind, token = payload[:1], payload[1:]
    return (Link(kind), token) if kind in tuple(Link) and is_token(token) else None
