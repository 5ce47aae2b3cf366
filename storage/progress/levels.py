"""How many levels each chat has won."""

from engine.model.position import Variant
from engine.variants import VARIANTS
from storage.database import Session
from storage.models import Game


async def progress(session: Session, chat_id: int) -> dict[Variant, int]:
    rows = await session.rows(
        "SELECT variant, level FROM level_progress WHERE chat_id = ?", [chat_id]
    )
    return dict.fromkeys(VARIANTS.values(), 0) | {VARIANTS[id_]: level for id_, level in rows}


async def add_win(session: Session, chat_id: int, variant: Variant, level: int) -> None:
    await session.write(
        "INSERT INTO level_progress VALUES (?, ?, ?, (SELECT coalesce(max(id), 0) FROM results))"
        " ON CONFLICT DO UPDATE SET level = excluded.level, result = excluded.result"
        " WHERE excluded.level > level",
        [chat_id, variant.id, level],
    )


async def won_assisted(session: Session, chat_id: int, variant: Variant) -> int:
    """How many of its levels the chat has won only with the solver's help."""
    rows = await session.rows(
        "SELECT level FROM games WHERE chat_id = ? AND variant = ? AND level IS NOT NULL"
        " AND ending = 'won' GROUP BY level HAVING min(assisted)",
        [chat_id, variant.id],
    )
    return len(rows)


async def skipped(session: Session, chat_id: int, variant: Variant) -> list[int]:
    sql = "SELECT level FROM skipped_levels WHERE chat_id = ? AND variant = ? ORDER BY level"
    return [level for (level,) in await session.rows(sql, [chat_id, variant.id])]


async def all_skipped(session: Session, chat_id: int) -> dict[Variant, list[int]]:
    sql = "SELECT variant, level FROM skipped_levels WHERE chat_id = ? ORDER BY variant, level"
    found: dict[Variant, list[int]] = {}
    for id_, level in await session.rows(sql, [chat_id]):
        found.setdefault(VARIANTS[id_], []).append(level)
    return found


async def frontier(session: Session, chat_id: int, variant: Variant) -> int:
    """The first level that is neither won nor skipped."""
    won = (await progress(session, chat_id))[variant]
    return won + len(await skipped(session, chat_id, variant)) + 1


async def skip(session: Session, chat_id: int, variant: Variant, level: int) -> None:
    await session.write("INSERT INTO skipped_levels VALUES (?, ?, ?)", [chat_id, variant.id, level])


async def count_win(session: Session, chat_id: int, variant: Variant, level: int) -> None:
    """Does nothing for a level that was won before."""
    was_skipped = await session.write_returning(
        "DELETE FROM skipped_levels WHERE chat_id = ? AND variant = ? AND level = ? RETURNING 1",
        [chat_id, variant.id, level],
    )
    if was_skipped or level >= await frontier(session, chat_id, variant):
        await add_win(session, chat_id, variant, (await progress(session, chat_id))[variant] + 1)


async def real_tries(session: Session, game: Game, moves: int) -> int:
    """At a game's level: each loss, and each other try that was ended after so many moves.

    Within one game, a further loss counts only with as many more moves played.
    """
    ((tries,),) = await session.rows(
        "SELECT total(max(min(losses, max((ply + undos) / ?5, 1)), coalesce(ply >= lost_at_ply, 0),"
        " stored_moves >= ?5 AND ending IS NOT NULL AND ending != 'set aside'))"
        " FROM games WHERE chat_id = ?1 AND variant = ?2 AND number = ?3 AND level = ?4",
        [game.chat_id, game.deal.variant.id, game.deal.number, game.deal.level, moves],
    )
    return int(tries)
