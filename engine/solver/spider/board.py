"""Spider's boards, and the sequences that end their columns."""

from functools import lru_cache
from typing import NamedTuple

from engine.solver.piles import FACE_DOWN, RANK, Piles
from engine.solver.space import GAP, Board

CACHED_COLUMNS = 1 << 12


class Packet(NamedTuple):
    """A sequence that ends a column."""

    row: int
    card: int  # its first
    parts: int  # of one suit each
    under: int  # the card that it lies on, or 0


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
