"""Decides whether a position can be won, seeing every card."""

from dataclasses import dataclass
from enum import StrEnum
from math import inf
from time import monotonic, process_time

from engine.model.moves import Move
from engine.model.position import Position
from engine.rules import play_all
from engine.solver.plain_space import PlainSpace
from engine.solver.search import Search
from engine.solver.spaces import space_of

_CLOCK_EVERY = 16  # positions, since reading it is a system call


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
    until: float = inf,
) -> Solution:
    """Searches until it knows, or has spent its positions, its CPU seconds or its memory.

    A budget only cuts the search short and never steers it, so a larger one finds the same line.
    `until` is a time by `monotonic`, for someone who is waiting however busy the machine is.
    """
    if position.won:
        return Solution(Verdict.WINNABLE, (), 0)
    budget = inf if positions is None else positions
    deadline = inf if seconds is None else process_time() + seconds
    space = space_of(position.variant)
    if not pruning:
        space = space.unpruned() or PlainSpace(position.variant)
    search = Search(space, space.board_of(position))
    explored = 0
    while not search.exhausted:
        late = explored % _CLOCK_EVERY == 0 and (process_time() >= deadline or monotonic() >= until)
        if explored >= budget or search.full or late:
            return Solution(Verdict.UNDECIDED, (), explored)
        explored += 1
        if path := search.explore():
            moves = space.line(position, path)
            if not play_all(position, moves).won:  # the rules have the last word
                raise AssertionError("the solver's line does not win")
            return Solution(Verdict.WINNABLE, moves, explored)
    return Solution(Verdict.UNWINNABLE, (), explored)
