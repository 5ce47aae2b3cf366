"""Whether the face-up player's move wins, and if not, why not."""

from collections.abc import Sequence
from enum import StrEnum, auto
from math import inf

from engine.coach.locks import lock_after
from engine.model.moves import Move, Offer
from engine.model.position import Position
from engine.players.strategies import strategy_of
from engine.review.proving import loses_in_sight, prove
from engine.rules import play_all
from engine.solver import Verdict

_GLANCES = 8


class Failing(StrEnum):
    """Stored, so the values stay as they are."""

    SEEN = auto()  # the cards in sight prove that it loses
    HIDDEN = auto()  # it loses as the unseen cards lie
    UNPROVEN = auto()  # no win was found after it


def try_natural(
    position: Position, planned: Sequence[Offer], until: float = inf
) -> tuple[Move, ...] | Failing:
    """A win that begins with the plan: with all of it, if that is quickly found."""
    first, glance = planned[0], strategy_of(position.variant).glance
    if not first.turns and lock_after(position, first.move):
        return Failing.SEEN
    whole = tuple(move for offer in planned for move in offer.moves)
    if len(planned) > 1:
        found = prove(play_all(position, whole), glance, 1, until)
        if found.verdict is Verdict.WINNABLE:
            return whole + found.moves
    found = prove(play_all(position, first.moves), _GLANCES * glance, 2, until)
    if found.verdict is Verdict.WINNABLE:
        return first.moves + found.moves
    if found.verdict is Verdict.UNDECIDED:
        return Failing.UNPROVEN
    before = play_all(position, first.moves[:-1])
    return Failing.SEEN if loses_in_sight(before, first.move, until) else Failing.HIDDEN
