"""The simulated players, from a random tapper to the one who gives the hints."""

from enum import StrEnum
from typing import NamedTuple

from engine.model.moves import Move
from engine.model.position import Position, Variant
from engine.players.planner import Eye, Habits, moves_from, number_from
from engine.players.strategies import strategy_of
from engine.rules import play_all

_SEEDS = 2**31


class Player(StrEnum):
    TAPPER = "tapper"  # any card move, at random, and the deal last
    CARELESS = "careless"  # whatever looks best now, more or less
    CASUAL = "casual"  # looks a few moves ahead, by a rule of thumb
    CAREFUL = "careful"  # looks further, with the fitted weights
    BEST = "best"  # thinks for as long as a hint may, and leaves nothing to chance


_HABITS = {
    Player.TAPPER: Habits(Eye.BLIND, 1, 1, whim=1, patience=40),
    Player.CARELESS: Habits(Eye.RULE_OF_THUMB, 1, 1, whim=1.5, patience=12),
    Player.CASUAL: Habits(Eye.RULE_OF_THUMB, 60, 150, whim=1.2, patience=6),
    Player.CAREFUL: Habits(Eye.FITTED, 150, 1000, whim=0.15),
}


class Played(NamedTuple):
    won: bool
    moves: tuple[Move, ...]


def habits_of(player: Player, variant: Variant) -> Habits:
    return _HABITS.get(player) or strategy_of(variant).best


def play_out(position: Position, player: Player, seed: int = 0) -> Played:
    """One game with no undo, checked against the rules."""
    moves = moves_from("play_out", habits_of(player, position.variant), [position], seed % _SEEDS)
    return Played(play_all(position, moves).won, moves)


def win_share(
    position: Position, player: Player, seed: int, tries: int, consolation: float = 0
) -> float:
    """A lost game counts for up to `consolation`, by how far it got."""
    habits = habits_of(player, position.variant)
    return number_from("win_rate", habits, [position], seed % _SEEDS, tries, float(consolation))
