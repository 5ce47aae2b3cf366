"""Follows a line of moves as a player can: as far as the first unseen card."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.coach.spots import Spot
from engine.model.moves import WASTE, Area, Deal, Offer, Pile
from engine.model.position import Position, Step
from engine.rules import after_turns, step


class Foreseen(NamedTuple):
    """One tap. Spots are those at the line's start, and None for a card that was not in play."""

    before: Position  # veiled
    offer: Offer
    made: Step
    card: Spot | None
    onto: Spot | None  # the card of a column that it lands on


def foresee(position: Position, line: Iterable[Offer]) -> Iterator[Foreseen]:
    """The last is the tap that shows an unseen card, if one does."""
    now = position.veiled()
    came_from: dict[Pile, dict[int, Spot]] = {}
    for pile, row, card in position.variant.family.in_sight(position):
        came_from.setdefault(pile, {})[row] = Spot(card, pile, row)
    for offer in line:
        move, made = offer.move, step(after_turns(now, offer), offer.move)
        if offer.turns or isinstance(move, Deal):
            came_from.pop(WASTE, None)
        if isinstance(move, Deal):
            yield Foreseen(now, offer, made, None, None)
        else:
            origin = came_from.setdefault(move.origin, {})
            target = came_from.setdefault(move.destination, {})
            is_column = move.destination.area is Area.COLUMN
            landing = len(now.cards(move.destination)) if is_column else 0
            yield Foreseen(now, offer, made, origin.get(move.row), target.get(landing - 1))
            for depth in range(len(made.moved)):
                target.pop(landing + depth, None)
                if spot := origin.pop(move.row + depth, None):
                    target[landing + depth] = spot
        if made.after.unseen < position.unseen:
            return
        now = made.after
