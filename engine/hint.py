"""The careful player's next move, planned on the visible cards alone."""

from collections.abc import Collection

from engine.model.moves import Move
from engine.model.position import Position
from engine.players.strategies import strategy_of


def suggest(position: Position, earlier: Collection[Position] = ()) -> Move | None:
    """Never a move back to one of `earlier`, even with its columns in another order.

    `Offer.begun_by` gives the whole tap, where it deals to reach a card that has been seen.
    """
    offer = strategy_of(position.variant).suggest(position, earlier)
    return offer.first_move if offer else None
