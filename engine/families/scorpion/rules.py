"""Scorpion's rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from engine.cards import Card
from engine.errors import IllegalMove, Rule
from engine.families.builds import Build
from engine.families.columns import ColumnFamily
from engine.moves import Area, Pile
from engine.position import Position

if TYPE_CHECKING:
    from engine.variants import Variant

FACE_DOWN_ROWS = 3
STOCK_COLUMNS = 3


def awaits_stock(position: Position, column: int) -> bool:
    return bool(position.stock) and column < STOCK_COLUMNS


@dataclass(frozen=True)
class Scorpion(ColumnFamily):
    build: Build = Build.IN_SUIT

    id: ClassVar[str] = "scorpion"
    lifts_any_card: ClassVar[bool] = True

    def lay_out(self, variant: "Variant", order: Sequence[Card]) -> Position:
        dealt, columns = variant.columns * variant.rows, range(variant.columns)
        position = Position(
            variant,
            tuple(tuple(order[column : dealt : variant.columns]) for column in columns),
            tuple(FACE_DOWN_ROWS * (column in variant.face_down_columns) for column in columns),
        )
        if variant.has_reserve:
            return replace(position, reserve=tuple(order[dealt:]))
        return replace(position, stock=tuple(order[dealt:]))

    def deal_fault(self, position: Position) -> IllegalMove | None:
        if position.stock:
            return None
        return IllegalMove(Rule.NO_STOCK if position.variant.has_reserve else Rule.STOCK_DEALT)

    def stands_apart(self, position: Position, pile: Pile) -> bool:
        return pile.area is Area.COLUMN and awaits_stock(position, pile.number)

    def is_stuck(self, position: Position) -> bool:
        """Only with no move at all: the coach's locks tell of a game that merely goes round."""
        return not position.stock and not self.useful_moves(position)

    def describe_rest(self, position: Position) -> dict[str, object]:
        reserve = [card and card.code for card in position.reserve]
        return {"reserve": reserve, **super().describe_rest(position)}
