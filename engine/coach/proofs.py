"""The ways in which the face-up cards can prove a game lost."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.coach.spots import Spot


class Obstacle(Enum):
    COVERED = auto()  # the one blocker lies directly on the parent
    CARRIED = auto()  # the parent is in the card's own packet until one of the blockers moves
    IN_RESERVE = auto()  # the parent, which is the one blocker, has to be played first


@dataclass(frozen=True, slots=True)
class BlockedCard:
    """`card` cannot go on `parent`, its only one, until one of `blockers` has moved."""

    card: Spot
    parent: Spot
    obstacle: Obstacle
    blockers: tuple[Spot, ...]


@dataclass(frozen=True, slots=True)
class Ring:
    """Cards that wait for each other: every blocker is the card of one of the waits.

    Where any card may fill a column, it is also proven that no column can be emptied.
    """

    waits: tuple[BlockedCard, ...]  # each card after the first blocks an earlier one

    @property
    def spots(self) -> tuple[Spot, ...]:
        return tuple(dict.fromkeys(s for wait in self.waits for s in (wait.card, wait.parent)))


class Lack(Enum):
    SPACE = auto()  # it is a King, and no column can be emptied
    UNSEEN_PARENT = auto()  # its parents are all face down, and no card can be turned up
    FREE_PARENT = auto()  # no parent can be freed for it


@dataclass(frozen=True, slots=True)
class Stranded:
    """A card that must move for a win, and never can."""

    card: Spot
    lack: Lack
    parents: tuple[Spot, ...]  # those in sight

    @property
    def spots(self) -> tuple[Spot, ...]:
        return (self.card, *self.parents)


@dataclass(frozen=True, slots=True)
class Outnumbered:
    """Cards of a layout of peaks, for all but one of which a neighbour can come up in time."""

    spots: tuple[Spot, ...]


@dataclass(frozen=True, slots=True)
class DeadEnd:
    """Every way of playing on has been tried, and each strands a card or gets nowhere."""

    @property
    def spots(self) -> tuple[Spot, ...]:
        return ()


Lock = Ring | Stranded | Outnumbered | DeadEnd
