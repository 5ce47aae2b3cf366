"""Why a losing move loses: what it cost, and how the best try after it ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from time import monotonic

from engine.coach.costs import Cost, cost_of
from engine.coach.locks import lock_by_counting
from engine.coach.proofs import DeadEnd, Lock
from engine.coach.ranking import ranked_offers
from engine.hint import plan
from engine.model.moves import Move, Offer
from engine.model.position import Position
from engine.review.proving import loses_in_sight
from engine.rules import Status, play, play_all, status

_LONGEST_TRY = 40  # taps
_LAST_TAPS = 4  # that are played out in a dead end, to show that it is one


@dataclass(frozen=True, slots=True)
class Refutation:
    cost: Cost | None
    in_sight: bool  # the cards in sight proved that it loses, whatever the unseen ones were
    line: tuple[Offer, ...]  # the face-up player's try after the move, on the real cards
    end: Lock | None  # what the cards show where that stops; None if it was cut short


def refute(
    position: Position, move: Move, instead: Sequence[Offer] = (), until: float = inf
) -> Refutation:
    """For a move that is known to lose. `instead` is a line that does not."""
    line, end = best_try(position, move, until)
    cost = cost_of(position, Offer(move), instead)
    return Refutation(cost, loses_in_sight(position, move, until), line, end)


def best_try(
    position: Position, move: Move, until: float = inf
) -> tuple[tuple[Offer, ...], Lock | None]:
    course = [position, play(position, move)]
    line: list[Offer] = []
    planned: list[Offer] = []
    last_taps = _LAST_TAPS
    while len(line) < _LONGEST_TRY:
        now = course[-1]
        lock = lock_by_counting(now)
        if not last_taps or (lock and not isinstance(lock, DeadEnd)):
            return tuple(line), lock or DeadEnd()
        if lock:
            last_taps -= 1
            onward = (o for o in ranked_offers(now) if play_all(now, o.moves) not in course)
            planned = list(onward)[:1]
        elif not planned:
            if monotonic() >= until:
                break
            planned = list(plan(now, course[:-1]))
            # With no way forward, a plan is any one move that leads somewhere new.
            is_idle = len(planned) == 1 and play_all(now, planned[0].moves).unseen == now.unseen
            last_taps = last_taps - 1 if is_idle else _LAST_TAPS
        if not planned or status(now) is Status.STUCK:
            return tuple(line), DeadEnd()
        line.append(planned.pop(0))
        course.append(play_all(now, line[-1].moves))
    return tuple(line), None
