"""A position: an immutable value that holds its variant."""

from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.variants import RUNS_TO_WIN, Variant

Column = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Position:
    variant: Variant
    columns: tuple[Column, ...]  # each from its buried end to its exposed card
    hidden: tuple[int, ...]  # how many cards start each column face down
    stock: tuple[Card, ...] = ()
    reserve: tuple[Card | None, ...] = ()  # a played slot stays, as None
    runs: tuple[Suit, ...] = ()

    @property
    def won(self) -> bool:
        return len(self.runs) == RUNS_TO_WIN

    def face_up(self, column: int) -> Column:
        return self.columns[column][self.hidden[column] :]

    def cards_in_sight(self) -> list[Card]:
        cards = [card for column in range(len(self.columns)) for card in self.face_up(column)]
        return cards + [card for card in self.reserve if card]

    @property
    def unseen(self) -> int:
        """How many cards are face down or in the stock."""
        return sum(self.hidden) + len(self.stock)
