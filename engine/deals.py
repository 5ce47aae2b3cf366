"""Numbered deals: the same as PySolFC's."""

from collections.abc import Sequence

from pysol_cards.cards import createCards
from pysol_cards.random import shuffle

from engine.cards import Card
from engine.position import Position
from engine.variants import Variant

MAX_DEAL = 999_999_999
_PYSOLFC_SHUFFLE = 1


def dealt_order(variant: Variant, number: int) -> tuple[Card, ...]:
    if not 1 <= number <= MAX_DEAL:
        raise ValueError(f"deals are numbered 1 to {MAX_DEAL:,}")
    cards = shuffle(createCards(variant.decks), number, _PYSOLFC_SHUFFLE)
    return tuple(Card(card.rank, variant.suits[card.suit]) for card in reversed(cards))


def lay_out(variant: Variant, order: Sequence[Card]) -> Position:
    return variant.family.lay_out(variant, order)


def opening(variant: Variant, number: int) -> Position:
    return lay_out(variant, dealt_order(variant, number))
