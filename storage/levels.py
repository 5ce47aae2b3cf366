"""How many levels each chat has won."""

from engine.variants import VARIANTS, Variant
from storage.database import Session


async def progress(session: Session, chat_id: int) -> dict[Variant, int]:
    rows = await session.rows(
        "SELECT variant, level FROM level_progress WHERE chat_id = ?", chat_id
    )
    return dict.fromkeys(VARIANTS.values(), 0) | {VARIANTS[id_]: level for id_, level in rows}


async def add_win(session: Session, chat_id: int, variant: Variant, level: int) -> None:
    await session.write(
        "INSERT INTO level_progress VALUES (?, ?, ?, (SELECT coalesce(max(id), 0) FROM results))"
        " ON CONFLICT DO UPDATE SET level = excluded.level, result = excluded.result"
        " WHERE excluded.level > level",
        *(chat_id, variant.id, level),
    )


async def won_assisted(session: Session, chat_id: int, variant: Variant) -> int:
    """How many of its levels the chat has won only with the solver's help."""
    rows = await session.rows(
        "SELECT level FROM games WHERE chat_id = ? AND variant = ? AND level IS NOT NULL"
        " AND ending = 'won' GROUP BY level HAVING min(assisted)",
        *(chat_id, variant.id),
    )
    return len(rows)
