"""Numbered deals: the same as PySolFC's.

One number tells every deal of a variant from every other, and databases hold it. Microsoft's start
past all that can be typed, and a pasted layout's is below zero.
"""

from collections.abc import Sequence

from pysol_cards.cards import createCards
from pysol_cards.random import shuffle

from engine.model.cards import Card
from engine.model.position import Position, Variant

MAX_DEAL = 999_999_999
MICROSOFT = 10**12  # added to the number in `ms146692`
_LAST_SHARED = 32_000  # up to here, Microsoft's deals are PySolFC's
_LAST_IN_WINDOWS = 1_000_000
_PYSOLFC_SHUFFLE, _MICROSOFT_SHUFFLE = 1, 2


def deal_number(variant: Variant, named: int) -> int | None:
    """The number under which a named deal is kept, if there is such a deal: `ms617` is 617."""
    if variant.family.has_microsoft_deals and 1 <= (number := named - MICROSOFT) <= MAX_DEAL:
        return named if number > _LAST_SHARED else number
    return named if 1 <= named <= MAX_DEAL else None


def is_microsofts(number: int) -> bool:
    return number >= MICROSOFT


def has_namesake(variant: Variant, number: int) -> bool:
    """Whether players know other cards by this number, from Windows."""
    return variant.family.has_microsoft_deals and _LAST_SHARED < number <= _LAST_IN_WINDOWS


def number_text(number: int) -> str:
    return f"ms{number - MICROSOFT}" if is_microsofts(number) else str(number)


def is_pasted(number: int) -> bool:
    return number < 0


def dealt_order(variant: Variant, number: int) -> tuple[Card, ...]:
    if deal_number(variant, number) is None:
        raise ValueError(f"deals are numbered 1 to {MAX_DEAL:,}")
    way = _MICROSOFT_SHUFFLE if is_microsofts(number) else _PYSOLFC_SHUFFLE
    cards = shuffle(createCards(variant.decks), number % MICROSOFT, way)
    return tuple(Card(card.rank, variant.suits[card.suit]) for card in reversed(cards))


def lay_out(variant: Variant, order: Sequence[Card]) -> Position:
    return variant.family.lay_out(variant, order)


def opening(variant: Variant, number: int) -> Position:
    return lay_out(variant, dealt_order(variant, number))
