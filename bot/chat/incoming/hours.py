"""A time of day as people say it: `8 a.m.`, `halb 8`, `a las 8 y media`, `без десяти восемь`.

Each catalogue lists its words by their part, and one grammar reads the parts.
"""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from bot.chat.incoming.phrasebooks import in_english
from engine.model.position import Variant
from engine.notation.names import find_variant
from engine.notation.phrasebook import any_of, fold
from language import ENGLISH, Catalogue, catalogue, languages

MOST_CHARACTERS, MOST_WORDS = 100, 14
_MOST_WORDS_OF_A_GAME = 5
# The hours that each part of the day can mean.
_PARTS_OF_DAY = {
    "am": {*range(12)},
    "pm": {*range(12, 24)},
    "morning": {*range(13)},  # so its 12 could be either, and is not read
    "midday": {*range(10, 19)},
    "evening": {*range(15, 24), 0, 1, 2},
    "night": {*range(18, 24), *range(6)},
}
_SIGNS = {
    **{word: word for word in (*_PARTS_OF_DAY, "past", "to", "and", "less", "without", "minutes")},
    **{"quarter": "15/", "half": "30/", "three-quarters": "45/", "half-past": "30 past"},
    "filler": "",
}
# A ten that is spelt out ends in `+`, as it may take a unit: `twenty one`, `vinte e um`.
_NUMBER = r"(?:\d?0\+ (?:and )?\d\+?|\d\d?\+?)"
_HOUR, _MINUTES = rf"(?P<hour>{_NUMBER})", rf"(?P<minutes>{_NUMBER})/?(?: minutes)?"
# Each form, with whether its minutes are added or taken off, and how far before the hour it starts.
_FORMS = [
    (re.compile(rf"(?:to )?{form}"), sign, early)
    for form, sign, early in (
        (_HOUR, 1, 0),
        (r"(?P<hour>\d\d?):?(?P<minutes>\d\d)(?::00| minutes)?", 1, 0),
        (rf"{_HOUR} (?:and |(?=\d\d|0\+|\d minutes)){_MINUTES}", 1, 0),
        (rf"{_HOUR} less {_MINUTES}", -1, 0),
        (rf"{_MINUTES} past {_HOUR}", 1, 0),
        (rf"{_MINUTES} to {_HOUR}", -1, 0),
        (rf"without {_MINUTES} (?:to )?{_HOUR}", -1, 0),
        (rf"(?P<minutes>{_NUMBER})(?:/| minutes) {_HOUR}", 1, 60),  # `halb 8`, `10 минут восьмого`
        (rf"{_MINUTES} past 30/ {_HOUR}", 1, 30),  # `5 nach halb 8`
        (rf"{_MINUTES} to 30/ {_HOUR}", -1, 30),
    )
]


class Asked(NamedTuple):
    game: Variant | None = None
    minute: int | None = None  # of the day
    is_clear: bool = True  # nothing is left that could not be read


def read_game_and_hour(say: Catalogue, text: str) -> Asked:
    """Either may be missing. `spider 2 8` is Spider 2 Suits at eight: the longest name wins."""
    text = unicodedata.normalize("NFKC", text[: MOST_CHARACTERS + 1])  # which may lengthen it
    words = text.split()
    if len(text) > MOST_CHARACTERS or len(words) > MOST_WORDS:
        return Asked(is_clear=False)
    readings = [
        (game, " ".join(words[:start] + words[start + length :]))
        for length in range(_MOST_WORDS_OF_A_GAME, 0, -1)
        for start in range(len(words) - length + 1)
        if (game := _game(say, words[start : start + length]))
    ]
    if readings and not readings[0][1]:
        return Asked(readings[0][0])
    for named, rest in (*readings[:3], (None, text)):
        if (minute := read_hour(say, rest)) is not None:
            return Asked(named, minute)
    named, rest = readings[0] if readings else (None, text)
    return Asked(named, is_clear=_lexicon(say).signs(rest) in (["", ""], ["to", "to"]))


def _game(say: Catalogue, words: list[str]) -> Variant | None:
    return find_variant(in_english(say, " ".join(words), of_moves=False))


def read_hour(say: Catalogue, text: str) -> int | None:
    """The minute of the day. A group's language is often not its admin's, so all are tried."""
    for language in (say, *map(catalogue, languages())):
        for signs in _lexicon(language).signs(text):
            if (minute := _minute_of(signs)) is not None:
                return minute
    return None


def _minute_of(signs: str) -> int | None:
    parts = [_PARTS_OF_DAY[sign] for sign in signs.split() if sign in _PARTS_OF_DAY]
    clock = " ".join(sign for sign in signs.split() if sign not in _PARTS_OF_DAY)
    for form, sign, early in _FORMS:
        if not (match := form.fullmatch(clock)):
            continue
        hour, minutes = _value(match["hour"]), _value(match.groupdict().get("minutes", ""))
        offset = sign * minutes - early
        if minutes >= 60 or hour > 24:
            continue
        if hour == 1 and offset < 0:  # `halb eins` is half past twelve
            hour, offset = 12, offset + 60
        hours = (hour, hour + 12) if parts and 1 <= hour <= 12 else (hour,)
        times = [(60 * each + offset) % (24 * 60) for each in hours]
        fitting = [time for time in times if all(time // 60 in part for part in parts)]
        return fitting[0] if len(fitting) == 1 else None
    return None


def _value(number: str) -> int:
    return sum(map(int, re.findall(r"\d+", number)))


class _Lexicon:
    """One language's words for the time, beside those of English."""

    def __init__(self, say: Catalogue) -> None:
        words: dict[str, str] = {}
        numbers: dict[str, str] = {}
        for each in (catalogue(ENGLISH), say):
            for name, sign in _SIGNS.items():
                words |= dict.fromkeys(map(_plain, each.forms(f"typed-time-{name}")), sign)
            for number, *forms in map(str.split, each.forms("typed-time-numbers")):
                sign = f"{number}+" if number.endswith("0") and number != "10" else number
                numbers |= dict.fromkeys(map(_plain, forms), sign)
        # `noon` and `час` are numbers only if nothing else gives the hour.
        self._tables = (numbers | words, words | numbers)
        halves = any_of(form for form, sign in words.items() if sign == "30/")  # `полвосьмого`
        self._word = re.compile(rf"\d[\d:]*|{any_of(words | numbers)}(?![^\W\d])|{halves}|\S+")

    def signs(self, text: str) -> list[str]:
        """The ways to read it. A word that is not ours becomes `?`."""
        found = self._word.findall(_plain(text))
        return [
            " ".join(filter(None, (w if w[0].isdecimal() else table.get(w, "?") for w in found)))
            for table in self._tables
        ]


_lexicon = cache(_Lexicon)


def _plain(text: str) -> str:
    text = re.sub("[\u0300-\u036f\ufe0f\u20e3]", "", fold(text))
    text = re.sub(r"(?<=\d)(?: ?: ?|[.,h-])(?=\d\d)", ":", text)
    # A sign or a comma before a number stays: `+2` and `9, 18` are no time.
    return " ".join(re.sub(r"(?!(?<!\S)[-+]\d|(?<=\d), ?\d)[^\w:]|(?<!\d):", " ", text).split())
