"""How far a position looks from a win. This only orders the search, and proves nothing."""

from functools import lru_cache

from engine.model.cards import ACE, KING
from engine.solver.piles import FACE_DOWN, RANK, Piles

_FACE_DOWN_CARD = 6
_LOOSE_CARD = 2  # face up, but neither on its parent nor a King that heads a column
_PARENT_IN_PACKET = 1
_EXPOSED_ACE = 1  # nothing can go on it
_EMPTY_COLUMN = -2


def cost_of(piles: Piles) -> int:
    return sum(map(_column_cost, piles[:-1]))


@lru_cache(maxsize=1 << 12)
def _column_cost(column: bytes) -> int:
    if not column:
        return _EMPTY_COLUMN
    cost = _EXPOSED_ACE if column[-1] & RANK == ACE else 0
    under = 0
    for row, card in enumerate(column):
        if card + 1 != under or card > FACE_DOWN:
            if card > FACE_DOWN:
                cost += _FACE_DOWN_CARD
            elif row or card & RANK != KING:
                cost += _LOOSE_CARD
            if column.find(card % FACE_DOWN + 1, row) > 0:
                cost += _PARENT_IN_PACKET
        under = card
    return cost
