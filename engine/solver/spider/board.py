"""The search's private form of a position: a byte a card, and a byte string a column.

A card is 16 * suit + rank, so its parent is the next number up; a face-down card adds FACE_DOWN.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.model.cards import ACE, BLANK, DECK, KING, Card, Suit
from engine.model.position import Position
from engine.solver.space import Board

Piles = list[bytes]  # the columns, then the stock
Shift = tuple[int, int, int]  # source, row and target

RANK = 15  # a mask
UNKNOWN = 15  # a blank, whose rank has no neighbour
FACE_DOWN = 128
GAP = b"\0"
CACHED_COLUMNS = 1 << 12

_CODES = {card: 16 * (list(Suit).index(card.suit) + 1) + card.rank for card in DECK}
_CODES[BLANK] = UNKNOWN
_RUNS = tuple(bytes(_CODES[Card(rank, suit)] for rank in range(KING, 0, -1)) for suit in Suit)
_SINGLE = [bytes([code]) for code in range(256)]
_TURN_DOWN = bytes(code | FACE_DOWN for code in range(256))
TURN_UP = bytes(code % FACE_DOWN for code in range(256))


class Packet(NamedTuple):
    """A sequence that ends a column."""

    row: int
    card: int  # its first
    parts: int  # of one suit each
    under: int  # the card that it lies on, or 0


def _encode(cards: Iterable[Card]) -> bytes:
    return bytes(map(_CODES.__getitem__, cards))


def piles_of(position: Position) -> Piles:
    columns = zip(map(_encode, position.columns), position.hidden, strict=True)
    piles = [cards[:hidden].translate(_TURN_DOWN) + cards[hidden:] for cards, hidden in columns]
    return [*piles, _encode(position.stock)]


def board_of(piles: Piles) -> Board:
    """Only the stock tells one column from another, so without one their order is dropped."""
    return GAP.join(piles) if piles[-1] else GAP.join(sorted(piles, reverse=True))


def stock_of(board: Board) -> bytes:
    return board[board.rindex(0) + 1 :]


@lru_cache(maxsize=CACHED_COLUMNS)
def packets(column: bytes) -> tuple[Packet, ...]:
    """The shortest first."""
    found, parts = [], 1
    for row in reversed(range(len(column))):
        card, under = column[row], column[row - 1] if row else 0
        found.append(Packet(row, card, parts, under))
        if under > FACE_DOWN or under & RANK != (card & RANK) + 1:
            break
        parts += under != card + 1
    return tuple(found)


def settled(column: bytes) -> bytes:
    """Cards turn up, and runs leave."""
    while column:
        if column[-1] > FACE_DOWN:
            return column[:-1] + _SINGLE[column[-1] - FACE_DOWN]
        if column[-1] & RANK != ACE or not column.endswith(_RUNS):
            break
        column = column[:-KING]
    return column


def shifted(piles: Piles, shift: Shift) -> Piles:
    source, row, target = shift
    after, column = piles.copy(), piles[source]
    after[source] = settled(column[:row])
    after[target] = settled(piles[target] + column[row:])
    return after


def dealt(piles: Piles) -> Piles:
    *columns, stock = piles
    covered = [settled(column + stock[at : at + 1]) for at, column in enumerate(columns)]
    return [*covered, stock[len(columns) :]]
