"""How far a position looks from a win. This only orders the search, and proves nothing."""

from engine.cards import KING
from engine.solver.board import FACE_DOWN, RANK


class ColumnCosts(dict[bytes, int]):
    """The cost of each column, worked out when first asked for."""

    def __missing__(self, column: bytes) -> int:
        cost = 0
        under = 0
        for card in column:
            if card > FACE_DOWN:
                cost += 4
            elif card + 1 != under and (under or card & RANK != KING):
                cost += 2
            under = card
        self[column] = cost
        return cost
