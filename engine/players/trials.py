"""Tries a deal on the simulated players, and stops as soon as the answer is clear."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from engine.players import careful
from engine.players.taste import EAGER, THRIFTY, Judge, drawn_from
from engine.position import Position
from engine.solver.board import Piles, piles_of
from engine.variants import Variant

Player = Callable[[Variant, Piles, Random], bool]  # plays a deal once, and says whether it won

# Far fewer than the hint looks at: a deal that needs deep thought is not one to call fair.
_POSITIONS_A_PLAN = 60
_MAX_TRIES = 100


# These two are someone else at every try, so that a deal cannot pass by suiting one player.
def eager_wins(variant: Variant, piles: Piles, chance: Random) -> bool:
    judge = Judge(drawn_from(EAGER, chance), whims=chance)
    return careful.wins(variant, piles, judge, positions=_POSITIONS_A_PLAN, past_turns=False)


def thrifty_wins(variant: Variant, piles: Piles, chance: Random) -> bool:
    judge = Judge(drawn_from(THRIFTY, chance), whims=chance)
    return careful.wins(variant, piles, judge, positions=_POSITIONS_A_PLAN, past_turns=True)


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


def trials_passed(position: Position, trials: Sequence[Trial], *, seed: int) -> float:
    """How many the deal passes in a row, plus how near it came in the one that it failed."""
    chance, piles = Random(seed), piles_of(position)
    for passed, trial in enumerate(trials):
        ahead = furthest = 0.0
        for _ in range(_MAX_TRIES):
            surplus = trial.player(position.variant, piles, chance) - trial.rate
            ahead += -surplus if trial.fewer else surplus
            furthest = max(furthest, ahead)
            if not -trial.slack < ahead < trial.lead:
                break
        if ahead < trial.lead:
            return passed + furthest / trial.lead
    return len(trials)
