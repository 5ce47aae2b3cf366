"""Cards, and the two ways to write one."""

from enum import StrEnum
from typing import NamedTuple

ACE = 1
KING = 13
RANK_CODES = "A23456789TJQK"


class Suit(StrEnum):
    CLUBS = "C"
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"

    @property
    def symbol(self) -> str:
        return "♣♠♥♦"["CSHD".index(self)]


class Card(NamedTuple):
    rank: int
    suit: Suit

    @classmethod
    def from_code(cls, code: str) -> "Card":
        return cls(RANK_CODES.index(code[0]) + 1, Suit(code[1]))

    @property
    def code(self) -> str:
        """Two ASCII characters, such as `TS`."""
        return RANK_CODES[self.rank - 1] + self.suit

    @property
    def rank_label(self) -> str:
        return "10" if self.rank == 10 else RANK_CODES[self.rank - 1]

    @property
    def parent(self) -> "Card | None":
        """The card that this one goes on. A King has none."""
        return None if self.rank == KING else Card(self.rank + 1, self.suit)

    def goes_on(self, other: "Card") -> bool:
        return other.rank == self.rank + 1 and other.suit == self.suit

    def __str__(self) -> str:
        return self.rank_label + self.suit.symbol


DECK = tuple(Card(rank, suit) for suit in Suit for rank in range(ACE, KING + 1))
# Stands for a card that the player has not seen. It goes on no card, and takes none.
BLANK = Card(KING * 2, Suit.SPADES)
