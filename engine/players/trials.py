"""Tries a deal on the simulated players, and stops as soon as the answer is clear."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from engine.model.position import Position

Player = Callable[[Position, Random], bool]  # plays a deal once, and says whether it won

_MAX_TRIES = 100


class Trial(NamedTuple):
    """A sequential test that a player wins more than `rate` of its tries, or with `fewer`, less.

    It is passed once the wins are `lead` to the right side of that rate, and failed once they are
    `slack` to the wrong side. Little slack wastes good deals, but they are cheaper than tries.
    """

    player: Player
    rate: float
    lead: float
    slack: float
    fewer: bool = False


@dataclass(frozen=True, slots=True)
class Standards:
    fair: tuple[Trial, ...]
    easy: tuple[Trial, ...]
    hard: tuple[Trial, ...]
    daily: tuple[Trial, ...]
    candidates: int  # the most that one search tries: a few seconds' worth


def trials_passed(position: Position, trials: Sequence[Trial], *, seed: int) -> float:
    """How many the deal passes in a row, plus how near it came in the one that it failed."""
    chance = Random(seed)
    for passed, trial in enumerate(trials):
        ahead = furthest = 0.0
        for _ in range(_MAX_TRIES):
            surplus = trial.player(position, chance) - trial.rate
            ahead += -surplus if trial.fewer else surplus
            furthest = max(furthest, ahead)
            if not -trial.slack < ahead < trial.lead:
                break
        if ahead < trial.lead:
            return passed + furthest / trial.lead
    return len(trials)
