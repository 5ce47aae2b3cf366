"""Rates a deal by how often the careless player wins it."""

from random import Random

from engine.families.strategies import strategy_of
from engine.position import Position

TRIES = 200


def win_rate(position: Position, *, seed: int, tries: int = TRIES) -> float:
    chance, wins = Random(seed), strategy_of(position.variant).careless_wins
    return sum(wins(position, chance) for _ in range(tries)) / tries
