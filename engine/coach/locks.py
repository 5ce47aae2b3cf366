"""Whether the face-up cards alone prove a game lost."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from engine.coach import peaks, scorpion
from engine.coach.proofs import DeadEnd, Lock
from engine.model.moves import Move
from engine.model.position import Position
from engine.players.strategies import strategy_of
from engine.rules import play

_CAUSES = {"scorpion": scorpion.cause_of, "peaks": peaks.cause_of}  # the families that can name one


@lru_cache(maxsize=256)  # a position is asked about when it is reached, and again when it is drawn
def visible_lock(position: Position) -> Lock | None:
    """Why the game is lost, whatever the unseen cards are. None proves nothing."""
    return _lock(position, None)


def lock_after(position: Position, move: Move) -> Lock | None:
    """The lock that could be foreseen. Its spots are those after the move."""
    return _lock(position, move)


def lock_by_counting(position: Position) -> Lock | None:
    """For looking back. Unlike the warning, it knows in Peaks which ranks are still to come."""
    if position.variant.family.id == "peaks":
        counted = peaks.outnumbered(position.veiled(), position.unseen_cards())
        return counted or visible_lock(position)
    return visible_lock(position)


def _lock(position: Position, move: Move | None) -> Lock | None:
    if not strategy_of(position.variant).is_locked(position, move):
        return None
    if cause_of := _CAUSES.get(position.variant.family.id):
        seen = position.veiled()
        return cause_of(play(seen, move) if move else seen, position.unseen_cards())
    return DeadEnd()


def last_before_lock(positions: Sequence[Position]) -> int | None:
    """The index of a game's last position with no visible lock; None if the deal has one."""
    first = bisect_left(positions, True, key=lambda position: visible_lock(position) is not None)
    return first - 1 if first else None
