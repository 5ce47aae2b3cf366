"""Yukon's rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from engine.model.builds import Build
from engine.model.cards import Card
from engine.model.moves import Pile
from engine.model.position import Position, Variant
from engine.rules.columns import Row, deal_rows, staircase
from engine.rules.foundations import NONE_HOME, FoundationFamily

_ROWS = (*staircase(7), *[Row(range(1, 7))] * 4, Row(range(7)))


@dataclass(frozen=True)
class Yukon(FoundationFamily):
    id: ClassVar[str] = "yukon"
    lifts_any_card: ClassVar[bool] = True

    def requirements(self, variant: Variant) -> dict[str, bool]:
        return super().requirements(variant) | {
            "seven columns that only Kings may fill": variant.columns == 7 and variant.kings_only,
            "a build that does not go round the corner": self.build is not Build.NEIGHBOUR,
        }

    def lay_out(self, variant: Variant, order: Sequence[Card]) -> Position:
        return replace(deal_rows(variant, _ROWS, order), foundations=NONE_HOME)

    def is_safe(self, position: Position, pile: Pile, card: Card) -> bool:
        if self.build is Build.EITHER_WAY and card.parent in position.face_up(pile.number)[-2:-1]:
            return True  # it can leave only for home, and its one child is under it until then
        return super().is_safe(position, pile, card)
