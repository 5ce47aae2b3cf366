"""Where the next few undos would lead."""

from engine.notation.packing import unpack_position
from storage.database import Session
from storage.models import Game, Undo


async def next_undos(session: Session, game: Game, count: int) -> list[Undo]:
    """Of a game in play, the nearest first."""
    rows = await session.look_up(
        "SELECT ply - 1, position_before, user_id FROM moves m"
        " LEFT JOIN movers p ON p.game_id = m.game_id AND p.number = m.mover"
        " WHERE m.game_id = ? AND ply <= ? AND NOT automatic ORDER BY ply DESC LIMIT ?",
        [game.id, game.ply, count],
    )
    variant = game.deal.variant
    return [Undo(ply, unpack_position(variant, packed), mover) for ply, packed, mover in rows]
