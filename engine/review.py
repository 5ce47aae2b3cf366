"""Finds the move that lost a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import process_time

from engine.moves import Move
from engine.position import Position
from engine.solver import Verdict, solve

_FIRST_BUDGET = 2000  # positions a probe
_GROWTH = 4


@dataclass(frozen=True, slots=True)
class TurningPoint:
    last_winnable: int | None  # the last index proven winnable
    line: tuple[Move, ...]  # wins from there
    certain: bool  # whatever comes next in the game is proven lost


def find_turning_point(
    positions: Sequence[Position], *, known_winnable: int | None = None, seconds: float
) -> TurningPoint:
    """Bisects a game, given as its deal and the position after each move.

    All before a winnable position is winnable, and all after a lost one is lost. An undecided
    probe tells neither, so the bisection is repeated on what remains with ever larger budgets.
    `known_winnable` is only where to look first: the answer needs a line of its own.
    """
    deadline = process_time() + seconds
    winnable, lost = -1, len(positions)
    line: tuple[Move, ...] = ()
    budget = _FIRST_BUDGET
    while lost - winnable > 1 and process_time() < deadline:
        ceiling = lost
        while ceiling - winnable > 1 and (left := deadline - process_time()) > 0:
            probe = (winnable + ceiling) // 2
            if known_winnable is not None and winnable < known_winnable < ceiling:
                probe = known_winnable
            solution = solve(positions[probe], positions=budget, seconds=left)
            if solution.verdict is Verdict.WINNABLE:
                winnable, line = probe, solution.moves
            elif solution.verdict is Verdict.UNWINNABLE:
                lost = ceiling = probe
            elif probe == known_winnable and winnable >= 0:
                known_winnable = None
            else:
                ceiling = probe
        budget *= _GROWTH
    return TurningPoint(winnable if winnable >= 0 else None, line, certain=lost - winnable == 1)
