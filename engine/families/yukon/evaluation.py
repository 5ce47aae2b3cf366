"""How far a column looks from done. This only orders the search, and proves nothing."""

from typing import NamedTuple

from engine.cards import KING
from engine.families.yukon.board import FACE_DOWN, RANK, UNSEEN


class Weights(NamedTuple):
    card: int  # any that is not home
    face_down: int
    closed: int  # a column with any card face down
    loose: int  # face up, but neither on a parent nor a King that heads a column
    rising: int  # it lies directly on a lower card
    blocking: int  # it lies anywhere above a lower card of its suit
    carried: int  # loose, with a parent in its own packet
    empty: int


def column_cost(column: bytes, takes: list[bytes], weights: Weights) -> int:
    if not column:
        return weights.empty
    cost = weights.card * len(column) + weights.closed * (column[0] > FACE_DOWN)
    lowest = [FACE_DOWN] * 4  # of each suit, so far
    fitting = takes[0]
    under = KING
    for row, cell in enumerate(column):
        card = cell % FACE_DOWN
        if cell > FACE_DOWN:
            cost += weights.face_down
        elif card not in fitting:
            cost += weights.loose
        if card != UNSEEN:
            if card < lowest[card >> 4]:
                lowest[card >> 4] = card
            else:
                cost += weights.blocking
            if card & RANK > under:
                cost += weights.rising
            for child in takes[card]:
                if 0 <= (at := column.find(child, 0, row)) < row - 1:
                    cost += weights.carried
        fitting, under = takes[cell], card & RANK
    return cost
