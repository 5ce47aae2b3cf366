"""Moves that need no thought, and so no tap."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from sys import maxsize

from engine.model.moves import DEAL, Move, Offer
from engine.model.position import Position
from engine.players.strategies import strategy_of
from engine.rules import offers, play_all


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


def taps_of(position: Position, line: Sequence[Move], most: int = maxsize) -> tuple[Offer, ...]:
    """A line, or its start, as the taps that play it."""
    taps: list[Offer] = []
    while line and len(taps) < most:
        taps.append(offer := first_offer(position, line))
        position, line = play_all(position, offer.moves), line[len(offer.moves) :]
    return tuple(taps)
