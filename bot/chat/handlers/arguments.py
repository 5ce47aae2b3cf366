"""Reads what follows a command. Whatever the bot itself writes can be pasted back."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from bot.services.answers import Objection, Refusal
from engine.model.position import Variant
from engine.notation.names import find_variant
from engine.notation.records import MAX_GAME_MOVES
from engine.notation.typing_noise import bounded_int, normalise

_TITLE = re.compile(r"(.*?)\b(level|daily)\b[ ·•#:]*(.*)")
_NUMBER_IS_A_DEAL = ("scorpion", "wasp")  # `wasp 2` is a deal, and `wasp2` the game
_LONGEST_NAME = 100
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DATE = re.compile(
    r"\b(?P<word>today|yesterday)\b|(?P<iso>\d{4}-\d\d-\d\d)"
    rf"|\b(?P<day>\d\d?) (?P<month>{'|'.join(_MONTHS)})[a-z]*(?: (?P<year>\d{{4}}))?"
)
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


def read_title(text: str, today: date) -> Title | None:
    match = _TITLE.fullmatch(" ".join(normalise(text).split()))
    if match is None:
        return None
    rest = f"{match[1].strip(' ·•')} {match[3]}"
    return Title(rest, is_daily=False) if match[2] == "level" else read_day(rest, today)


def read_day(text: str, today: date) -> Title:
    """A variant and a day, either of which may be missing."""
    text = normalise(text).partition("·")[0]
    match = _DATE.search(text)
    if match is None:
        return Title(text, is_daily=True)
    try:
        if match["word"]:
            day = today - timedelta(days=1 if match["word"] == "yesterday" else 0)
        elif match["iso"]:
            day = date.fromisoformat(match["iso"])
        else:
            day = date(
                int(match["year"] or today.year),
                _MONTHS.index(match["month"]) + 1,
                int(match["day"]),
            )
    except ValueError:
        raise Refusal(Objection.BAD_DAY) from None
    return Title(text.replace(match[0], ""), is_daily=True, day=day)


def two_readings(text: str) -> tuple[Variant, Variant, int] | None:
    """For `klondike 3`: the game of that name, and else the game and the number that it names."""
    if len(text) > _LONGEST_NAME:
        return None
    match = re.fullmatch(r"(\D+) ([0-9])[.!]?", " ".join(normalise(text).split()))
    if match is None or not match[1][-1].isalpha():
        return None
    whole, part = find_variant(match[0]), find_variant(match[1])
    return (
        (whole, part, int(match[2]))
        if whole and part and part.id not in _NUMBER_IS_A_DEAL
        else None
    )


def read_count(text: str) -> int:
    """`3`, `3 moves`, `three` or `all`; nothing is one."""
    match = _COUNT.fullmatch(normalise(text).strip(" .!?,") or "1")
    word = match[1] if match else ""
    count = bounded_int(word) if word.isdecimal() else _COUNTS.get(word, 0)
    if not count:
        raise Refusal(Objection.BAD_COUNT)
    return min(count, MAX_GAME_MOVES)


def read_game_id(text: str) -> int:
    """Raises ValueError."""
    if not re.fullmatch(r"g[0-9]{1,15}", text):
        raise ValueError(text)
    return int(text[1:])
