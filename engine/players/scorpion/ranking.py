"""Orders the moves on offer by what is in sight. It plans nothing: that is the hint's work."""

from engine.model.cards import KING
from engine.model.moves import Move
from engine.model.position import Position
from engine.players.scorpion.promise import rate_moves
from engine.solver.piles import DEAL_SHIFT, RANK, UNSEEN, Piles, Shift, move_of, piles_of
from engine.solver.scorpion.board import Cells
from engine.solver.space import GAP

# What draws a good player to a fill. Fitted to the solver's winning lines in Wasp, and rounded.
_TURNS_UP = 16
_IS_KING = 11
_PARTS_SEQUENCE = -16
_HAS_EXPOSED_PARENT = -4
_PER_JOIN_THAT_FOLLOWS = 1
_MOST_JOINS = 5
_JOINS_TURN_UP = 4
_JOINS_GIVE_COLUMN_BACK = 7


def ranked_moves(position: Position) -> list[Move]:
    """The same moves as `useful_moves`, best first.

    Where any card may fill a column, the fills come after the joins and before the deal.
    """
    rated = rate_moves(position.variant, piles_of(position))
    shifts = [shift for _, shift in rated]
    if not position.variant.kings_only and not all(position.columns):
        fills = [s for s in shifts if s != DEAL_SHIFT and not position.columns[s[2]]]
        others = [(promise, s) for promise, s in rated if s == DEAL_SHIFT or position.columns[s[2]]]
        shifts = [
            *(shift for promise, shift in others if promise > 0),
            *_likeliest_first(piles_of(position.veiled()), fills),
            *(shift for promise, shift in others if promise <= 0),
        ]
    return [move_of(position, shift) for shift in shifts]


def _likeliest_first(piles: Piles, fills: list[Shift]) -> list[Shift]:
    """Each card comes once before any comes again, for another empty column."""
    cells = GAP + GAP.join(piles) + GAP
    starts = [1]
    for pile in piles:
        starts.append(starts[-1] + len(pile) + 1)
    # An empty column that the stock will not cover is the better one.
    targets = sorted({target for _, _, target in fills}, reverse=True)
    return sorted(fills, key=lambda s: (targets.index(s[2]), -_appeal(cells, starts[s[0]] + s[1])))


def _appeal(cells: Cells, at: int) -> int:
    card, under = cells[at], cells[at - 1]
    if under == card + 1:
        return _PARTS_SEQUENCE
    if not under:
        return 0
    appeal = _IS_KING if card & RANK == KING else 0
    if under == UNSEEN:
        appeal += _TURNS_UP
    if card + 1 in cells and not cells[cells.find(card + 1) + 1]:
        appeal += _HAS_EXPOSED_PARENT

    # Each uncovered card takes its child, which uncovers the next.
    moved, end = [at], at - 1
    while 0 < cells[end] < UNSEEN and cells[end] != card + 1:
        child = cells.find(cells[end] - 1)
        if child < 0 or child in moved or (child < end and cells.find(0, child, end) < 0):
            break
        moved.append(child)
        end = child - 1
    joins = len(moved) - 1
    appeal += _PER_JOIN_THAT_FOLLOWS * min(joins, _MOST_JOINS)
    if joins and cells[end] == UNSEEN:
        appeal += _JOINS_TURN_UP
    if cells[end] == card + 1:
        appeal += _JOINS_GIVE_COLUMN_BACK
    return appeal
