"""Rates a deal by how often the careless player wins it."""

from random import Random

from engine.players import careless
from engine.position import Position
from engine.solver.board import piles_of

TRIES = 200


def win_rate(position: Position, *, seed: int, tries: int = TRIES) -> float:
    chance = Random(seed)
    piles = piles_of(position)
    return sum(careless.wins(position.variant, piles, chance) for _ in range(tries)) / tries
