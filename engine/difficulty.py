"""Rates a deal by how often the simulated players win it."""

from random import Random
from statistics import mean

from engine.model.position import Position
from engine.players.strategies import strategy_of

TRIES = 200


def win_rate(position: Position, *, seed: int, tries: int = TRIES) -> float:
    """The careless player's."""
    chance, wins = Random(seed), strategy_of(position.variant).careless_wins
    return sum(wins(position, chance) for _ in range(tries)) / tries


def mixed_win_rate(position: Position, *, seed: int, tries: int) -> float:
    """Of all the players who choose deals: in some games the careless one loses nearly all."""
    chance, standards = Random(seed), strategy_of(position.variant).standards
    players = dict.fromkeys(trial.player for trial in (*standards.easy, *standards.fair))
    return mean(wins(position, chance) for wins in players for _ in range(tries))
