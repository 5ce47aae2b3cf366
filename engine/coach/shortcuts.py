"""Moves that need no thought, and so no tap."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from engine.model.moves import DEAL, Move, Offer
from engine.model.position import Position
from engine.players.strategies import strategy_of
from engine.rules import offers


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
