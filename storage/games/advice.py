"""The solver's lines for a game, and who has been advised on which deal."""

from collections.abc import Iterable
from functools import cache

from engine.deals import opening
from engine.model.moves import Move
from engine.model.position import Position, Variant
from engine.notation.packing import pack_move, pack_position, unpack_move
from engine.variants import VARIANTS
from storage.chats import chats
from storage.database import Session
from storage.models import Game, PastMove


async def keep_line(session: Session, game: Game, line: Iterable[PastMove]) -> None:
    await session.write_many(
        "INSERT OR REPLACE INTO guidance VALUES (?, ?, ?)",
        ((game.id, pack_position(before), pack_move(move)) for before, move in line),
    )


async def next_move(session: Session, game: Game, position: Position) -> Move | None:
    row = await session.row(
        "SELECT move FROM guidance WHERE game_id = ? AND position = ?",
        [game.id, pack_position(position)],
    )
    return unpack_move(row[0]) if row else None


async def guided_positions(session: Session, game: Game) -> set[str]:
    rows = await session.rows("SELECT position FROM guidance WHERE game_id = ?", [game.id])
    return {position for (position,) in rows}


async def drop_lines(session: Session, game: Game) -> None:
    await session.write("DELETE FROM guidance WHERE game_id = ?", [game.id])


async def mark_advised(session: Session, game: Game, user_id: int) -> None:
    """Marks the deal for the game's chat and, in a group, for the player who asked."""
    if user_id > 0:
        await chats.reserve(session, user_id)
    await session.write(
        "INSERT OR IGNORE INTO advised_deals SELECT id, ?, ? FROM chats"
        " WHERE id = ? OR telegram_id = ?",
        [game.deal.variant.id, game.deal.number, game.chat_id, user_id],
    )


@cache
def _layout(variant: Variant) -> tuple[str, tuple[int, ...]]:
    return variant.family.id, tuple(map(len, opening(variant, 1).columns))


async def was_advised(session: Session, game: Game) -> bool:
    """On this deal: the game's chat, or anyone who has moved in it.

    Variants of one layout deal a number alike, so a line for one may well win another.
    """
    alike = [each.id for each in VARIANTS.values() if _layout(each) == _layout(game.deal.variant)]
    row = await session.row(
        "SELECT 1 FROM advised_deals WHERE number = ? AND chat_id IN (SELECT ?"
        " UNION SELECT c.id FROM movers JOIN chats c ON telegram_id = user_id WHERE game_id = ?)"
        f" AND variant IN ({', '.join('?' * len(alike))})",
        [game.deal.number, game.chat_id, game.id, *alike],
    )
    return row is not None
