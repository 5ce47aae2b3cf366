"""Which card goes on which."""

from enum import StrEnum
from functools import cache

from engine.model.cards import DECK, KING, Card, Suit
from engine.model.errors import Rule


class Build(StrEnum):
    IN_SUIT = "suit"
    ANY_SUIT = "any"
    ALTERNATE = "alternate"
    EITHER_WAY = "either"  # in suit
    NEIGHBOUR = "neighbour"  # either way, in any suit, and round the corner

    def allows(self, card: Card, onto: Card) -> bool:
        return card in children(self, onto)

    def misfit(self, card: Card) -> Rule:
        """The rule that keeps this card off one that it does not go on."""
        return _MISFITS[self] if parents(self, card) else Rule.KING_ON_CARD


_MISFITS = {
    Build.IN_SUIT: Rule.WRONG_PARENT,
    Build.ANY_SUIT: Rule.NOT_ONE_LOWER,
    Build.ALTERNATE: Rule.NOT_ALTERNATING,
    Build.EITHER_WAY: Rule.NOT_NEXT_IN_SUIT,
    Build.NEIGHBOUR: Rule.NOT_A_NEIGHBOUR,
}


def is_red(suit: Suit) -> bool:
    return suit in (Suit.HEARTS, Suit.DIAMONDS)


def _goes_on(build: Build, card: Card, onto: Card) -> bool:
    match build:
        case Build.IN_SUIT:
            return card.goes_on(onto)
        case Build.ANY_SUIT:
            return onto.rank == card.rank + 1
        case Build.ALTERNATE:
            return onto.rank == card.rank + 1 and is_red(onto.suit) != is_red(card.suit)
        case Build.EITHER_WAY:
            return card.goes_on(onto) or onto.goes_on(card)
        case Build.NEIGHBOUR:
            return abs(onto.rank - card.rank) in (1, KING - 1)


@cache
def children(build: Build, onto: Card) -> frozenset[Card]:
    """The cards that go on this one."""
    return frozenset(card for card in DECK if onto in DECK and _goes_on(build, card, onto))


@cache
def parents(build: Build, card: Card) -> tuple[Card, ...]:
    """The cards that this one goes on."""
    return tuple(onto for onto in DECK if build.allows(card, onto))
