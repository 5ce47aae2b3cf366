"""A won game's best move, and its largest waste."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from time import monotonic
from typing import NamedTuple

from engine.coach.payoff import LONGEST_LINE, payoff_of
from engine.coach.ranking import ranked_offers
from engine.coach.shortcuts import finish, taps_of
from engine.model.moves import Move, Offer
from engine.model.position import Position
from engine.review.estimates import Decision, chances_of, choices, costliest, estimates
from engine.review.proving import share
from engine.review.strip import Strip, strip_of
from engine.rules import offers, play_all

_LEAST_RISK = 0.03


class BestMove(NamedTuple):
    ply: int
    position: Position
    line: tuple[Offer, ...]  # as it was played
    rival: Offer  # the likeliest other move
    chances: float
    rival_chances: float


class Detour(NamedTuple):
    """The game took from `ply` to `end` to do what the shortcut does, or to do nothing."""

    ply: int
    end: int
    position: Position
    shortcut: Offer | None

    @property
    def wasted(self) -> int:
        return self.end - self.ply - (len(self.shortcut.moves) if self.shortcut else 0)


@dataclass(frozen=True, slots=True)
class WinReview:
    strip: Strip
    best: BestMove | None
    detour: Detour | None
    risk: Decision | None  # the costliest by estimate, in a game with no detour


def review_win(
    positions: Sequence[Position], moves: Sequence[Move], until: float = inf
) -> WinReview:
    strip = strip_of(estimates(positions), len(moves), None)
    detour = _longest_detour(positions)
    risks = () if detour else costliest(positions, moves, None, share(until, 0.5))[0]
    risk = next((each for each in risks if each.cost >= _LEAST_RISK), None)
    wasted = range(detour.ply, detour.end) if detour else [each.ply for each in risks]
    return WinReview(strip, _best_move(positions, moves, wasted, until), detour, risk)


def _best_move(
    positions: Sequence[Position], moves: Sequence[Move], wasted: Sequence[int], until: float
) -> BestMove | None:
    """The one that gained most on the likeliest other. One that was not obvious counts double.

    Where the estimates tell no moves apart, it is the one that looked furthest for the most.
    """
    best, greatest = None, (-1.0, 0, 0)
    for ply, offer in choices(positions, moves):
        position = positions[ply]
        if monotonic() >= until or finish(position):
            break
        if ply in wasted:
            continue
        ranked = ranked_offers(position)
        rival = next(each for each in ranked if each != offer)
        own, other = chances_of(position, offer), chances_of(position, rival)
        margin = round(own - other, 2) * (1 if offer == ranked[0] else 2)
        if margin >= greatest[0]:
            line = taps_of(position, moves[ply:], LONGEST_LINE)
            payoff = payoff_of(position, line)
            merit = (margin, payoff.prize, len(payoff.line)) if payoff else (margin, 0, 0)
            if merit > greatest:
                best, greatest = BestMove(ply, position, line, rival, own, other), merit
    return best


def _longest_detour(positions: Sequence[Position]) -> Detour | None:
    last_visit = {position: ply for ply, position in enumerate(positions)}
    first_visit = {position: ply for ply, position in reversed(list(enumerate(positions)))}
    detours = [
        Detour(ply, last_visit[after], position, offer)
        for position, ply in first_visit.items()
        for offer in (None, *offers(position))
        if (after := play_all(position, offer.moves) if offer else position) in last_visit
    ]
    return max((each for each in detours if each.wasted > 0), key=lambda d: d.wasted, default=None)
