"""How far a position looks from a win. This only orders moves, and proves nothing."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from engine.model.cards import KING
from engine.solver.piles import FACE_DOWN, RANK, TURN_UP, TURNED
from engine.solver.spider.board import CACHED_COLUMNS

ColumnCost = Callable[[bytes], int]


class SpiderWeights(NamedTuple):
    face_down: int = 0
    guarded: int = 0  # a column that has any face-down card
    off_suit: int = 0  # a card on one of the next rank, but of another suit
    loose: int = 0  # a card on any other
    uphill: int = 0  # more for a loose card that is higher than one beneath it
    height: int = 0  # more for each four ranks of a loose card: the highest should move first
    base: int = 0  # a column that does not start with a King
    column: int = 0  # that is not empty
    tangle: int = 0  # more for a column's second loose card, twice for its third, and so on
    king: int = 0  # more for a loose King, which only an empty column can take
    blocking: int = 0  # a card somewhere above its own parent


# Found by trial. Whoever looks ahead does best to count a join in the wrong suit as a loss, made
# only for what it leads to.
SOLVING = SpiderWeights(
    face_down=45,
    off_suit=190,
    loose=80,
    uphill=14,
    base=30,
    column=55,
    tangle=6,
    king=14,
    blocking=8,
)
# For one move, with no plan behind it.
AT_A_GLANCE = SpiderWeights(
    face_down=90, guarded=10, off_suit=45, loose=80, height=4, base=20, column=130
)


def column_cost(weights: SpiderWeights) -> ColumnCost:
    @lru_cache(maxsize=CACHED_COLUMNS)
    def cost(column: bytes) -> int:
        if not column:
            return 0
        cards = column.translate(TURN_UP)
        under = cards[0]
        lowest, loose = under & RANK, 0
        hidden = sum(card > FACE_DOWN for card in column)
        total = weights.column + weights.face_down * hidden
        if lowest != KING:
            total += weights.base
        if hidden:
            total += weights.guarded
        for row, card in enumerate(cards[1:], start=1):
            rank = card & RANK
            if card == TURNED:
                total += weights.loose
            elif card + 1 != under:
                if card + 1 in cards[:row]:
                    total += weights.blocking
                if rank + 1 == under & RANK:
                    total += weights.off_suit
                else:
                    total += weights.loose + weights.height * rank // 4 + weights.tangle * loose
                    if rank >= lowest:
                        total += weights.uphill
                    if rank == KING:
                        total += weights.king
                    loose += 1
            under, lowest = card, min(lowest, rank)
        return total

    return cost


solving = column_cost(SOLVING)
at_a_glance = column_cost(AT_A_GLANCE)
