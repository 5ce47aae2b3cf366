"""Records and titles, pasted as they come."""

import unicodedata
from types import SimpleNamespace

import pytest

from engine.model.moves import DEAL
from engine.notation import names as deal_names
from engine.notation import phrases as notation
from engine.notation import typing_noise
from engine.notation.names import find_variant, split_deal_name
from engine.notation.records import Record, RecordError, looks_like_record, parse_record
from engine.variants import VARIANTS, WASP


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize(
    "title",
    ["{} · Deal 37", "🦂 {} · Deal 37", "{} deal 37", "{}, Deal #37", "🎞 {} · Deal 37 · 12 moves"],
)
def test_a_title_names_its_deal(variant, title):
    name, number = split_deal_name(title.format(variant.name))
    assert (find_variant(name), number) == (variant, 37)
    assert parse_record(title.format(variant.name)) == Record(variant, 37)


@pytest.mark.parametrize(
    "text",
    [
        "wasp #1,331\ndeal", "wasp 1331 #7\ndeal", "Here is my game:\nwasp 1331\ndeal",
        "```\nwasp 1331\ndeal\n```", "Look, 2 moves!\n```yaml\nwasp 1331\n1. deal\n```",
        "~~~\r\nwasp 1331\r\ndeal\r\n~~~", "Wasp · Deal 1331\nwasp 1331\ndeal",
    ],
)  # fmt: skip
def test_a_pasted_record_is_read(text):
    assert looks_like_record(text)
    assert parse_record(text) == Record(WASP, 1331, (DEAL,))


def test_a_comment_is_the_deal_number_only_if_there_is_no_other():
    assert parse_record("wasp 2 #331") == Record(WASP, 2)


@pytest.mark.parametrize(
    "text",
    ["", "as, qh", "3 6", "deal 5", "wasp", "wasp # try 2", "deal\nwasp 5", "Wasp · Level 2"],
)
def test_other_text_is_no_record(text):
    assert not looks_like_record(text)
    with pytest.raises(RecordError):
        parse_record(text)


def test_a_header_is_searched_for_its_number_from_one_place_only(monkeypatch):
    class Anchored:  # it has no `search`, which tries again from every character
        match = deal_names._LAST_NUMBER.match

    monkeypatch.setattr(deal_names, "_LAST_NUMBER", Anchored)
    with pytest.raises(RecordError):
        parse_record("1" + ",111" * 250_000 + "x")
    assert split_deal_name("wasp 1" + ",111" * 250_000) == ("wasp", 111_111_111_111)


@pytest.mark.parametrize("unit", ["1 ", "as ", "1. as ", "- ", "1,111", "á\u0316", "3-6 "])
def test_the_work_of_reading_grows_no_faster_than_the_text(monkeypatch, unit):
    lengths, read, decompose = [], notation._read, unicodedata.normalize

    def counting(words):
        lengths.append(len(words))
        return read(words)

    def by_the_character(form, text):
        assert len(text) <= 2  # the library's time is quadratic in a run of accents
        return decompose(form, text)

    monkeypatch.setattr(notation, "_read", counting)
    library = SimpleNamespace(**vars(unicodedata) | {"normalize": by_the_character})
    monkeypatch.setattr(typing_noise, "unicodedata", library)
    for size in (100, 600, 10_000):
        lengths.clear()
        with pytest.raises(RecordError):
            parse_record(f"{unit * size}\nscorpion 331\n{unit * size}x")
        with pytest.raises(RecordError):
            parse_record(f"scorpion 331\n{unit * size}x")
        assert 0 < sum(lengths) < 500 * len(unit) * size
