"""A card in sight, with its place."""

from typing import NamedTuple

from engine.model.cards import Card
from engine.model.moves import Area, CardMove, Deal, Move, Pile
from engine.model.position import Position
from engine.rules import moving_card


class Spot(NamedTuple):
    card: Card
    pile: Pile
    row: int = 0

    @property
    def column(self) -> int | None:
        return self.pile.number if self.pile.area is Area.COLUMN else None


def spot_at(position: Position, column: int, row: int) -> Spot:
    return Spot(position.columns[column][row], Pile(Area.COLUMN, column), row)


def top_spot(position: Position, pile: Pile) -> Spot:
    cards = position.cards(pile)
    return Spot(cards[-1], pile, len(cards) - 1)


def picked_up(position: Position, move: CardMove) -> Spot:
    return Spot(moving_card(position, move), move.origin, move.row)


def spot_before(position: Position, move: Move, spot: Spot) -> Spot:
    """Where a card lay in `position`, given its spot after the move."""
    if isinstance(move, Deal) or spot.pile != move.destination:
        return spot
    depth = 0 if spot.column is None else spot.row - len(position.columns[spot.column])
    return spot if depth < 0 else Spot(spot.card, move.origin, move.row + depth)
