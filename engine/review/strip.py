"""A whole game at a glance: move by move, whether it could still be won."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple


class Outlook(StrEnum):
    WINNABLE = auto()
    UNKNOWN = auto()
    LOST = auto()


class Standing(NamedTuple):
    outlook: Outlook  # what is proven
    chances: float  # the face-up player's estimate, which knows nothing of that


Strip = tuple[Standing, ...]  # the deal, and then the position after each move


def strip_of(chances: Sequence[float], last_winnable: int | None, lost: int | None) -> Strip:
    def outlook(ply: int) -> Outlook:
        if last_winnable is not None and ply <= last_winnable:
            return Outlook.WINNABLE
        return Outlook.LOST if lost is not None and ply >= lost else Outlook.UNKNOWN

    return tuple(Standing(outlook(ply), each) for ply, each in enumerate(chances))
