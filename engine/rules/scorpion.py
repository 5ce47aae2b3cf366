"""Scorpion's rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from engine.model.builds import Build
from engine.model.cards import Card
from engine.model.errors import IllegalMove, Rule
from engine.model.moves import Area, Pile
from engine.model.position import Position, Variant
from engine.rules.columns import ColumnFamily

FACE_DOWN_ROWS = 3
STOCK_COLUMNS = 3


@dataclass(frozen=True)
class Scorpion(ColumnFamily):
    build: Build = Build.IN_SUIT
    rows: int = 7
    face_down_columns: tuple[int, ...] = (0, 1, 2, 3)
    has_reserve: bool = False  # the left-over cards lie face up instead of forming a stock

    id: ClassVar[str] = "scorpion"
    lifts_any_card: ClassVar[bool] = True

    def requirements(self, variant: Variant) -> dict[str, bool]:
        left_over = variant.cards - variant.columns * self.rows
        fits = left_over <= 4 if self.has_reserve else left_over <= STOCK_COLUMNS <= variant.columns
        return {
            "one deck": variant.decks == 1,
            "a build in suit": self.build is Build.IN_SUIT,
            "rows that leave a reserve of four, or a stock of three, at most": left_over >= 0
            and fits,
            "face-down cards under face-up ones in its columns": all(
                0 <= column < variant.columns and self.rows > FACE_DOWN_ROWS
                for column in self.face_down_columns
            ),
        }

    def lay_out(self, variant: Variant, order: Sequence[Card]) -> Position:
        dealt, columns = variant.columns * self.rows, range(variant.columns)
        position = Position(
            variant,
            tuple(tuple(order[column : dealt : variant.columns]) for column in columns),
            tuple(FACE_DOWN_ROWS if column in self.face_down_columns else 0 for column in columns),
        )
        if self.has_reserve:
            return replace(position, reserve=tuple(order[dealt:]))
        return replace(position, stock=tuple(order[dealt:]))

    def deal_fault(self, position: Position) -> IllegalMove | None:
        if position.stock:
            return None
        return IllegalMove(Rule.NO_STOCK if self.has_reserve else Rule.STOCK_DEALT)

    def stands_apart(self, position: Position, pile: Pile) -> bool:
        return pile.area is Area.COLUMN and bool(position.stock) and pile.number < STOCK_COLUMNS

    def is_stuck(self, position: Position) -> bool:
        """Only with no move at all: the coach's locks tell of a game that merely goes round."""
        return not position.stock and not self.useful_moves(position)

    def describe_rest(self, position: Position) -> dict[str, object]:
        reserve = [card and card.code for card in position.reserve]
        return {"reserve": reserve, **super().describe_rest(position)}
