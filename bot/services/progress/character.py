"""What a game is like to play, from our measurements of deals that nobody has chosen."""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil

from engine.deals import opening
from engine.measured import figures_of
from engine.model.position import Variant

SECONDS_A_TAP = 6  # an assumption, with the thinking; people's own times are shown beside it
_SOME_LUCK, _MUCH_LUCK = 0.15, 0.5


class Luck(StrEnum):
    LITTLE = "little"
    SOME = "some"
    MUCH = "much"


@dataclass(frozen=True, slots=True)
class Character:
    minutes: int
    moves: int
    luck: Luck
    # These three share out the deals, by what the best face-up play makes of them.
    won: float
    missed: float  # lost, though not proven unwinnable
    unwinnable: float
    tapping: float  # won by random taps


def character_of(variant: Variant) -> Character | None:
    """None until some win of it has been measured."""
    figures = figures_of(variant)
    if not figures.taps:
        return None
    # The two were measured on different deals, so the player may seem to beat the solver.
    possible = max(figures.winnable + figures.undecided, figures.face_up)
    missed, unwinnable = possible - figures.face_up, 1 - possible
    # Where every card shows, to miss a win is no bad luck.
    unlucky = unwinnable + (missed if opening(variant, 1).unseen else 0)
    luck = Luck.LITTLE if unlucky < _SOME_LUCK else Luck.SOME if unlucky < _MUCH_LUCK else Luck.MUCH
    minutes, moves = ceil(figures.taps * SECONDS_A_TAP / 60), 5 * round(figures.moves / 5)
    return Character(minutes, moves, luck, figures.face_up, missed, unwinnable, figures.tapping)
