"""Finds the last position of a game that could be won."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf
from sys import maxsize
from time import monotonic, process_time

from engine.model.moves import Move
from engine.model.position import Position
from engine.review.proving import prove
from engine.rules import steps
from engine.solver import Verdict

_BUDGETS = (1000, 4000, 16_000, 64_000, maxsize)  # positions a probe, round by round
_UNDECIDED_A_ROUND = 4
_TRIES = 2  # face-up games, in the first round


@dataclass(frozen=True, slots=True)
class TurningPoint:
    last_winnable: int | None  # the last index proven winnable
    line: tuple[Move, ...]  # wins from there
    certain: bool  # whatever comes next in the game is proven lost
    explored: int = field(default=0, compare=False)  # positions, by all probes
    lost: int | None = field(default=None, compare=False)  # the first index proven lost


NOTHING_KNOWN = TurningPoint(None, (), certain=False)


def find_turning_point(
    positions: Sequence[Position],
    *,
    known: TurningPoint = NOTHING_KNOWN,
    known_winnable: int | None = None,
    seconds: float = inf,
    budget: int = maxsize,
    until: float = inf,
) -> TurningPoint:
    """Bisects a game, given as its deal and the position after each move.

    All before a winnable position is winnable, and all after a lost one is lost. An undecided
    probe tells neither, so the bisection works around it, and comes back with a larger budget.
    It starts from what is `known`. `known_winnable` has no line, and is only where it looks first.
    `budget` counts the positions that all probes explore; unlike `seconds`, it is repeatable.
    """
    deadline = process_time() + seconds
    winnable = -1 if known.last_winnable is None else known.last_winnable
    lost = len(positions) if known.lost is None else known.lost
    line, explored = known.line, 0
    for allowance in _BUDGETS:
        undecided: list[int] = []
        while len(undecided) < _UNDECIDED_A_ROUND and (left := deadline - process_time()) > 0:
            fences = [winnable, *sorted(at for at in undecided if winnable < at < lost), lost]
            probe = _next_probe(fences, known_winnable)
            if probe is None or explored >= budget or monotonic() >= until:
                break
            most = min(allowance, budget - explored)
            tries = _TRIES if allowance == _BUDGETS[0] == most else 0
            solution = prove(positions[probe], most, tries, min(until, monotonic() + left))
            explored += solution.explored
            if solution.verdict is Verdict.WINNABLE:
                winnable, line = _furthest_along(positions, probe, solution.moves)
            elif solution.verdict is Verdict.UNWINNABLE:
                lost = probe
            else:
                undecided.append(probe)
    last, first = winnable if winnable >= 0 else None, lost if lost < len(positions) else None
    return TurningPoint(last, line, lost - winnable == 1, explored, first)


def _furthest_along(
    positions: Sequence[Position], start: int, line: tuple[Move, ...]
) -> tuple[int, tuple[Move, ...]]:
    """The game's last position that the line passes through, and the rest of the line."""
    passed = {made.after: count for count, made in enumerate(steps(positions[start], line), 1)}
    last = max(at for at in range(start, len(positions)) if at == start or positions[at] in passed)
    return last, line[passed.get(positions[last], 0) :]


def _next_probe(fences: list[int], first: int | None) -> int | None:
    """The middle of the widest stretch that lies between the indexes already probed."""
    if first is not None and fences[0] < first < fences[-1] and first not in fences:
        return first
    low, high = max(pairwise(fences), key=lambda stretch: stretch[1] - stretch[0])
    return (low + high) // 2 if high - low > 1 else None
