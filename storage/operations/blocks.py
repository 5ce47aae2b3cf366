"""The people and groups that the owner has shut out."""

from storage.database import Session


async def every(session: Session) -> list[int]:
    """Oldest first. A group that has become a supergroup is there under its new id."""
    rows = await session.rows(
        "SELECT coalesce(c.telegram_id, b.telegram_id) FROM blocks b"
        " LEFT JOIN chats c ON c.former_telegram_id = b.telegram_id ORDER BY since"
    )
    return [telegram_id for (telegram_id,) in rows]


async def add(session: Session, telegram_id: int, now: float) -> None:
    await session.write("INSERT OR IGNORE INTO blocks VALUES (?, ?)", [telegram_id, now])


async def remove(session: Session, telegram_id: int) -> None:
    await session.write(
        "DELETE FROM blocks WHERE telegram_id"
        " IN (?1, (SELECT former_telegram_id FROM chats WHERE telegram_id = ?1))",
        [telegram_id],
    )
