"""Small tables whose legal moves were worked out from each game's rules."""

from dataclasses import replace

import pytest

from engine.deals import opening
from engine.model.builds import Build
from engine.model.cards import Suit
from engine.model.moves import WASTE, Area, Pile, read_move
from engine.rules import describe, legal_moves
from engine.variants import VARIANTS
from tests.engine.tables import table
from tests.support.games import cards, position

FULL = ("KC", "KS", "KH", "KD")
TABLES = {
    "scorpion": (position("?2C 5H 9S", "6H", "6D", *FULL, stock="AC"), "c1:2 -> c2, deal"),
    "spiderette": (
        position("?2C 6S 5H", "6D", "7C", *FULL, variant=VARIANTS["spiderette"]),
        "c1:3 -> c2, c2:1 -> c3",
    ),
    "yukon": (table("yukon", "?2C 5H 9S", "6S", "6H AD", *FULL), "c1:2 -> c2, c3:2 -> f4"),
    "russian": (table("russian", "?2C 5H 9S", "6S", "6H", *FULL), "c1:2 -> c3"),
    "alaska": (table("alaska", "?2C 5H 9S", "4H", "6S", *FULL), "c1:2 -> c2"),
    "klondike-1": (
        table("klondike-1", "?2C 5H 4S", "6S", "4C", *FULL, waste="3D"),
        "c1:2 -> c2, deal, w -> c1, w -> c3",
    ),
    "freecell": (
        table("freecell", "5H 4S", "6S", "9C 5D", "AH", *FULL, reserve=("9D", "9H", "9S", "7C")),
        "c1:2 -> c3, c3:2 -> c2, c4:1 -> f3",
    ),
}


@pytest.mark.parametrize(("start", "legal"), TABLES.values(), ids=TABLES)
def test_the_legal_moves_are_exactly_these(start, legal):
    assert describe(start)["legal"] == legal.split(", ")


def test_peaks_go_round_the_corner_and_only_when_uncovered():
    start = opening(VARIANTS["tripeaks"], 1)
    places = [()] * 28
    places[9], places[18], places[20], places[21] = ((c,) for c in cards("AC AS QH 5D"))
    start = replace(start, columns=tuple(places), hidden=(0,) * 28, waste=cards("KD"))
    assert describe(start)["legal"] == ["deal", "p19 -> w", "p21 -> w"]


def test_a_face_down_card_is_never_shown():
    start, first = table("klondike-1", "?2C 5H", waste="3D 4D"), Pile(Area.COLUMN)
    assert (start.shown(first), start.shown(WASTE)) == ((None, *cards("5H")), cards("4D"))
    assert describe(start)["columns"][0] == "?? 5H"


def test_a_records_moves_are_read_strictly():
    for start, _ in TABLES.values():
        assert [read_move(str(move)) for move in legal_moves(start)] == legal_moves(start)
    assert not any(map(read_move, ["c1 -> c2", "r1:1 -> c2", "C1:1 -> c2", "5h", "d", ""]))


@pytest.mark.parametrize(
    ("like", "fields", "policies"),
    [
        ("klondike-1", {"decks": 2}, {}),
        ("klondike-1", {"kings_only": False}, {}),
        ("klondike-1", {"columns": 8}, {}),
        ("klondike-1", {}, {"draw": 0}),
        ("freecell", {"kings_only": True}, {}),
        ("freecell", {"suits": (Suit.SPADES,) * 4}, {}),
        ("freecell", {}, {"build": Build.ANY_SUIT}),
        ("yukon", {"kings_only": False}, {}),
        ("russian", {"decks": 2}, {}),
        ("spiderette", {"kings_only": True}, {}),
        ("spiderette", {"columns": 8}, {}),
        ("spider-4suits", {"decks": 1}, {}),
        ("scorpion", {"decks": 2}, {}),
        ("scorpion", {}, {"rows": 6}),
        ("scorpion", {}, {"face_down_columns": (7,)}),
        ("scorpion", {"suits": (Suit.SPADES,)}, {}),
        ("weave", {}, {"rows": (range(0, 104, 2),)}),
        ("weave", {}, {"build": Build.IN_SUIT}),
    ],
)
def test_a_variant_that_its_family_cannot_play_is_refused_when_made(like, fields, policies):
    variant = VARIANTS[like]
    with pytest.raises(ValueError, match="family needs"):
        replace(variant, family=replace(variant.family, **policies), **fields)
