"""Numbered deals: the same as PySolFC's."""

from collections.abc import Sequence

from pysol_cards.cards import createCards
from pysol_cards.random import shuffle

from engine.cards import Card
from engine.position import Position
from engine.variants import FACE_DOWN_ROWS, Variant

MAX_DEAL = 999_999_999
_PYSOLFC_SHUFFLE = 1


def dealt_order(variant: Variant, number: int) -> tuple[Card, ...]:
    if not 1 <= number <= MAX_DEAL:
        raise ValueError(f"deals are numbered 1 to {MAX_DEAL:,}")
    cards = shuffle(createCards(1), number, _PYSOLFC_SHUFFLE)
    return tuple(Card(card.rank, variant.suits[card.suit]) for card in reversed(cards))


def lay_out(variant: Variant, order: Sequence[Card]) -> Position:
    dealt = variant.columns * variant.rows
    left_over = tuple(order[dealt:])
    columns = range(variant.columns)
    return Position(
        variant,
        columns=tuple(tuple(order[column : dealt : variant.columns]) for column in columns),
        hidden=tuple(FACE_DOWN_ROWS * (column in variant.face_down_columns) for column in columns),
        stock=() if variant.has_reserve else left_over,
        reserve=left_over if variant.has_reserve else (),
    )


def opening(variant: Variant, number: int) -> Position:
    return lay_out(variant, dealt_order(variant, number))
