"""How far a board looks from a win. This only orders the search and the plans."""

from functools import lru_cache

from engine.families.foundation_space import GAP, NEXT, PARENT_KIND
from engine.families.klondike.hops import FACE_DOWN, KINGS, SHOWN_BLANK, face_up
from engine.families.space import Board

# For the solver, which sees every card.
_HIDDEN = 10
_OVER_OWN_SUIT = 6  # over a lower card of it, so it cannot go straight home
_OVER_PARENT = 4
_FACE_UP = 0
_UNMOVED = 3  # a column that does not start with a King
_IN_TALON = 6  # unless it is spare

# For the players.
_SEEN_HIDDEN = 10.0
_SEEN_DEPTH = 1.0  # for each pair of a column's hidden cards: the longest come first
_SEEN_FACE_UP = 0.3
_SEEN_UNMOVED = 1.0
_SEEN_SPARE = 0.0
_SEEN_IN_TALON = 2.0
_SEEN_DEAL = -1.0


def cost_of(board: Board, draw: int) -> int:
    _, _, talon, *columns = board.split(GAP)
    return sum(map(_column_cost, columns)) + (_IN_TALON * len(talon) if draw > 1 else 0)


@lru_cache(maxsize=1 << 14)
def _column_cost(column: bytes) -> int:
    if not column:
        return 0
    hidden = len(column) - len(face_up(column))
    cards = [card % FACE_DOWN for card in column[: hidden + 1]]
    cost = _HIDDEN * hidden + _FACE_UP * len(column) + _UNMOVED * (column[0] not in KINGS)
    for row, card in enumerate(cards):
        under = cards[:row]
        cost += _OVER_OWN_SUIT * any(c < card and c % NEXT == card % NEXT for c in under)
        cost += _OVER_PARENT * sum(c >> 1 == PARENT_KIND[card] for c in under)
    return cost


def sight_cost_of(board: Board, draw: int) -> float:
    _, _, talon, *columns = board.split(GAP)
    cost = len(talon) * (_SEEN_IN_TALON if draw > 1 else _SEEN_SPARE)
    return cost + sum(map(_column_sight_cost, columns)) + _SEEN_DEAL * (SHOWN_BLANK in talon)


@lru_cache(maxsize=1 << 14)
def _column_sight_cost(column: bytes) -> float:
    if not column:
        return 0
    hidden = len(column) - len(face_up(column))
    cost = hidden * (_SEEN_HIDDEN + _SEEN_DEPTH * (hidden - 1) / 2)
    return cost + _SEEN_FACE_UP * len(column) + _SEEN_UNMOVED * (column[0] not in KINGS)
