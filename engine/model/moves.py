"""Moves, and the piles that they join. Fields count from 0; the written form counts from 1."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple


class Area(StrEnum):
    COLUMN = "c"
    PLACE = "p"  # of one card, in a layout of peaks
    RESERVE = "r"  # FreeCell's cells too
    FOUNDATION = "f"
    WASTE = "w"


class Pile(NamedTuple):
    area: Area
    number: int = 0

    def __str__(self) -> str:
        return self.area.value if self.area is Area.WASTE else f"{self.area}{self.number + 1}"


WASTE = Pile(Area.WASTE)
# The rules ask for these all the time, and Python is slow to look a member up in its enum.
COLUMN, PLACE, RESERVE, FOUNDATION = Area.COLUMN, Area.PLACE, Area.RESERVE, Area.FOUNDATION
_pile = lru_cache(maxsize=64)(Pile)
_PILE = r"[crfp][0-9]{1,3}|w"
_MOVE = re.compile(rf"({_PILE})(?::([0-9]{{1,3}}))? ?-> ?({_PILE})")


@dataclass(frozen=True, slots=True)
class CardMove:
    """Takes the card at `row` of `origin`, with all on it.

    Only a column has more than one card in reach, so elsewhere the row is 0.
    """

    origin: Pile
    row: int
    destination: Pile

    def to(self, destination: Pile) -> "CardMove":
        return CardMove(self.origin, self.row, destination)

    def __str__(self) -> str:
        row = f":{self.row + 1}" if self.origin.area is COLUMN else ""
        return f"{self.origin}{row} -> {self.destination}"


def column_move(source: int, row: int, target: int) -> CardMove:
    return CardMove(_pile(COLUMN, source), row, _pile(COLUMN, target))


@dataclass(frozen=True, slots=True)
class Deal:
    # A hint that turns the stock to reach a seen card says which tap it begins.
    begins: "Offer | None" = field(default=None, compare=False, repr=False)

    def __str__(self) -> str:
        return "deal"


DEAL = Deal()
Move = CardMove | Deal


class Offer(NamedTuple):
    """What one tap plays: a move, after turning the stock to a card that the player has seen."""

    move: Move
    turns: int = 0

    @property
    def moves(self) -> tuple[Move, ...]:
        return (DEAL,) * self.turns + (self.move,)

    @property
    def first_move(self) -> Move:
        return Deal(begins=self) if self.turns else self.move

    @classmethod
    def begun_by(cls, move: Move) -> "Offer":
        return move.begins if isinstance(move, Deal) and move.begins else cls(move)


def read_move(text: str) -> Move | None:
    """Reads a move as `str` and records write it, with none of the shorthand that people type."""
    if text == str(DEAL):
        return DEAL
    match = _MOVE.fullmatch(text)
    if match is None:
        return None
    origin, destination = (
        Pile(Area(each[0]), int(each[1:] or 1) - 1) for each in match.group(1, 3)
    )
    has_row = match[2] is not None
    if has_row != (origin.area is COLUMN):
        return None
    return CardMove(origin, int(match[2] or 1) - 1, destination)
