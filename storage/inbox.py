"""Updates, stored before they are confirmed to Telegram."""

from collections.abc import Sequence

from storage.database import Database, Session

# Telegram repeats an update for a day at most, and may reuse its id after an idle week.
_KEEP_SECONDS = 2 * 24 * 3600
_KEEP_COUNT = 100_000


async def add(database: Database, events: Sequence[tuple[int, str]], now: float) -> list[bool]:
    """Stores events by update id, and says which of them are new. Raises StorageError."""
    sql = "INSERT OR IGNORE INTO inbox (update_id, event, received_at) VALUES (?, ?, ?) RETURNING 1"
    async with database.session() as session:
        inserts = [await session.write(sql, *event, now) for event in events]
    return [bool(insert.rows) for insert in inserts]


async def unhandled(session: Session) -> list[str]:
    rows = await session.rows("SELECT event FROM inbox WHERE event IS NOT NULL ORDER BY arrival")
    return [event for (event,) in rows]


async def has(session: Session, update_id: int) -> bool:
    return await session.row("SELECT 1 FROM inbox WHERE update_id = ?", update_id) is not None


async def mark_handled(session: Session, update_id: int) -> None:
    await session.write("UPDATE inbox SET event = NULL WHERE update_id = ?", update_id)


async def put_off(session: Session, update_id: int, event: str) -> None:
    """Leaves the update to be handled, as this event."""
    await session.write("UPDATE inbox SET event = ? WHERE update_id = ?", event, update_id)


async def absorb_voids(database: Database, now: float) -> None:
    """Enters the void updates as handled, whether or not they were stored. Raises StorageError."""
    if update_ids := list(database.voids):
        async with database.session() as session:
            await session.write_many(
                "INSERT INTO inbox (update_id, received_at) VALUES (?, ?)"
                " ON CONFLICT (update_id) DO UPDATE SET event = NULL",
                ((update_id, now) for update_id in update_ids),
            )
        database.voids.remove(update_ids)


async def prune(session: Session, now: float) -> None:
    await session.write(
        "DELETE FROM inbox WHERE event IS NULL"
        " AND (received_at < ? OR arrival < (SELECT max(arrival) FROM inbox) - ?)",
        *(now - _KEEP_SECONDS, _KEEP_COUNT),
    )
