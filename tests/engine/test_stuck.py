"""Whether a game is stuck, against a search of every legal move."""

import random

import pytest

from engine.deals import opening
from engine.model.moves import DEAL, Area
from engine.rules import Status, legal_moves, offers, play, play_all, status
from engine.variants import VARIANTS
from tests.engine.tables import table
from tests.support.games import position


def to_do(position):
    left = position.variant.family.cards_left(position)
    return position.unseen, left, len(position.stock) + len(position.waste)


def can_progress(start, most):
    """Whether any line turns a card up, clears one, or plays one from the stock."""
    found, seen = [start], {start}
    for current in found:
        for move in legal_moves(current):
            after = play(current, move)
            if any(map(int.__lt__, to_do(after), to_do(start))):
                return True
            if after not in seen and len(found) < most:
                seen.add(after)
                found.append(after)
    return False


def careless_end(variant, number):
    """Takes any gain, until the game is stuck or has long had none."""
    chance, current, idle = random.Random(number), opening(variant, number), 0
    while idle < 15 and status(current) is Status.PLAYING:
        afters = [
            play_all(current, offer.moves)
            for offer in offers(current)
            if offer.move == DEAL or offer.move.origin.area is not Area.FOUNDATION
        ] or [current]
        gains = [after for after in afters if to_do(after) < to_do(current)]
        current, idle = chance.choice(gains or afters), 0 if gains else idle + 1
    return current


@pytest.mark.parametrize(
    ("deals", "most"), [(5, 100), pytest.param(60, 3000, marks=pytest.mark.soak)]
)
@pytest.mark.parametrize(
    "variant",
    ["spiderette", "simple-simon", "yukon", "freecell", "klondike-1", "klondike-3", "weave"],
)
def test_stuck_is_never_said_while_progress_is_possible(variant, deals, most):
    ends = [careless_end(VARIANTS[variant], number) for number in range(1, deals + 1)]
    stuck = [end for end in ends if status(end) is Status.STUCK]
    assert stuck
    for end in stuck:
        assert not can_progress(end, most)
        assert status(end.veiled()) is Status.STUCK


BLOCKED = ("?2C 9S", "?3C 9C", "?4C KH", "?5C KD", "?6C 4S", "?7C 4D", "?8C 4H")


@pytest.mark.parametrize(
    ("variant", "waste", "stock", "seen", "expected"),
    [
        ("klondike-1", "JS", "JC 6D", True, Status.STUCK),
        ("klondike-1", "JS JC 6D", "", False, Status.STUCK),
        ("klondike-1", "JS", "JC 6D", False, Status.PLAYING),  # the player cannot know yet
        ("klondike-1", "JS 8D 6D", "JC", True, Status.PLAYING),
        ("klondike-3", "JS 8D 6D", "JC", True, Status.STUCK),  # no draw leaves 8♦ on top
        ("klondike-3", "JS 6D 8D JC", "", True, Status.PLAYING),
    ],
)
def test_klondike_is_stuck_once_its_stock_only_goes_round(variant, waste, stock, seen, expected):
    assert status(table(variant, *BLOCKED, waste=waste, stock=stock, seen=seen)) is expected


@pytest.mark.parametrize(("waste", "expected"), [("JS", Status.STUCK), ("7C", Status.PLAYING)])
def test_cards_that_come_back_from_home_count_only_if_they_lead_somewhere(waste, expected):
    columns = ("?8C 9S", "?TC 9C", "?JC KH", "?TD KD", "?TH JH", "?9D JD", "?9H KS")
    start = table("klondike-1", *columns, homes=(5, 7, 8, 8), waste=waste, seen=True)
    assert len(legal_moves(start)) > 1
    assert status(start) is expected


def test_a_card_that_only_goes_to_and_fro_is_no_way_out():
    rest = ["?2C KC"] * 5
    assert status(position("?2D 9S 8H", "?3D 9C", *rest, variant=VARIANTS["spiderette"])) == "stuck"
    assert status(position("?2D 9S 8H", "?3D 9H", *rest, variant=VARIANTS["spiderette"])) != "stuck"
