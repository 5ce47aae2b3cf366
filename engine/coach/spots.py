"""A card in sight, with its place."""

from typing import NamedTuple

from engine.cards import Card
from engine.moves import CardMove, ColumnMove, Deal, Move
from engine.position import Position
from engine.rules import moving_card


class Spot(NamedTuple):
    card: Card
    column: int | None  # None is the reserve
    row: int  # or the reserve's slot


def spot_at(position: Position, column: int, row: int) -> Spot:
    return Spot(position.columns[column][row], column, row)


def picked_up(position: Position, move: CardMove) -> Spot:
    if isinstance(move, ColumnMove):
        return spot_at(position, move.source, move.row)
    return Spot(moving_card(position, move), None, move.slot)


def spot_before(position: Position, move: Move, spot: Spot) -> Spot:
    """Where a card lay in `position`, given its spot after the move."""
    if isinstance(move, Deal) or spot.column != move.target:
        return spot
    depth = spot.row - len(position.columns[move.target])
    if depth < 0:
        return spot
    first = picked_up(position, move)
    return Spot(spot.card, first.column, first.row + depth)
