"""Commands and foreign words are read while every chat waits, so the work on them is limited."""

import pytest

from bot.chat.incoming import hours, labels, phrasebooks
from bot.chat.incoming.commands import (
    Request,
    load_languages,
    read_foreign_reply,
    read_request,
    reads_in_some_language,
    reread,
)
from bot.chat.screens.screen import Op
from engine.notation import phrases as notation
from engine.notation.typing_noise import normalise
from language import catalogue, languages

UNITS = ("as ", "1 ", "1,", "- as ", "as la,", "as a ", "Т♠ ", "дама пик\n", "\ufdfa")


def in_private(say, text):
    return reread(say, read_request(text, "bot", private=True, to_board=False), private=True)


def as_a_reply(say, text):
    if english := read_request(text, "bot", private=False, to_board=True):
        return reread(say, english, private=False)
    return read_foreign_reply(say, text) if reads_in_some_language(text) else None


@pytest.mark.parametrize("language", languages())
def test_few_phrases_are_tried_however_long_the_message(language, monkeypatch):
    say, tried, read = catalogue(language), [], notation._read
    monkeypatch.setattr(notation, "_read", lambda words: tried.append(words) or read(words))
    counts = {}
    for unit in UNITS:
        for length in (30, 60, 100, 300, 4094):
            for ending in ("", " é", "\nb"):
                text = (unit * length)[:length] + ending
                for reader in (in_private, as_a_reply):
                    tried.clear()
                    reader(say, text)
                    counts[reader.__name__, unit, length, ending] = len(tried)
    assert max(counts.values()) > 0
    assert {case: count for case, count in counts.items() if count > 1000} == {}


def test_no_character_grows_into_a_sentence():
    assert normalise("\ufdfa" * 4096) == "\ufdfa" * 4096
    assert normalise("⑽ Ⅷ ½") == "10 viii 1⁄2"
    request = read_request("/new " + "\ufdfa" * 4091, "bot", private=True, to_board=False)
    assert request.op == Op.NEW and len(request.argument) < 6000


@pytest.mark.parametrize(
    ("language", "move", "english"),
    [
        ("en", "c3:5 -> c6, ", "c3:5 -> c6, "),
        ("en", "7h to a free cell\n", "7h to a free cell\n"),
        ("en", "3a 32 7b ", "3a 32 7b "),
        ("es", "c3 a c5, ", "c3 to c5, "),
        ("ru", "дама пик на короля пик\n", "Q♠ to K♠\n"),
    ],
)
def test_a_long_list_of_moves_is_still_read_whole(language, move, english):
    for reader in (in_private, as_a_reply):
        assert reader(catalogue(language), move * 150) == Request(Op.MOVE, english * 150)


@pytest.mark.parametrize(
    "talk",
    ["as I said, " * 50, "ha " * 100, "👍 " * 100, ". " * 100, "в " * 5 + "общем, молодец, " * 50],
    ids=range(5),
)
def test_long_talk_is_still_talk(talk):
    assert not reads_in_some_language(talk)
    assert read_request(talk, "bot", private=False, to_board=True) is None


def test_no_language_is_left_to_be_built_by_a_message():
    caches = (phrasebooks._phrasebook, labels._keys, hours._lexicon)
    for cache in caches:
        cache.cache_clear()
    load_languages()
    built = [cache.cache_info().currsize for cache in caches]
    assert built == [len(languages()) - 1, len(languages()), len(languages())]
