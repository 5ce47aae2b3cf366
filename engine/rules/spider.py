"""Spider's rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from engine.model.builds import Build
from engine.model.cards import Card
from engine.model.errors import IllegalMove, Rule
from engine.model.moves import CardMove, Pile
from engine.model.position import Column, Position, Variant
from engine.rules.columns import ColumnFamily, Row, deal_rows, other_empty_columns


def _parts(packet: Column) -> int:
    return 1 + sum(not child.goes_on(parent) for parent, child in pairwise(packet))


@dataclass(frozen=True, kw_only=True)
class Spider(ColumnFamily):
    build: Build = Build.ANY_SUIT
    rows: tuple[Row, ...]
    moves_parts: bool = False  # a sequence of several suits, as far as empty columns could carry it

    id: ClassVar[str] = "spider"

    @property
    def _dealt(self) -> int:
        return sum(len(row.columns) for row in self.rows)

    def requirements(self, variant: Variant) -> dict[str, bool]:
        ends_face_up = {column: row.face_up for row in self.rows for column in row.columns}
        every_column = dict.fromkeys(range(variant.columns), True)
        return {
            "columns that any card may fill": variant.columns > 0 and not variant.kings_only,
            "a build in any suit": self.build is Build.ANY_SUIT,
            "rows that end each of its columns face up": ends_face_up == every_column,
            "enough cards for its rows": self._dealt <= variant.cards,
        }

    def lay_out(self, variant: Variant, order: Sequence[Card]) -> Position:
        return deal_rows(variant, self.rows, order)

    def lift_fault(self, position: Position, pile: Pile, row: int) -> IllegalMove | None:
        packet = position.cards(pile)[row:]
        fault = super().lift_fault(position, pile, row)
        if fault or self.moves_parts or _parts(packet) == 1:
            return fault
        return IllegalMove(Rule.MIXED_SUITS, packet[0])

    def carry_fault(self, position: Position, move: CardMove) -> IllegalMove | None:
        packet = position.cards(move.origin)[move.row :]
        most = 2 ** other_empty_columns(position, move)
        if self.moves_parts and _parts(packet) > most:
            return IllegalMove(Rule.TOO_MANY_PARTS, packet[0], count=most)
        return None

    def deal_fault(self, position: Position) -> IllegalMove | None:
        if not position.stock:
            had_stock = self._dealt < position.variant.cards
            return IllegalMove(Rule.STOCK_DEALT if had_stock else Rule.NO_STOCK)
        if () in position.columns:
            return IllegalMove(Rule.FILL_BEFORE_DEALING, column=position.columns.index(()))
        return None
