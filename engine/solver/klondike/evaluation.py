"""How far a board looks from a win. This only orders the search and the plans."""

from functools import lru_cache
from math import comb

from engine.model.cards import DECK
from engine.solver.foundation_space import NEXT, PARENT_KIND
from engine.solver.klondike.hops import KINGS, SHOWN_BLANK, face_up
from engine.solver.piles import FACE_DOWN
from engine.solver.space import GAP, Board

# For the solver, which sees every card.
_HIDDEN = 10
_OVER_OWN_SUIT = 14  # over a lower card of it, so it cannot go straight home
_OVER_PARENT = 5
_FACE_UP = 2
_UNMOVED = 2  # a column that does not start with a King
_IN_TALON = 4  # unless it is spare

# For the players. Only turning a card up is a gain: any other move can wait until it helps to.
_SEEN_HIDDEN = 10
_SEEN_DEPTH = 1  # for each pair of a column's hidden cards, so the longest come first
_SEEN_DEAL = -1


def cost_of(board: Board, spare: bool) -> int:
    _, _, talon, *columns = board.split(GAP)
    return sum(map(_column_cost, columns)) + (0 if spare else _IN_TALON * len(talon))


@lru_cache(maxsize=1 << 12)
def _column_cost(column: bytes) -> int:
    if not column:
        return 0
    hidden = len(column) - len(face_up(column))
    cards = [card % FACE_DOWN for card in column[: hidden + 1]]
    cost = _HIDDEN * hidden + _FACE_UP * len(column)
    if column[0] not in KINGS:
        cost += _UNMOVED
    for row, card in enumerate(cards):
        under = cards[:row]
        if any(c < card and c % NEXT == card % NEXT for c in under):
            cost += _OVER_OWN_SUIT
        cost += _OVER_PARENT * sum(c >> 1 == PARENT_KIND[card] for c in under)
    return cost


def sight_cost_of(board: Board) -> int:
    _, _, talon, *columns = board.split(GAP)
    if max(board) < FACE_DOWN:  # with nothing left to turn up, only the talon can lose the game
        return _IN_TALON * (len(talon) - len(DECK))
    return sum(map(_column_sight_cost, columns)) + (_SEEN_DEAL if SHOWN_BLANK in talon else 0)


@lru_cache(maxsize=1 << 12)
def _column_sight_cost(column: bytes) -> int:
    hidden = len(column) - len(face_up(column))
    return _SEEN_HIDDEN * hidden + _SEEN_DEPTH * comb(hidden, 2)
