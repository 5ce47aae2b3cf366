"""Yukon's rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from engine.cards import Card
from engine.families.columns import Row, deal_rows, staircase
from engine.families.foundations import NONE_HOME, FoundationFamily
from engine.position import Position

if TYPE_CHECKING:
    from engine.variants import Variant

_ROWS = (*staircase(7), *[Row(range(1, 7))] * 4, Row(range(7)))


@dataclass(frozen=True)
class Yukon(FoundationFamily):
    id: ClassVar[str] = "yukon"
    lifts_any_card: ClassVar[bool] = True

    def lay_out(self, variant: "Variant", order: Sequence[Card]) -> Position:
        return replace(deal_rows(variant, _ROWS, order), foundations=NONE_HOME)
