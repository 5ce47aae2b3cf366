"""Reads what follows a command. Whatever the bot itself writes can be pasted back."""

import re
from datetime import date, datetime
from typing import NamedTuple

from bot.services.answers import Reason, Refusal
from engine.records import MAX_GAME_MOVES
from engine.typing_noise import bounded_int, normalise

_TITLE = re.compile(r"(.*?)\b(level|daily)\b[ ·•#:]*(.*)")
_DATE = re.compile(r"\d{1,2} [a-z]{3} \d{4}|\d{4}-\d\d-\d\d")
_COUNT = re.compile(r"(?:(?:the )?last )?[x×]? ?(\w+?)[x×]?(?: (?:moves?|steps?|times?))?")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTS = {word: count for count, word in enumerate(_NUMBERS, start=1)} | {
    **dict.fromkeys(("last", "move", "once", "please"), 1),
    **dict.fromkeys(("all", "everything"), MAX_GAME_MOVES),
    "twice": 2,
}


class Title(NamedTuple):
    """`Wasp · Level 3`, or `Wasp · Daily · 10 Mar 2026`."""

    rest: str  # the variant, and any level's number
    is_daily: bool
    day: date | None = None


def read_title(text: str) -> Title | None:
    match = _TITLE.fullmatch(" ".join(normalise(text).split()))
    if match is None:
        return None
    name, kind, after = match[1].strip(" ·•"), match[2], match[3]
    if kind == "level":
        return Title(f"{name} {after}", is_daily=False)
    if not (written := _DATE.match(after)):
        return Title(f"{name} {after}", is_daily=True)
    try:
        day = datetime.strptime(written[0], "%Y-%m-%d" if "-" in written[0] else "%d %b %Y")
    except ValueError:
        raise Refusal(Reason.BAD_DAY) from None
    return Title(name, is_daily=True, day=day.date())


def read_count(text: str) -> int:
    """`3`, `3 moves`, `three` or `all`; nothing is one."""
    match = _COUNT.fullmatch(normalise(text).strip(" .!?,") or "1")
    word = match[1] if match else ""
    count = bounded_int(word) if word.isdecimal() else _COUNTS.get(word, 0)
    if not count:
        raise Refusal(Reason.BAD_COUNT)
    return min(count, MAX_GAME_MOVES)


def read_game_id(text: str) -> int:
    """Raises ValueError."""
    if not re.fullmatch(r"g[0-9]{1,15}", text):
        raise ValueError(text)
    return int(text[1:])
