"""Games and positions for tests."""

import os
import random
import shutil
from copy import copy
from pathlib import Path

import pytest

from engine.deals import opening
from engine.model.cards import Card, Suit
from engine.model.moves import Area, CardMove, Pile
from engine.model.position import Position
from engine.notation.records import Record, parse_record
from engine.notation.resolve import play_texts
from engine.rules import play, useful_moves
from engine.rules.autoplay import NO_AUTOPLAY
from engine.variants import SCORPION, VARIANTS

ROOT = Path(__file__).parents[2]
SCORPION_FAMILY = {id: each for id, each in VARIANTS.items() if each.family.id == "scorpion"}


def winning_record(variant_id):
    return parse_record((ROOT / "tests" / "records" / f"{variant_id}.txt").read_text())


def outside_data(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"{name} is outside data, and is not beside this checkout")
    return path.read_text(encoding="utf-8")


def system_tool(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    stop = pytest.fail if os.environ.get("REQUIRE_SYSTEM_TOOLS") else pytest.skip
    return stop(f"{names[0]} is not installed")


def cards(text):
    return tuple(Card.from_code(code.lstrip("?")) for code in text.split())


def run_of(suit, high=13, low=1):
    return " ".join(Card(rank, Suit(suit)).code for rank in range(high, low - 1, -1))


def position(*columns, variant=SCORPION, stock="", reserve=(), runs=""):
    """Columns as codes, `?5H` for a face-down card. Missing columns are empty."""
    columns += ("",) * (variant.columns - len(columns))
    return Position(
        variant,
        tuple(map(cards, columns)),
        tuple(column.count("?") for column in columns),
        cards(stock),
        tuple(code and Card.from_code(code) for code in reserve),
        tuple(map(Suit, runs)),
    )


def random_game(variant_id, number, until, seed=0, limit=200):
    """The first random play, from this deal on, that reaches a position where `until` holds."""
    variant, chance = VARIANTS[variant_id], random.Random(seed)
    for deal in range(number, number + 2000):
        current, moves = opening(variant, deal), []
        while not until(current) and len(moves) < limit and (options := useful_moves(current)):
            moves.append(chance.choice(options))
            current = play(current, moves[-1])
        if until(current):
            return Record(variant, deal, tuple(moves))
    raise AssertionError("no such game")


async def set_up(player, record):
    await player.send(f"/new {record.variant.id} {record.number}")
    if record.moves:
        await player.send(f"/move {', '.join(map(str, record.moves))}")


def quick_for(chosen, cases):
    """Parameters, by their ids. `make soak` runs those that are not chosen."""
    assert set(chosen) <= set(cases)
    values = cases if isinstance(cases, dict) else dict(zip(cases, cases, strict=True))
    return [
        pytest.param(value, id=id, marks=() if id in chosen else pytest.mark.soak)
        for id, value in values.items()
    ]


def reserve_move(slot, target):
    return CardMove(Pile(Area.RESERVE, slot), 0, Pile(Area.COLUMN, target))


def altered(variant, **changes):
    """Unlike `replace`, it is not checked, so that a test may play on part of a table."""
    variant = copy(variant)
    for name, value in changes.items():
        object.__setattr__(variant, name, value)
    return variant


def play_typed(position, texts):
    return [made for tap in play_texts(position, texts, NO_AUTOPLAY) for made in tap.steps]
