"""The three kinds of move. Fields count from 0; the written form counts from 1."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ColumnMove:
    source: int
    row: int
    target: int

    def aimed_at(self, target: int) -> "ColumnMove":
        return ColumnMove(self.source, self.row, target)

    def __str__(self) -> str:
        return f"c{self.source + 1}:{self.row + 1} -> c{self.target + 1}"


@dataclass(frozen=True, slots=True)
class ReserveMove:
    slot: int
    target: int

    def aimed_at(self, target: int) -> "ReserveMove":
        return ReserveMove(self.slot, target)

    def __str__(self) -> str:
        return f"r{self.slot + 1} -> c{self.target + 1}"


@dataclass(frozen=True, slots=True)
class Deal:
    def __str__(self) -> str:
        return "deal"


DEAL = Deal()
CardMove = ColumnMove | ReserveMove
Move = CardMove | Deal
