"""How far a position looks from a win. This only orders moves, and proves nothing."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from engine.cards import KING
from engine.families.spider.board import CACHED_COLUMNS, FACE_DOWN, RANK, UNKNOWN

ColumnCost = Callable[[bytes], int]


class Weights(NamedTuple):
    face_down: int
    guarded: int  # a column that has any face-down card
    off_suit: int  # a card on one of the next rank, but of another suit
    loose: int  # a card on any other
    uphill: int  # more for a loose card that is higher than one beneath it
    height: int  # more for each four ranks of a loose card: the highest should move first
    base: int  # a column that does not start with a King
    column: int  # that is not empty
    tangle: int  # more for a column's second loose card, twice for its third, and so on


SOLVING = Weights(6, 0, 10, 20, 6, 0, 8, 14, 0)
IN_SIGHT = Weights(8, 6, 10, 20, 4, 1, 6, 16, 0)


def column_cost(weights: Weights) -> ColumnCost:
    @lru_cache(maxsize=CACHED_COLUMNS)
    def cost(column: bytes) -> int:
        if not column:
            return 0
        under = column[0] % FACE_DOWN
        lowest, loose = under & RANK, 0
        hidden = sum(card > FACE_DOWN for card in column)
        total = weights.column + weights.base * (lowest != KING)
        total += weights.face_down * hidden + weights.guarded * (hidden > 0)
        for code in column[1:]:
            card = code % FACE_DOWN
            rank = card & RANK
            if card == UNKNOWN:
                total += weights.loose
            elif rank + 1 != under & RANK:
                total += weights.loose + weights.uphill * (rank >= lowest)
                total += weights.height * rank // 4 + weights.tangle * loose
                loose += 1
            elif card + 1 != under:
                total += weights.off_suit
            under, lowest = card, min(lowest, rank)
        return total

    return cost
