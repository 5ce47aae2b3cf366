"""Reviews a whole game: which move lost it, and whether that was a mistake or bad luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from engine.coach.locks import lock_after
from engine.coach.odds import Judgement, Odds, compare
from engine.coach.proofs import Lock
from engine.coach.reasons import Reason, reason_for
from engine.families.strategies import strategy_of
from engine.moves import Move
from engine.position import Position
from engine.review import TurningPoint, find_turning_point

_BISECTION_SHARE = 0.75  # of a review's boards, at most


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
