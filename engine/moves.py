"""Moves, and the piles that they join. Fields count from 0; the written form counts from 1."""

from dataclasses import dataclass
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


class CardMove:
    """Takes the card at `row` of `origin`, with all on it. Make one with `card_move`.

    Only a column has more than one card in reach, so elsewhere the row is 0.
    """

    __slots__ = ()

    origin: Pile
    row: int
    destination: Pile

    def to(self, destination: Pile) -> "CardMove":
        return card_move(self.origin, self.row, destination)

    def __str__(self) -> str:
        row = f":{self.row + 1}" if self.origin.area is COLUMN else ""
        return f"{self.origin}{row} -> {self.destination}"


@dataclass(frozen=True, slots=True)
class ColumnMove(CardMove):
    source: int
    row: int
    target: int

    @property
    def origin(self) -> Pile:  # type: ignore[override]
        return _pile(COLUMN, self.source)

    @property
    def destination(self) -> Pile:  # type: ignore[override]
        return _pile(COLUMN, self.target)

    def aimed_at(self, target: int) -> "ColumnMove":
        return ColumnMove(self.source, self.row, target)


@dataclass(frozen=True, slots=True)
class ReserveMove(CardMove):
    slot: int
    target: int
    row = 0

    @property
    def origin(self) -> Pile:  # type: ignore[override]
        return _pile(RESERVE, self.slot)

    @property
    def destination(self) -> Pile:  # type: ignore[override]
        return _pile(COLUMN, self.target)

    def aimed_at(self, target: int) -> "ReserveMove":
        return ReserveMove(self.slot, target)


@dataclass(frozen=True, slots=True)
class _PileMove(CardMove):
    origin: Pile
    row: int
    destination: Pile


def card_move(origin: Pile, row: int, destination: Pile) -> CardMove:
    """Two shapes of move are released as classes of their own, which only this needs to know."""
    if destination.area is COLUMN:
        if origin.area is COLUMN:
            return ColumnMove(origin.number, row, destination.number)
        if origin.area is RESERVE:
            return ReserveMove(origin.number, destination.number)
    return _PileMove(origin, row, destination)


@dataclass(frozen=True, slots=True)
class Deal:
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
        return (*[DEAL] * self.turns, self.move)
