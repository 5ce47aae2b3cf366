"""What the spaces of FreeCell and Klondike share: a byte a card, and a byte string a pile.

A card is 4 * rank + suit, so the next one of its suit is NEXT higher. Halved, it is its kind: twins
(of one rank and colour) share a kind, and go on the same cards. A board starts with its homes: for
each foundation, the card that it takes next.
"""

from collections.abc import Iterable
from functools import cache

from engine.model.cards import BLANK, DECK, KING, Card
from engine.model.moves import Area, Pile
from engine.model.position import FOUNDATION_SUITS, Position, Variant
from engine.rules.foundations import FoundationFamily, foundation_of
from engine.solver.space import SINGLE, Board, Space

Transfer = tuple[int, int]  # a card, and the card that it goes on, or one of these three
EMPTY_COLUMN, HOME, CELL = range(3)

NEXT = 4
CODES = {card: NEXT * card.rank + FOUNDATION_SUITS.index(card.suit) for card in DECK}
CODES[BLANK] = NEXT * (KING + 3)  # too high to take a King
CARDS = {code: card for card, code in CODES.items()}
PARENT_KIND = [((code >> 1) + 2) ^ 1 for code in range(256)]


def encode(cards: Iterable[Card]) -> bytes:
    return bytes(map(CODES.__getitem__, cards))


def homes_of(counts: Iterable[int]) -> bytes:
    return bytes([NEXT * (count + 1) + suit for suit, count in enumerate(counts)])


def sent_home(homes: bytes, card: int) -> bytes:
    """With all the lower cards of its suit."""
    suit = card % NEXT
    return homes[:suit] + SINGLE[card + NEXT] + homes[suit + 1 :]


_ALL_HOME = homes_of([KING] * len(FOUNDATION_SUITS))


class FoundationSpace(Space):
    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        self.safe_cards = cache(self._safe_cards)

    def _safe_cards(self, homes: bytes) -> bytes:
        """Those that the rules send home from a column, asked once for each state of the homes."""
        family, column = self.variant.family, Pile(Area.COLUMN)
        assert isinstance(family, FoundationFamily)
        counts = tuple(card // NEXT - 1 for card in homes)
        position = Position(self.variant, (), (), foundations=counts)
        return bytes(c for c in homes if c in CARDS and family.is_safe(position, column, CARDS[c]))

    def is_won(self, board: Board) -> bool:
        return board.startswith(_ALL_HOME)


def place_of(position: Position, card: Card) -> tuple[Pile, int] | None:
    """Its pile and row, if it is face up in a column or a cell, or on top of its foundation."""
    for number, column in enumerate(position.columns):
        if card in column[position.hidden[number] :]:
            return Pile(Area.COLUMN, number), column.index(card)
    if card in position.reserve:
        return Pile(Area.RESERVE, position.reserve.index(card)), 0
    home = foundation_of(card)
    return (home, 0) if position.top(home) == card else None


def destination_of(position: Position, step: Transfer) -> Pile | None:
    """None while the card that it goes on is covered, or no column is empty."""
    card, onto = step
    if onto == HOME:
        return foundation_of(CARDS[card])
    if onto == CELL:
        return Pile(Area.RESERVE, position.reserve.index(None))
    end = () if onto == EMPTY_COLUMN else (CARDS[onto],)
    ends = [column[-1:] for column in position.columns]
    return Pile(Area.COLUMN, ends.index(end)) if end in ends else None
