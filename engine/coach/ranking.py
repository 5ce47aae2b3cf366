"""Orders the moves on offer by what is in sight."""

from functools import lru_cache

from engine.model.moves import Move, Offer
from engine.model.position import Position
from engine.players.strategies import strategy_of


@lru_cache(maxsize=256)  # each selection and hint draws the same position again
def ranked_offers(position: Position) -> tuple[Offer, ...]:
    """Nothing is better than a safe move."""
    safe, ranked = position.variant.family.safe_move(position), strategy_of(position.variant).ranked
    return tuple(sorted(ranked(position), key=lambda offer: offer != (safe, 0)))


def ranked_moves(position: Position) -> list[Move]:
    """The same moves as `useful_moves`, best first."""
    return [offer.move for offer in ranked_offers(position) if not offer.turns]
