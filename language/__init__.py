"""All that a player reads: a Fluent catalogue for each language, and choosing among them."""

from collections.abc import Iterable
from datetime import date
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files

from babel.dates import format_date
from babel.numbers import format_percent
from fluent.runtime import FluentBundle, FluentResource

ENGLISH = "en"


class Catalogue:
    """`say("key", count=3)` is that message. An int is printed with its separators."""

    def __init__(self, language: str) -> None:
        self.language = language
        # Names, the only text that may run right to left, are isolated where they are cleaned.
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in sorted(files("language").iterdir(), key=str):
            if file.name.startswith((f"{language}.ftl", f"{language}_")):
                source = FluentResource(file.read_text(encoding="utf-8"))
                self._bundle.add_resource(source, allow_overrides=True)
        # Each board repeats most of the last one's words, and Fluent interprets them slowly.
        self._format = lru_cache(maxsize=8192)(self._format_afresh)

    def __call__(self, key: str, /, **facts: str | int | float) -> str:
        return self._format(key, **facts)

    def _format_afresh(self, key: str, /, **facts: str | int | float) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern, "a message has a value"
        text, errors = self._bundle.format_pattern(pattern, facts)
        if errors:
            raise LookupError(f"{self.language}.ftl, {key}: {errors[0]}")
        return str(text)

    def date(self, day: date, form: str = "day") -> str:
        """`form` names one of the catalogue's `date-` patterns."""
        return format_date(day, self(f"date-{form}"), self.language)

    def percent(self, share: float) -> str:
        return format_percent(share, locale=self.language)

    def listed(self, items: Iterable[object], key: str = "list") -> str:
        *others, last = map(str, items)
        return self(key, others=", ".join(others), last=last) if others else last


def key_of(prefix: str, member: Enum) -> str:
    """`rule-face-down`, for the prefix `rule` and Rule.FACE_DOWN."""
    return f"{prefix}-{member.name.lower().replace('_', '-')}"


@cache
def catalogue(language: str = ENGLISH) -> Catalogue:
    """English, for a language that has no catalogue."""
    known = any(file.name == f"{language}.ftl" for file in files("language").iterdir())
    return Catalogue(language) if known else catalogue(ENGLISH)
