"""Takes out of a winning path the moves that it can do without."""

from collections.abc import Sequence
from itertools import pairwise

from engine.solver.space import Board
from engine.solver.yukon.board import GAP, SUITS, Columns
from engine.solver.yukon.shifts import HOME, Mover, Shift

Aim = tuple[int, int]  # a card, and what it goes on: a card, the gap of an empty column, or HOME
_MOST_MISSES = 2  # later moves that may fall away with the one left out


def shortened(mover: Mover, path: Sequence[Board]) -> list[Board]:
    kept, at = list(path), 0
    aims = [_aim_between(mover, *boards) for boards in pairwise(path)]
    while at < len(aims):
        if rest := _win_by(mover, kept[at], aims[at + 1 :]):
            aims[at:], kept[at + 1 :] = zip(*rest, strict=True)
        else:
            at += 1
    return kept


def _aim_of(columns: Columns, shift: Shift) -> Aim:
    source, row, target = shift
    return columns[source][row], HOME if target == HOME else (columns[target] or GAP)[-1]


def _aim_between(mover: Mover, before: Board, after: Board) -> Aim:
    wanted, *columns = before.split(GAP)
    return _aim_of(columns, mover.shift_to(wanted, columns, after))


def _win_by(mover: Mover, board: Board, aims: Sequence[Aim]) -> list[tuple[Aim, Board]]:
    """Those of the aims that can still be played, and where each leads; none unless they win."""
    played, misses = [], 0
    for aim in aims:
        wanted, *columns = board.split(GAP)
        for shift in mover.shifts(wanted, columns):
            if _aim_of(columns, shift) == aim:
                board = mover.after(wanted, columns, shift)
                played.append((aim, board))
                break
        else:
            misses += 1
            if misses > _MOST_MISSES:
                break
    return [] if any(board[SUITS:]) else played
