"""How far a board looks from a win. This only orders the search, and proves nothing."""

from functools import lru_cache

from engine.model.cards import KING
from engine.solver.foundation_space import GAP, NEXT, PARENT_KIND
from engine.solver.space import Board

_CARD = 3  # that is not home
_LOOSE = 5  # not on a card that it goes on
_BLOCKING = 2  # over a lower card
_LOOSE_AND_BLOCKING = 3
_OVER_NEXT_HOME = 2  # over a card that a foundation takes next
_IN_CELL = 11
_CELLS_SQUARED = 1  # the last free cell is worth more than the first
_EMPTY_COLUMN = -6
_LOW_BASE = 2  # for each four ranks by which a column starts below a King


def cost_of(board: Board) -> int:
    homes, cells, *columns = board.split(GAP)
    held = len(cells)
    cost = sum(map(_column_cost, columns)) + held * (_IN_CELL + held * _CELLS_SQUARED)
    first_column = len(homes) + held + 2
    board += GAP
    for card in homes:
        if (at := board.find(card, first_column)) > 0:
            cost += _OVER_NEXT_HOME * (board.find(0, at) - at - 1)
    return cost


@lru_cache(maxsize=1 << 12)
def _column_cost(column: bytes) -> int:
    if not column:
        return _EMPTY_COLUMN
    under, lowest = column[0], column[0] // NEXT
    cost = _CARD * len(column) + _LOW_BASE * (KING - lowest) // 4
    for card in column[1:]:
        loose, blocking = PARENT_KIND[card] != under >> 1, card // NEXT > lowest
        cost += _LOOSE * loose + (_BLOCKING + _LOOSE_AND_BLOCKING * loose) * blocking
        under, lowest = card, min(lowest, card // NEXT)
    return cost
