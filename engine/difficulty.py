"""Rates a deal by how often a human-like player wins it."""

from math import exp
from random import Random

from engine.hint import SHUFFLES, rate_moves
from engine.position import Position
from engine.solver.board import Piles, board_of, piles_of
from engine.solver.shifts import shifted
from engine.variants import Variant

TRIES = 200
_WHIM = 5.0  # a move with this much less promise is chosen e times less often
_PATIENCE = 8  # moves that gain nothing, before the player gives up


def win_rate(position: Position, *, seed: int, tries: int = TRIES) -> float:
    """The player follows the face-up hint, with some chance in its choices, and never undoes."""
    chance = Random(seed)
    piles = piles_of(position)
    return sum(_wins(position.variant, piles, chance) for _ in range(tries)) / tries


def _wins(variant: Variant, piles: Piles, chance: Random) -> bool:
    visited = {board_of(variant, piles)}
    patience = _PATIENCE
    while any(piles) and patience:
        rated = rate_moves(variant, piles)
        weights = [exp(promise / _WHIM) for promise, _ in rated]
        while rated:
            choice = chance.choices(range(len(rated)), weights)[0] if len(rated) > 1 else 0
            promise, shift = rated.pop(choice)
            del weights[choice]
            after = shifted(piles, shift)
            if (board := board_of(variant, after)) not in visited:
                break
        else:
            return False
        visited.add(board)
        patience -= promise <= SHUFFLES
        piles = after
    return not any(piles)
