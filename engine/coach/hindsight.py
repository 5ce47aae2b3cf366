"""Notices when only the unseen cards make a winning move the right one."""

from math import inf

from engine.coach.locks import lock_after
from engine.coach.odds import Judgement, compare
from engine.coach.ranking import ranked_moves
from engine.model.moves import Move
from engine.model.position import Position
from engine.players.strategies import strategy_of
from engine.rules import play

_POSITIONS = 4000


def losing_rival(position: Position, winning: Move) -> Move | None:
    """The move that looks best, if it is proven to lose and locks nothing in sight. No search."""
    space, rival = strategy_of(position.variant).space, ranked_moves(position)[0]
    if not position.unseen or rival == winning:
        return None
    loses = space.is_dead_end(space.board_of(play(position, rival)))
    return rival if loses and not lock_after(position, rival) else None


def unlucky_rival(position: Position, winning: Move, until: float = inf) -> Move | None:
    """The losing rival, if a review would call it bad luck. If there is one, this searches."""
    rival = losing_rival(position, winning)
    if rival is None:
        return None
    odds = compare(position, rival, winning, budget=_POSITIONS, until=until)
    return rival if odds.judgement is Judgement.LUCK else None
