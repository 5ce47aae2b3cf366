"""What holds for every catalogue that is there."""

import re
from collections import Counter
from datetime import date
from zoneinfo import available_timezones

import pytest
from fluent.syntax import ast as ftl

from bot.demo.standin.wire.html_mode import parse_html
from language import ENGLISH, catalogue, languages
from language.emphasis import as_html, plain
from render.paint.lettering import Weight, lettering
from tests.language.catalogues import (
    PLURALS,
    entries,
    limits,
    messages,
    sayings,
    selectors,
    variables,
)

pytestmark = pytest.mark.parametrize("language", languages())

DRAWN = ("picture-", "game-", "honour-", "badge-", "group-best")
DRAWN += ("deal-daily", "deal-level", "deal-numbered")


def shared(language):
    return [key for key in messages(ENGLISH) if key in messages(language)]


def differences(language, facts):
    """The messages whose facts are not those of English, with what only one of the two has."""
    found = {key: facts(language, key) ^ facts(ENGLISH, key) for key in shared(language)}
    return {key: odd for key, odd in found.items() if odd}


def test_it_parses_and_has_every_message_once(language):
    assert [each.content for each in entries(language) if isinstance(each, ftl.Junk)] == []
    keys = Counter(each.id.name for each in entries(language) if isinstance(each, ftl.Message))
    assert [key for key, count in keys.items() if count > 1] == []
    assert sorted(set(keys) ^ set(messages(ENGLISH))) == []


def test_each_message_has_the_variables_of_english(language):
    assert differences(language, lambda of, key: variables(of, messages(of)[key].value)) == {}


def test_each_message_tells_apart_the_cases_that_english_does(language):
    def cases(of, key):
        every = {(name, case) for name, variants in selectors(of, key) for case in variants}
        return {(name, case) for name, case in every if case not in PLURALS}

    def words(of, key):
        return {(name, case) for name, case in cases(of, key) if isinstance(case, str)}

    assert differences(language, words) == {}
    lost = {key: cases(ENGLISH, key) - cases(language, key) for key in shared(language)}
    assert {key: each for key, each in lost.items() if each} == {}


def test_plurals_are_those_of_the_language(language):
    form = catalogue(language).locale.plural_form
    needed, faults = set(map(form, range(200))), []
    for key in messages(language):
        for name, variants in selectors(language, key):
            named = PLURALS.intersection(variants) - {"other"}
            if not named:
                continue
            if named - form.tags or len(needed - named) > 1:  # the default stands for one
                faults.append(f"{key} needs {sorted(needed)}")
            shown = {case for case in variants if name in variables(language, variants[case].value)}
            if form(21) in named - shown and shown:
                faults.append(f"{key} says 21 as if it were 1")
    assert faults == []


def test_markup_is_well_formed_and_only_where_english_has_it(language):
    faults = []
    for key in shared(language):
        has_emphasis = any(text != plain(text) for text in sayings(ENGLISH, key))
        for text in sayings(language, key):
            parse_html(as_html(text))
            if "<" in text or (text != plain(text) and not has_emphasis):
                faults.append(key)
    assert faults == []


def test_commands_are_not_translated(language):
    def commands(of, key):
        return set(re.findall(r"(?<![\w<}])/[a-z]+\b", " ".join(sayings(of, key))))

    assert differences(language, commands) == {}


def test_labels_toasts_and_descriptions_are_short_enough(language):
    assert [limits()[key] for key in ("about-short", "about", "menu-new")] == [120, 512, 256]
    assert limits()["refusal-busy"] == limits()["rule-covered"] == 200
    too_long = {
        key: f"{len(shown)} > {limit}: {shown}"
        for key, limit in limits().items()
        if key in messages(language)
        for text in sayings(language, key)
        if len(shown := re.sub("<.*?>|\ufe0f", "", text)) > limit
    }
    assert too_long == {}


def test_the_font_has_every_glyph_that_is_drawn(language):
    say = catalogue(language)
    texts = [
        text for key in shared(language) if key.startswith(DRAWN) for text in sayings(language, key)
    ]
    days = [date(2026, month, day) for month in range(1, 13) for day in range(1, 8)]
    texts += [say.date(day, form) for day in days for form in ("day", "month-of-year", "weekday")]
    glyphs = {*"".join(texts), *say.number(1234567890), "♠"}
    for weight in Weight:
        missing = lettering("\uffff", 20, weight).tobytes()
        blank = {each for each in glyphs if lettering(each, 20, weight).tobytes() == missing}
        assert blank == {"♠"}  # which shows that a missing glyph is noticed


def test_the_offered_time_zones_exist(language):
    zones = set(catalogue(language).forms("timezone-cities"))
    assert zones and zones <= available_timezones()


def test_no_word_for_a_lock_is_used_of_cards(language):
    """It is our own term for cards that prove a game lost, and nothing teaches it."""
    word = re.compile(r"(?i)\bb?lock|bloque|блок|\bзам(?:ок|к)|\bsperr|\btrava[dr]?\b")
    of_people_or_levels = {"blocked", "privacy", "refusal-level-locked", "web-rung"}
    using = {key for key in messages(language) if word.search(" ".join(sayings(language, key)))}
    assert using <= of_people_or_levels
    assert using or language == "de"  # whose word for a person is gesperrt
