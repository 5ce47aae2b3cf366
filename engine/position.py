"""A position: an immutable value that holds its variant."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice, repeat
from typing import TYPE_CHECKING

from engine.cards import BLANK, Card, Suit
from engine.moves import COLUMN, FOUNDATION, PLACE, RESERVE, Pile

if TYPE_CHECKING:
    from engine.variants import Variant

Column = tuple[Card, ...]
FOUNDATION_SUITS = tuple(Suit)


@dataclass(frozen=True, slots=True)
class Position:
    variant: "Variant"
    columns: tuple[Column, ...]  # each from its buried end; in a layout of peaks, its places
    hidden: tuple[int, ...]  # how many cards start each column face down
    stock: tuple[Card, ...] = ()  # the next card first
    reserve: tuple[Card | None, ...] = ()  # a free slot is None
    runs: tuple[Suit, ...] = ()
    foundations: tuple[int, ...] = ()  # how many cards each holds
    waste: tuple[Card, ...] = ()  # the top card last
    stock_seen: bool = False  # it has been through the waste

    @property
    def won(self) -> bool:
        return self.variant.family.cards_left(self) == 0

    def cards(self, pile: Pile) -> Column:
        """A whole column; of any other pile, its top card."""
        area, number = pile
        if area is COLUMN or area is PLACE:
            return self.columns[number]
        if area is FOUNDATION:
            rank = self.foundations[number]
            return (Card(rank, FOUNDATION_SUITS[number]),) if rank else ()
        if area is RESERVE:
            card = self.reserve[number]
            return (card,) if card else ()
        return self.waste[-1:]

    def top(self, pile: Pile) -> Card | None:
        cards = self.cards(pile)
        return cards[-1] if cards else None

    def face_down(self, pile: Pile) -> int:
        return self.hidden[pile.number] if pile.area in (COLUMN, PLACE) else 0

    def face_up(self, column: int) -> Column:
        return self.columns[column][self.hidden[column] :]

    def cards_in_sight(self) -> list[Card]:
        piles = self.variant.family.piles(self)
        return [card for pile in piles for card in self.cards(pile)[self.face_down(pile) :]]

    @property
    def unseen(self) -> int:
        """How many cards are face down, or in a stock that has not been seen."""
        return sum(self.hidden) + (0 if self.stock_seen else len(self.stock))

    def unseen_cards(self) -> list[Card]:
        """Sorted: anybody can tell them by what is missing."""
        stock = () if self.stock_seen else self.stock
        return sorted(sum((c[:n] for c, n in zip(self.columns, self.hidden, strict=True)), stock))

    def with_unseen(self, cards: Iterable[Card]) -> "Position":
        """The position that looks the same, with these as its unseen cards."""
        supply = iter(cards)
        columns = tuple(
            (*islice(supply, hidden), *column[hidden:]) if hidden else column
            for column, hidden in zip(self.columns, self.hidden, strict=True)
        )
        stock = self.stock if self.stock_seen else tuple(islice(supply, len(self.stock)))
        return replace(self, columns=columns, stock=stock)

    def veiled(self) -> "Position":
        """All that a player knows of it. The rules play on with it, turning up blanks."""
        return self.with_unseen(repeat(BLANK))
