"""The search's private form of a position: a byte a card, and a byte string a column.

A card is 16 * suit + rank, so its parent is the next number up; a face-down card adds FACE_DOWN.
"""

from collections.abc import Iterable

from engine.model.cards import ACE, KING, Card, Suit
from engine.model.position import Position, Variant
from engine.rules.scorpion import STOCK_COLUMNS

Piles = list[bytes]  # the columns, then one more pile: the stock or the reserve
Board = bytes  # the piles joined by GAP, in an order that equivalent positions share
Cells = bytes  # GAP + board, so that every pile follows a gap

RANK = 15  # a mask
FACE_DOWN = 128
GAP = b"\0"

_CODES = {
    Card(rank, suit): 16 * index + rank
    for index, suit in enumerate(Suit, start=1)
    for rank in range(ACE, KING + 1)
}
KINGS = bytes(code for code in _CODES.values() if code & RANK == KING)
RUNS = {king - KING + ACE: bytes(range(king, king - KING, -1)) for king in KINGS}  # by their Ace
SINGLE = [bytes([code]) for code in range(256)]

# Tables for bytes.translate.
TURN_UP = bytes(code % FACE_DOWN for code in range(256))
_PARENTS = bytes(code + 1 if code < FACE_DOWN else 255 for code in range(256))


def _encode(cards: Iterable[Card | None]) -> bytes:
    return bytes([_CODES[card] for card in cards if card])


def piles_of(position: Position) -> Piles:
    piles = []
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        cards = _encode(column)
        piles.append(bytes([card + FACE_DOWN for card in cards[:hidden]]) + cards[hidden:])
    return [*piles, _encode(position.stock or position.reserve)]


def has_stock(variant: Variant, piles: Piles) -> bool:
    return bool(piles[-1]) and not variant.family.has_reserve


def board_of(variant: Variant, piles: Piles) -> Board:
    """Only the stock tells one column from another, so the order of the rest is dropped."""
    if has_stock(variant, piles):
        return GAP.join([*piles[:STOCK_COLUMNS], *sorted(piles[STOCK_COLUMNS:-1]), piles[-1]])
    return GAP.join([*sorted(piles[:-1]), piles[-1]])


def column_ends(cells: Cells) -> list[int]:
    """The cell of each column's exposed card; for an empty column, that of the gap before it."""
    ends = []
    at = 0
    while (at := cells.find(0, at + 1)) > 0:
        ends.append(at - 1)
    return ends


def loose_cells(cells: Cells) -> bytes:
    """A byte a cell: zero where a card lies on its parent, with both face up."""
    parents = int.from_bytes(cells.translate(_PARENTS))
    return (parents ^ (int.from_bytes(cells) >> 8)).to_bytes(len(cells))
