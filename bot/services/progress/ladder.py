"""Where a chat stands on one game's levels."""

from collections.abc import Sequence
from enum import StrEnum

from engine.levels import LEVELS


class Rung(StrEnum):
    WON = "won"
    SKIPPED = "skipped"
    NEXT = "next"
    LOCKED = "locked"


def rungs(won: int, skipped: Sequence[int]) -> list[Rung]:
    """From level 1."""
    passed = [Rung.SKIPPED if n in skipped else Rung.WON for n in range(1, won + len(skipped) + 1)]
    return [*passed, Rung.NEXT, *[Rung.LOCKED] * LEVELS][:LEVELS]


def next_level(won: int, skipped: Sequence[int]) -> int:
    """The first that is neither won nor skipped; at the top, the first that was skipped."""
    frontier = won + len(skipped) + 1
    return frontier if frontier <= LEVELS else min(skipped, default=LEVELS)
