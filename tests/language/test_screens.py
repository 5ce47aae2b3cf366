"""Every screen in every language. The stand-in itself refuses what breaks Telegram's limits."""

import re
from datetime import date

import pytest

from engine.variants import VARIANTS
from language import ENGLISH, catalogue, languages
from tests.language.catalogues import messages, sayings
from tests.support.keyboards import cut_labels
from tools.tour import GROUP, PLAYERS, Tour

# What is the same in every language: commands, zones' names, the notation and records.
_NOT_WORDS = re.compile(r"(?s)<(code|pre)>.*?</\1>|<.*?>|&\w+;|\w*/[\w/@]+|\b(UTC|deal)\b")


def words(text):
    return set(re.findall(r"[^\W\d]{3,}", _NOT_WORDS.sub(" ", text).lower()))


def own_words(language):
    say = catalogue(language)
    shown = [key for key in messages(language) if not key.startswith("typed-")]
    texts = [text for key in shown for text in sayings(language, key)]
    days = [date(2026, month, 1) for month in range(1, 13)]
    texts += [say.date(day, form) for day in days for form in ("day", "month", "month-of-year")]
    texts += [catalogue(each)("language-name") for each in languages()]
    cities = map(say.city, say.forms("timezone-cities"))
    return words(" ".join([*texts, *cities, *PLAYERS, GROUP]))


def strangers(stops, language):
    """The words on the screens that are not the language's, each with where it was seen."""
    known = own_words(language)
    return {
        word: action
        for action, message, toast in stops
        for word in words(" ".join([message.html, *message.labels]) if message else toast) - known
    }


@pytest.mark.parametrize(
    ("language", "every_game"),
    [
        ("de", False),
        ("ru", False),
        *(pytest.param(each, True, marks=pytest.mark.soak) for each in languages()[1:]),
    ],
)
async def test_no_screen_has_english_left_or_a_label_cut(world, language, every_game):
    stops = await Tour(world.tg, world.reach, language).run(every_game=every_game)
    assert len(stops) > 50
    assert strangers(stops, language) == {}
    assert len(strangers(stops, ENGLISH)) > 100  # so the check can tell languages apart
    shown = [stop.message for stop in stops if stop.message]
    rows = [(bool(m.photo), [each.text for each in row]) for m in shown for row in m.buttons]
    assert await cut_labels(rows) == []


@pytest.mark.parametrize("language", languages()[1:])
def test_no_sentence_was_left_untranslated(language):
    def phrases(of, key):
        lines = [line for text in sayings(of, key) for line in text.splitlines()]
        return {line for line in lines if len(words(line) - samples) > 1}

    samples = words(" ".join(["September", *map(catalogue(language).game, VARIANTS.values())]))
    same = [
        key
        for key in messages(language).keys() & messages(ENGLISH)
        if not key.startswith(("typed-", "date-"))
        and phrases(language, key) & phrases(ENGLISH, key)
    ]
    assert same == []
