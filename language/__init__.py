"""All that a player reads: a Fluent catalogue for each language, and choosing among them."""

import re
from collections.abc import Iterable
from datetime import date
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from typing import Protocol

from babel import Locale
from babel.dates import format_date, get_timezone_location
from babel.numbers import format_decimal, format_percent
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from language.emphasis import marked

ENGLISH = "en"
FOLDER = files("language")
_MESSAGE = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?:[ }].*)?$)*", re.MULTILINE)
_REFERENCE = re.compile(r"{\s*([a-z][\w-]*)\s*}")


class Game(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


class Catalogue:
    """`say("key", count=3)` is that message. An int is printed with its separators."""

    def __init__(self, language: str) -> None:
        self.language, self.locale = language, Locale.parse(language, sep="-")
        # Names, the only text that may run right to left, are isolated where they are cleaned.
        self._bundle = FluentBundle([language], use_isolating=False)
        source = marked((FOLDER / f"{language}.ftl").read_text(encoding="utf-8"))
        # Parsing them all takes a quarter of a second, so each message is parsed when first said.
        self._sources = {match[1]: match[0] for match in _MESSAGE.finditer(source)}
        # Each board repeats most of the last one's words, and Fluent interprets them slowly.
        self._format = lru_cache(maxsize=8192)(self._format_afresh)

    def __call__(self, key: str, /, **facts: str | int | float) -> str:
        return self._format(key, **facts)

    def has(self, key: str) -> bool:
        return key in self._sources

    def _parse(self, key: str) -> None:
        if self.has(key) and not self._bundle.has_message(key):
            self._bundle.add_resource(FluentParser(with_spans=False).parse(self._sources[key]))
            for other in _REFERENCE.findall(self._sources[key]):
                self._parse(other)

    def _format_afresh(self, key: str, /, **facts: str | int | float) -> str:
        if self.language != ENGLISH and not self.has(key):  # not translated yet
            return catalogue(ENGLISH)(key, **facts)
        self._parse(key)
        pattern = self._bundle.get_message(key).value
        assert pattern, "a message has a value"
        text, errors = self._bundle.format_pattern(pattern, facts)
        if errors:
            raise LookupError(f"{self.language}.ftl, {key}: {errors[0]}")
        return str(text)

    def game(self, game: Game) -> str:
        """Its name. A game needs no words of its own."""
        return self(f"game-{game.id}") if self.has(f"game-{game.id}") else game.name

    def forms(self, key: str) -> list[str]:
        """The items of a message that is a list, with commas."""
        items = self(key).split(",") if self.has(key) else []
        return [" ".join(item.split()) for item in items if item.strip()]

    def date(self, day: date, form: str = "day") -> str:
        """`form` names one of the catalogue's `date-` patterns."""
        text = format_date(day, self(f"date-{form}"), self.locale)
        return text[0].upper() + text[1:]  # a month or a weekday is a heading

    def city(self, zone: str) -> str:
        """That of a time zone, such as Europe/Moscow."""
        return get_timezone_location(zone, self.locale, return_city=True)

    def number(self, number: int) -> str:
        return format_decimal(number, locale=self.locale)

    def percent(self, share: float) -> str:
        return format_percent(share, locale=self.locale)

    def listed(self, items: Iterable[object], key: str = "list") -> str:
        *others, last = map(str, items)
        return self(key, others=", ".join(others), last=last) if others else last


def key_of(prefix: str, member: Enum) -> str:
    """`rule-face-down`, for the prefix `rule` and Rule.FACE_DOWN."""
    return f"{prefix}-{member.name.lower().replace('_', '-')}"


@cache
def languages() -> tuple[str, ...]:
    """The codes that have a catalogue, English first."""
    names = (file.name for file in FOLDER.iterdir())
    codes = (name.removesuffix(".ftl") for name in names if name.endswith(".ftl"))
    return ENGLISH, *sorted(code for code in codes if code != ENGLISH)


def language_for(tag: str) -> str:
    """The nearest to an IETF tag: `pt-BR` for `pt-br` or `pt`, and English if none is near."""
    whole = tag.lower()
    first = whole.partition("-")[0]
    near = [code for code in languages() if code.partition("-")[0] == first]
    return next((code for code in near if code.lower() == whole), near[0] if near else ENGLISH)


_load = cache(Catalogue)


def catalogue(tag: str) -> Catalogue:
    return _load(language_for(tag))
