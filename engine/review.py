"""Finds the move that lost a game, and whether it was a mistake or bad luck."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf
from sys import maxsize
from time import monotonic, process_time

from engine.coach.locks import lock_after
from engine.coach.odds import Judgement, Odds, compare
from engine.coach.proofs import Lock
from engine.coach.reasons import Reason, reason_for
from engine.model.moves import Move
from engine.model.position import Position
from engine.players.strategies import strategy_of
from engine.solver import Verdict, solve

_BUDGETS = (1000, 4000, 16_000, 64_000, maxsize)  # positions a probe, round by round
_UNDECIDED_A_ROUND = 4
_BISECTION_SHARE = 0.75  # of a review's boards, at most


@dataclass(frozen=True, slots=True)
class TurningPoint:
    last_winnable: int | None  # the last index proven winnable
    line: tuple[Move, ...]  # wins from there
    certain: bool  # whatever comes next in the game is proven lost
    explored: int = field(default=0, compare=False)  # positions, by all probes


def find_turning_point(
    positions: Sequence[Position],
    *,
    known_winnable: int | None = None,
    seconds: float = inf,
    budget: int = maxsize,
    until: float = inf,
) -> TurningPoint:
    """Bisects a game, given as its deal and the position after each move.

    All before a winnable position is winnable, and all after a lost one is lost. An undecided
    probe tells neither, so the bisection works around it, and comes back with a larger budget.
    `known_winnable` is only the place to look first, since the answer needs a line of its own.
    `budget` counts the positions that all probes explore; unlike `seconds`, it is repeatable.
    """
    deadline = process_time() + seconds
    winnable, lost, explored = -1, len(positions), 0
    line: tuple[Move, ...] = ()
    for allowance in _BUDGETS:
        undecided: list[int] = []
        while len(undecided) < _UNDECIDED_A_ROUND and (left := deadline - process_time()) > 0:
            fences = [winnable, *sorted(at for at in undecided if winnable < at < lost), lost]
            probe = _next_probe(fences, known_winnable)
            if probe is None or explored >= budget or monotonic() >= until:
                break
            most = min(allowance, budget - explored)
            solution = solve(positions[probe], positions=most, seconds=left, until=until)
            explored += solution.explored
            if solution.verdict is Verdict.WINNABLE:
                winnable, line = probe, solution.moves
            elif solution.verdict is Verdict.UNWINNABLE:
                lost = probe
            else:
                undecided.append(probe)
    return TurningPoint(winnable if winnable >= 0 else None, line, lost - winnable == 1, explored)


def _next_probe(fences: list[int], first: int | None) -> int | None:
    """The middle of the widest stretch that lies between the indexes already probed."""
    if first is not None and fences[0] < first < fences[-1] and first not in fences:
        return first
    low, high = max(pairwise(fences), key=lambda stretch: stretch[1] - stretch[0])
    return (low + high) // 2 if high - low > 1 else None


@dataclass(frozen=True, slots=True)
class GameReview:
    """`better` and `reason` are about the position at `point.last_winnable`."""

    verdict: Judgement
    point: TurningPoint
    better: Move | None = None  # None if the game is won, or no position is proven winnable
    reason: Reason | None = None  # for `better`
    # The rest is given only when a move is proven to have lost the game.
    number: int | None = None  # of that move, from 1
    played: Move | None = None
    odds: Odds | None = None
    lock: Lock | None = None  # what `played` could be seen to lock


def review_game(
    positions: Sequence[Position], moves: Sequence[Move], until: float = inf
) -> GameReview:
    """`positions` are the deal and the position after each move. It repeats, unless cut short."""
    budget = strategy_of(positions[0].variant).review_boards
    point = find_turning_point(positions, budget=int(_BISECTION_SHARE * budget), until=until)
    verdict = Judgement.NONE if point.certain else Judgement.UNDECIDED
    index = point.last_winnable
    if index is None or not point.line:
        return GameReview(verdict, point)
    position, better = positions[index], point.line[0]
    reason = reason_for(position, better)
    if not point.certain or index == len(moves):
        return GameReview(verdict, point, better, reason)

    played = moves[index]
    odds = Odds(shuffles=1, better_wins=1, exact=True)  # the real deal has been solved both ways
    if position.unseen:
        odds = compare(position, played, better, budget=budget - point.explored, until=until)
    lock = lock_after(position, played)
    # A move that locks wins no shuffle at all, and the better one wins at least the real deal.
    verdict = Judgement.MISTAKE if lock else odds.judgement
    return GameReview(verdict, point, better, reason, index + 1, played, odds, lock)
