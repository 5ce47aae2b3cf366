"""How far a column looks from done. This only orders the search, and proves nothing."""

from typing import NamedTuple

from engine.model.cards import KING
from engine.solver.piles import FACE_DOWN, RANK, TURNED
from engine.solver.yukon.board import SUITS


class YukonWeights(NamedTuple):
    card: int  # any that is not home
    face_down: int
    loose: int  # face up, but neither on a parent nor a King that heads a column
    rising: int  # it lies directly on a lower card
    blocking: int  # it lies anywhere above a lower card of its suit
    carried: int  # a parent lies in its own packet, but not directly on it


SOLVING = YukonWeights(card=3, face_down=9, loose=3, rising=1, blocking=1, carried=1)
# While cards are unseen, a join or a card sent home uses up a parent that one of them may need.
TURNING_UP = YukonWeights(card=1, face_down=30, loose=1, rising=2, blocking=1, carried=1)


def column_cost(column: bytes, takes: list[bytes], weights: YukonWeights) -> int:
    cost = weights.card * len(column)
    lowest = [FACE_DOWN] * SUITS  # of each suit, so far
    fitting = takes[0]
    under = KING
    for row, cell in enumerate(column):
        card = cell % FACE_DOWN
        if cell > FACE_DOWN:
            cost += weights.face_down
        elif card not in fitting:
            cost += weights.loose
        if card != TURNED:
            if card < lowest[card >> 4]:
                lowest[card >> 4] = card
            else:
                cost += weights.blocking
            if card & RANK > under:
                cost += weights.rising
            for child in takes[card]:
                if 0 <= column.find(child, 0, row) < row - 1:
                    cost += weights.carried
        fitting, under = takes[cell], card & RANK
    return cost
