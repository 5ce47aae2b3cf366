"""The highest level that each chat has won."""

from engine.variants import VARIANTS, Variant
from storage.database import Session


async def progress(session: Session, chat_id: int) -> dict[Variant, int]:
    rows = await session.rows(
        "SELECT variant, level FROM level_progress WHERE chat_id = ?", chat_id
    )
    return dict.fromkeys(VARIANTS.values(), 0) | {VARIANTS[id_]: level for id_, level in rows}


async def add_win(session: Session, chat_id: int, variant: Variant, level: int) -> None:
    await session.write(
        "INSERT INTO level_progress VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET level = max(level, excluded.level)",
        *(chat_id, variant.id, level),
    )
