"""The careful player's next move, planned on the visible cards alone."""

from collections.abc import Collection

from engine.families.scorpion.players.careless import SHUFFLES as SHUFFLES
from engine.families.scorpion.players.careless import rate_moves as rate_moves
from engine.families.strategies import strategy_of
from engine.moves import Move, Offer
from engine.position import Position


def suggest_offer(position: Position, earlier: Collection[Position] = ()) -> Offer | None:
    """Never a move back to one of `earlier`, even with its columns in another order."""
    return strategy_of(position.variant).suggest(position, earlier)


def suggest(position: Position, earlier: Collection[Position] = ()) -> Move | None:
    offer = suggest_offer(position, earlier)
    return offer.moves[0] if offer else None
