"""Variants, positions and moves as the planner's bytes. `planner_src` reads them."""

import struct
from collections.abc import Iterable
from functools import cache

from engine.model.builds import children, parents
from engine.model.cards import BLANK, DECK, KING, Card
from engine.model.moves import DEAL, WASTE, Area, CardMove, Move, Pile
from engine.model.position import FOUNDATION_SUITS, Goal, Position, Variant

_FAMILIES = ("scorpion", "yukon", "spider", "freecell", "klondike", "peaks")
_CODES = {card: 16 * FOUNDATION_SUITS.index(card.suit) + card.rank for card in DECK}
_CODES[BLANK] = 127
_FACE_DOWN = bytes(code | 128 for code in range(256))
_MOST_CARDS, _MOST_COLUMNS, _MOST_CELLS = 104, 10, 4
_STOCK, _PLACES = 10, 20
_PILES = {
    **{number: Pile(Area.COLUMN, number) for number in range(_MOST_COLUMNS)},
    11: WASTE,
    **{12 + number: Pile(Area.RESERVE, number) for number in range(_MOST_CELLS)},
    **{16 + number: Pile(Area.FOUNDATION, number) for number in range(len(FOUNDATION_SUITS))},
}


def rules_bytes(variant: Variant) -> bytes:
    family, cards = variant.family, {code: card for card, code in _CODES.items()}
    sets = [
        [_CODES[kin] for kin in relatives(family.build, cards[code])] if code in cards else []
        for relatives in (children, parents)
        for code in range(64)
    ]
    return struct.pack(
        "<7B192Q",
        _FAMILIES.index(family.id),
        variant.columns,
        variant.kings_only,
        family.goal is Goal.FOUNDATIONS,
        getattr(family, "cells", 0),
        family.fan(),
        getattr(family, "moves_parts", False),
        *(sum(1 << member for member in each) for each in (*sets, *family.covers)),
        *[0] * (64 - len(family.covers)),
    )


def _encode(cards: Iterable[Card]) -> bytes:
    return bytes(map(_CODES.__getitem__, cards))


def table_bytes(position: Position) -> bytes:
    piles = [
        codes[:hidden].translate(_FACE_DOWN) + codes[hidden:]
        for codes, hidden in zip(map(_encode, position.columns), position.hidden, strict=True)
    ]
    cells = bytes(_CODES[card] if card else 0 for card in position.reserve)
    stock, waste = _encode(position.stock), _encode(position.waste)
    if position.variant.family.places:
        piles, cells, waste = [b"".join(place or b"\0" for place in piles)], waste, b""
    piles += [b""] * (_MOST_COLUMNS - len(piles))
    piles.append(waste + (stock if position.stock_seen else stock.translate(_FACE_DOWN)))
    starts = [0]
    for pile in piles:
        starts.append(starts[-1] + len(pile))
    homes = position.foundations or [KING * position.runs.count(suit) for suit in FOUNDATION_SUITS]
    return (
        b"".join(piles).ljust(_MOST_CARDS, b"\0")
        + bytes(starts)
        + cells.ljust(_MOST_CELLS, b"\0")
        + bytes([*homes, len(waste)])
    )


@cache
def _move(origin: int, row: int, destination: int) -> Move:
    if origin == _STOCK:
        return DEAL
    if origin == _PLACES:
        return CardMove(Pile(Area.PLACE, row), 0, WASTE)
    return CardMove(_PILES[origin], row, _PILES[destination])


def read_moves(answer: bytes) -> tuple[Move, ...]:
    return tuple(_move(*each) for each in struct.iter_unpack("3B", answer))
