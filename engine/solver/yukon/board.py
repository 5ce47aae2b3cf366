"""Yukon's boards: the card that each foundation wants, and then the sorted columns.

Cards are as in `piles`, but suits count from 0, as the foundations do.
"""

from functools import cache

from engine.model.builds import Build, children
from engine.model.cards import BLANK, DECK, KING
from engine.model.position import FOUNDATION_SUITS, Position
from engine.solver.piles import FACE_DOWN, TURN_UP, TURNED

Columns = list[bytes]
Wanted = bytes  # the card that each foundation takes next

SUITS = len(FOUNDATION_SUITS)

CODES = {card: 16 * FOUNDATION_SUITS.index(card.suit) + card.rank for card in DECK}
_CODES_AND_BLANK = {**CODES, BLANK: TURNED}


def encode(position: Position) -> tuple[Wanted, Columns]:
    columns = []
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        cards = bytes(map(_CODES_AND_BLANK.__getitem__, column))
        columns.append(bytes([card + FACE_DOWN for card in cards[:hidden]]) + cards[hidden:])
    return bytes(16 * suit + count + 1 for suit, count in enumerate(position.foundations)), columns


@cache
def takes_table(build: Build) -> list[bytes]:
    """By a column's last card, those that may go on it. An empty column's is the gap, 0."""
    table = [b""] * 256
    table[0] = bytes(code for card, code in CODES.items() if card.rank == KING)
    for card, code in CODES.items():
        table[code] = bytes(sorted(CODES[child] for child in children(build, card)))
    return table


def cut(column: bytes, row: int) -> bytes:
    """What stays when the card at `row` leaves."""
    if row and column[row - 1] > FACE_DOWN:
        return column[: row - 1] + TURN_UP[column[row - 1] : column[row - 1] + 1]
    return column[:row]
