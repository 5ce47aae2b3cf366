"""Finds the move that lost a game and why, or else the decisions that cost it most."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf

from engine.coach.habits import Habit, habit_of
from engine.coach.odds import Judgement, Odds, compare
from engine.coach.payoff import LONGEST_LINE
from engine.coach.shortcuts import first_offer, taps_of
from engine.hint import plan
from engine.model.moves import Move, Offer
from engine.model.position import Position
from engine.players.strategies import strategy_of
from engine.review.estimates import Decision, costliest, estimates
from engine.review.natural import Failing, try_natural
from engine.review.proving import share
from engine.review.refutation import Refutation, refute
from engine.review.strip import Strip, strip_of
from engine.review.turning import NOTHING_KNOWN, TurningPoint, find_turning_point

__all__ = ["GameReview", "TurningPoint", "find_turning_point", "review_game", "settle"]

_BISECTION_SHARE = 0.75  # of a review's boards, at most


@dataclass(frozen=True, slots=True)
class GameReview:
    verdict: Judgement
    point: TurningPoint
    strip: Strip = ()
    line: tuple[Offer, ...] = ()  # how the win from `point.last_winnable` begins
    costly: tuple[Decision, ...] = ()  # by estimate, unless a mistake is proven
    habits: Mapping[Habit, int] = field(default_factory=dict)  # how often each was seen
    # The rest is given only when a move is proven to have lost the game.
    number: int | None = None  # of that move, from 1
    played: Move | None = None
    odds: Odds | None = None
    refutation: Refutation | None = None
    habit: Habit | None = None

    @property
    def better(self) -> Move | None:
        """None if the game is won, or no position is proven winnable."""
        return self.point.line[0] if self.point.line else None

    @property
    def way_back(self) -> int | None:
        """The ply to go on from: the last that is proven winnable, or the costliest decision's."""
        if self.point.last_winnable is None and self.costly:
            return self.costly[0].ply
        return self.point.last_winnable


def settle(
    positions: Sequence[Position],
    moves: Sequence[Move],
    known: TurningPoint = NOTHING_KNOWN,
    until: float = inf,
) -> TurningPoint:
    """The turning point, with a win that begins with the natural move if that is one."""
    budget = int(_BISECTION_SHARE * strategy_of(positions[0].variant).review_boards)
    point = find_turning_point(positions, known=known, budget=budget, until=share(until, 0.75))
    ply = point.last_winnable
    if ply is None or not point.line:
        return point
    position = positions[ply]
    planned = plan(position, positions[:ply])
    settled = [first_offer(position, line) for line in (point.line, moves[ply:]) if line]
    if not planned or planned[0] in settled:
        return point
    line = try_natural(position, planned, until)
    return point if isinstance(line, Failing) else replace(point, line=line)


def review_game(
    positions: Sequence[Position],
    moves: Sequence[Move],
    until: float = inf,
    known: TurningPoint = NOTHING_KNOWN,
    *,
    search: bool = True,
) -> GameReview:
    """`positions` are the deal and the position after each move. It repeats, unless cut short.

    It builds on what is `known`, and without `search` takes that for the turning point.
    """
    chances = estimates(positions)
    point = settle(positions, moves, known, share(until, 0.55)) if search else known
    ply, verdict = point.last_winnable, Judgement.NONE if point.certain else Judgement.UNDECIDED
    line = () if ply is None else taps_of(positions[ply], point.line, LONGEST_LINE)
    review = GameReview(verdict, point, strip_of(chances, ply, point.lost), line)
    if positions[-1].won or point.lost == 0:
        return review
    if ply is not None and ply + 1 == point.lost:
        review = _blame(review, positions[ply], moves[ply], ply + 1, share(until, 0.5))
    if review.verdict is Judgement.MISTAKE:
        return review
    costly, habits = costliest(positions, moves, point.lost, until)
    # One position gets one piece of advice, and a proof comes before an estimate.
    agreed = (d for d in costly if d.ply != ply or d.better[0] == line[0])
    return replace(review, costly=tuple(agreed), habits=habits)


def _blame(
    review: GameReview, position: Position, played: Move, number: int, until: float
) -> GameReview:
    refutation = refute(position, played, review.line, share(until, 0.5))
    odds = None
    if not refutation.in_sight and position.unseen:
        budget = strategy_of(position.variant).review_boards - review.point.explored
        odds = compare(position, played, review.point.line[0], budget=budget, until=until)
    # A move that can be seen to lose wins no shuffle, and the better one wins the real deal.
    return replace(
        review,
        verdict=odds.judgement if odds else Judgement.MISTAKE,
        number=number,
        played=played,
        odds=odds,
        refutation=refutation,
        habit=habit_of(position, Offer(played)),
    )
