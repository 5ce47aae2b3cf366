"""What a move buries or uses up, from the cards in sight."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from engine.coach.foresight import foresee
from engine.coach.spots import Spot, picked_up, top_spot
from engine.model.builds import children
from engine.model.cards import Card
from engine.model.moves import WASTE, Area, CardMove, Deal, Offer
from engine.model.position import Position
from engine.rules import after_turns, step, useful_moves
from engine.rules.foundations import is_home


class Price(Enum):
    BURIES = auto()  # `card`, on which `other` could have gone
    COVERS = auto()  # `card`
    CELL = auto()  # and leaves `left` free
    COLUMN = auto()  # an empty one, and leaves `left`
    HOME = auto()  # `card` leaves play, though `other`, which goes on it, has not
    DRAWS = auto()  # without `card`, the stock comes round in other threes
    DEAL = auto()  # and leaves `left` cards in the stock


class Cost(NamedTuple):
    price: Price
    card: Card | None = None
    other: Card | None = None
    left: int = 0


def cost_of(position: Position, offer: Offer, instead: Sequence[Offer] = ()) -> Cost | None:
    """Of several things that it buries, one that the line `instead` needs."""
    seen, family = after_turns(position.veiled(), offer), position.variant.family
    move, after = offer.move, step(seen, offer.move).after
    if isinstance(move, Deal):
        if family.has_waste and seen.foundations:  # such a stock comes round again
            may_not_return = family.fan() > 1 and seen.waste
            return Cost(Price.COVERS, seen.waste[-1]) if may_not_return else None
        piles = [WASTE] if family.has_waste else family.piles(seen)[: len(seen.stock)]
        covered = [top_spot(seen, pile) for pile in piles if seen.cards(pile)]
        return _burial(position, covered, None, instead) or Cost(Price.DEAL, left=len(after.stock))

    card, target = picked_up(seen, move), move.destination
    if target.area is Area.RESERVE:
        return Cost(Price.CELL, card.card, left=after.reserve.count(None))
    if move.origin == WASTE and family.fan() > 1:
        return Cost(Price.DRAWS, card.card)
    if target.area is Area.FOUNDATION:
        out = sorted(each for each in children(family.build, card.card) if not is_home(after, each))
        return Cost(Price.HOME, card.card, out[0]) if out else None
    if not seen.cards(target):
        return Cost(Price.COLUMN, card.card, left=after.columns.count(()))
    under = top_spot(seen, target)
    return _burial(position, [under], card, instead) or Cost(Price.COVERS, under.card)


def _burial(
    position: Position, covered: Sequence[Spot], by: Spot | None, instead: Sequence[Offer]
) -> Cost | None:
    for card, onto in _joins(position, instead):
        if onto in covered and not (by and card.card == by.card):
            return Cost(Price.BURIES, onto.card, card.card)
    return None


def _joins(position: Position, line: Sequence[Offer]) -> Iterator[tuple[Spot, Spot]]:
    """Cards that could go on others: along the line, and then at once."""
    yield from ((tap.card, tap.onto) for tap in foresee(position, line) if tap.card and tap.onto)
    for move in useful_moves(position):
        if isinstance(move, CardMove) and position.cards(move.destination):
            yield picked_up(position, move), top_spot(position, move.destination)
