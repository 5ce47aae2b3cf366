"""Why a layout of peaks cannot be cleared: some cards have too few neighbours left."""

from collections.abc import Sequence
from itertools import combinations
from typing import cast

from engine.coach.proofs import DeadEnd, Lock, Outnumbered
from engine.coach.spots import Spot
from engine.model.builds import children
from engine.model.cards import BLANK, Card
from engine.model.moves import Area, Pile
from engine.model.position import Position
from engine.rules.peaks import Peaks

_MOST_CARDS = 4  # more would be no plain cause


def cause_of(seen: Position, unseen: Sequence[Card]) -> Lock:
    return outnumbered(seen, unseen) or DeadEnd()


def outnumbered(seen: Position, unseen: Sequence[Card]) -> Outnumbered | None:
    """The fewest such cards of a veiled position. Each goes on a card, and no two on the same."""
    if seen.variant.has_twins:  # the sets below would take two cards for one
        return None
    family = cast(Peaks, seen.variant.family)
    layout = {n: cards[0] for n, cards in enumerate(seen.columns) if cards and cards[0] != BLANK}
    above: dict[int, set[int]] = {}  # the places that must be cleared before each
    for place, covers in reversed(list(enumerate(family.covers))):
        above[place] = {n for each in covers if seen.columns[each] for n in (each, *above[each])}

    def neighbours(place: int) -> frozenset[Card]:
        in_time = [card for other, card in layout.items() if place not in above[other]]
        waste = () if above[place] else seen.waste[-1:]  # it serves only the next move
        return children(family.build, layout[place]) & {*in_time, *waste, *seen.stock, *unseen}

    scarce = {place: left for place in layout if len(left := neighbours(place)) < _MOST_CARDS}
    for count in range(1, _MOST_CARDS + 1):
        for places in combinations(scarce, count):
            if len({card for place in places for card in scarce[place]}) < count:
                return Outnumbered(tuple(Spot(layout[n], Pile(Area.PLACE, n)) for n in places))
    return None
