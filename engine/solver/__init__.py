"""Decides whether a position can be won, seeing every card."""

from dataclasses import dataclass
from enum import StrEnum
from math import inf
from time import process_time

from engine.moves import Move
from engine.position import Position
from engine.solver.board import piles_of
from engine.solver.lines import winning_line
from engine.solver.search import Search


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
    budget = inf if positions is None else positions
    deadline = inf if seconds is None else process_time() + seconds
    search = Search(position.variant, piles_of(position), pruning=pruning)
    explored = 0
    while not search.exhausted:
        if explored >= budget or search.full or process_time() >= deadline:
            return Solution(Verdict.UNDECIDED, (), explored)
        explored += 1
        if path := search.explore():
            return Solution(Verdict.WINNABLE, winning_line(position, path), explored)
    return Solution(Verdict.UNWINNABLE, (), explored)
