"""Moves that need no thought, and so no tap."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from engine.families.strategies import strategy_of
from engine.moves import DEAL, Move, Offer
from engine.position import Position
from engine.rules import offers, play


@lru_cache(maxsize=256)
def finish(position: Position) -> tuple[Move, ...] | None:
    """The moves that win by one plain rule, if the game is decided and not yet won."""
    return strategy_of(position.variant).finish(position)


def first_offer(position: Position, line: Sequence[Move]) -> Offer:
    """As much of a line as one tap can play."""
    turns = len(list(takewhile(lambda move: move == DEAL, line)))
    if 0 < turns < len(line) and (offer := Offer(line[turns], turns)) in offers(position):
        return offer
    return Offer(line[0])


def forced_move(position: Position) -> Move | None:
    """The only useful move, if there is exactly one."""
    choices = offers(position)
    return choices[0].move if len(choices) == 1 else None


def forced_line(position: Position) -> tuple[Move, ...]:
    """Forced moves until there is a choice. A card between twin parents is not sent back."""
    moves, seen = [], {position}
    while (move := forced_move(position)) and (position := play(position, move)) not in seen:
        moves.append(move)
        seen.add(position)
    return tuple(moves)
