"""Rates a deal by how often a human-like player wins it."""

from math import exp
from random import Random

from engine.hint import rate_moves
from engine.position import Position
from engine.solver.board import Board, Piles, board_of, piles_of, shifted
from engine.variants import Variant

TRIES = 200
_WHIM = 8.0  # a move with this much less promise is chosen e times less often
_PATIENCE = 12  # moves that gain nothing, before the player gives up


def win_rate(position: Position, *, seed: int, tries: int = TRIES) -> float:
    """The player follows the face-up hint, with some chance in its choices, and never undoes."""
    chance = Random(seed)
    piles = piles_of(position)
    return sum(_wins(position.variant, piles, chance) for _ in range(tries)) / tries


def _wins(variant: Variant, piles: Piles, chance: Random) -> bool:
    visited: set[Board] = set()
    patience = _PATIENCE
    while any(piles):
        visited.add(board_of(variant, piles))
        rated = rate_moves(variant, piles)
        while rated:
            weights = [exp(promise / _WHIM) for promise, _ in rated]
            promise, shift = rated.pop(chance.choices(range(len(rated)), weights)[0])
            after = shifted(piles, shift)
            if board_of(variant, after) not in visited:
                break
        else:
            return False
        patience -= promise < 0
        if not patience:
            return False
        piles = after
    return True
