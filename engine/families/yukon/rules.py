"""Yukon's rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from engine.cards import Card
from engine.families.builds import Build
from engine.families.columns import Row, deal_rows, staircase
from engine.families.foundations import NONE_HOME, FoundationFamily
from engine.moves import Pile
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

    def is_safe(self, position: Position, pile: Pile, card: Card) -> bool:
        if self.build is Build.EITHER_WAY and card.parent in position.face_up(pile.number)[-2:-1]:
            return True  # it can leave only for home, and its one child is under it until then
        return super().is_safe(position, pile, card)
