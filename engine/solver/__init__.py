"""Decides whether a position can be won, seeing every card."""

from dataclasses import dataclass
from enum import StrEnum
from time import process_time

from engine.moves import Move
from engine.position import Position
from engine.solver.board import piles_of
from engine.solver.lines import winning_line
from engine.solver.search import Search

_CLOCK_INTERVAL = 32  # positions between looks at the clock, which is a system call


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNDECIDED = "undecided"


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...]
    explored: int


def solve(
    position: Position,
    *,
    positions: int | None = None,
    seconds: float | None = None,
    pruning: bool = True,
) -> Solution:
    """Searches until it knows, or has spent its positions, its CPU seconds or its memory.

    A budget only cuts the search short and never steers it, so a larger one finds the same line.
    """
    if position.won:
        return Solution(Verdict.WINNABLE, (), 0)
    deadline = None if seconds is None else process_time() + seconds
    search = Search(position.variant, piles_of(position), pruning=pruning)
    explored = 0
    for _ in search.steps():
        if positions is not None and explored >= positions:
            break
        if deadline is not None and explored % _CLOCK_INTERVAL == 0 and process_time() >= deadline:
            break
        explored += 1
    if search.path:
        return Solution(Verdict.WINNABLE, winning_line(position, search.path), explored)
    return Solution(Verdict.UNWINNABLE if search.exhausted else Verdict.UNDECIDED, (), explored)
