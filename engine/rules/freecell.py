"""FreeCell's rules."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from engine.model.builds import Build, children
from engine.model.cards import BLANK, KING, Card
from engine.model.errors import IllegalMove, Rule
from engine.model.moves import Area, CardMove, Pile
from engine.model.position import FOUNDATION_SUITS, Position, Variant
from engine.rules.columns import ANY_CARD, NO_CARD, other_empty_columns
from engine.rules.foundations import NONE_HOME, FoundationFamily, is_home, moves_home

_TELLING_PAIRS = 3  # fewer may match by chance, and leave little to solve


@dataclass(frozen=True)
class FreeCell(FoundationFamily):
    build: Build = Build.ALTERNATE
    cells: int = 4

    id: ClassVar[str] = "freecell"
    has_standard_notation: ClassVar[bool] = True
    has_microsoft_deals: ClassVar[bool] = True

    def requirements(self, variant: Variant) -> dict[str, bool]:
        return super().requirements(variant) | {
            "columns that any card may fill": variant.columns > 0 and not variant.kings_only,
            "a build in alternating colours": self.build is Build.ALTERNATE,
            "four cells at most": 0 <= self.cells <= 4,
        }

    def lay_out(self, variant: Variant, order: Sequence[Card]) -> Position:
        count = variant.columns
        if BLANK in order:
            return _from_piles(variant, order)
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

    def automatic_move(self, position: Position) -> CardMove | None:
        """Microsoft's rule, which published solutions assume: Aces, Twos, and any card whose
        children are both home."""
        for card, move in moves_home(position):
            if card.rank <= 2 or all(is_home(position, c) for c in children(self.build, card)):
                return move
        return None

    def safe_move(self, position: Position) -> CardMove | None:
        """The automatic ones come first, so that a player can follow the solver's line."""
        move = super().safe_move(position)
        return move and (self.automatic_move(position) or move)

    def describe_rest(self, position: Position) -> dict[str, object]:
        cells = [position.codes(Pile(Area.RESERVE, cell)) for cell in range(self.cells)]
        return {"reserve": cells, **super().describe_rest(position)}


def order_of(layout: Position) -> tuple[Card, ...]:
    """Stands for a dealt order: the columns and then the cells, each with a blank after it."""
    cells = ((card,) if card else () for card in layout.reserve)
    return tuple(card for pile in (*layout.columns, *cells) for card in (*pile, BLANK))


def comes_from(layout: Position, start: Position) -> bool:
    """Play only builds, so any other pair of cards in a column has lain so since the start."""
    dealt = {pair for column in start.columns for pair in pairwise(column)}
    pairs = (pair for column in layout.columns for pair in pairwise(column))
    unbuilt = {(under, card) for under, card in pairs if not Build.ALTERNATE.allows(card, under)}
    return len(unbuilt) >= _TELLING_PAIRS and unbuilt <= dealt


def _from_piles(variant: Variant, order: Sequence[Card]) -> Position:
    """The cards that no pile holds are home."""
    ends = [-1, *(index for index, card in enumerate(order) if card == BLANK)]
    piles = [tuple(order[last + 1 : end]) for last, end in pairwise(ends)]
    out = Counter(card.suit for card in order if card != BLANK)
    return Position(
        variant,
        tuple(piles[: variant.columns]),
        (0,) * variant.columns,
        reserve=tuple(pile[0] if pile else None for pile in piles[variant.columns :]),
        foundations=tuple(KING - out[suit] for suit in FOUNDATION_SUITS),
    )
