"""FreeCell's rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from engine.cards import Card
from engine.errors import IllegalMove, Rule
from engine.families.builds import Build
from engine.families.columns import ANY_CARD, NO_CARD, other_empty_columns
from engine.families.family import top_code
from engine.families.foundations import NONE_HOME, FoundationFamily
from engine.moves import Area, CardMove, Pile
from engine.position import Position

if TYPE_CHECKING:
    from engine.variants import Variant


@dataclass(frozen=True)
class FreeCell(FoundationFamily):
    build: Build = Build.ALTERNATE
    cells: int = 4

    id: ClassVar[str] = "freecell"

    def lay_out(self, variant: "Variant", order: Sequence[Card]) -> Position:
        count = variant.columns
        columns = tuple(tuple(order[column::count]) for column in range(count))
        cells = (None,) * self.cells
        return Position(variant, columns, (0,) * count, reserve=cells, foundations=NONE_HOME)

    def takes(self, position: Position, pile: Pile) -> frozenset[Card]:
        if pile.area is Area.RESERVE:
            return NO_CARD if position.cards(pile) else ANY_CARD
        return super().takes(position, pile)

    def misfit(self, position: Position, card: Card, pile: Pile) -> IllegalMove:
        if pile.area is Area.RESERVE:
            return IllegalMove(Rule.CELL_TAKEN, card, position.top(pile), pile=pile)
        return super().misfit(position, card, pile)

    def carry_fault(self, position: Position, move: CardMove) -> IllegalMove | None:
        if move.destination.area is not Area.COLUMN:
            return super().carry_fault(position, move)
        packet = position.cards(move.origin)[move.row :]
        most = (position.reserve.count(None) + 1) * 2 ** other_empty_columns(position, move)
        if len(packet) > most:
            return IllegalMove(Rule.TOO_MANY_CARDS, packet[0], count=most)
        return None

    def describe_rest(self, position: Position) -> dict[str, object]:
        cells = [top_code(position, Pile(Area.RESERVE, cell)) for cell in range(self.cells)]
        return {"reserve": cells, **super().describe_rest(position)}
