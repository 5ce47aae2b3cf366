"""Updates, stored before they are confirmed to Telegram."""

from collections.abc import Sequence

from storage.database import Database, Session

# Telegram repeats an update for a day at most, and may reuse its id after an idle week.
_KEEP_SECONDS = 2 * 24 * 3600
_KEEP_COUNT = 100_000
_ENTER = "INSERT OR IGNORE INTO inbox (update_id, received_at) VALUES (?, ?)"


async def add(database: Database, events: Sequence[tuple[int, str]], now: float) -> list[bool]:
    """Stores events by update id, and says which of them are new. Raises StorageError."""
    inserts = []
    async with database.session() as session:
        for update_id, event in events:
            await session.write(_ENTER, [update_id, now])
            sql = "INSERT INTO waiting_updates SELECT NULL, ?, ? WHERE changes() RETURNING 1"
            inserts.append(await session.write(sql, [update_id, event]))
    return [bool(insert.rows) for insert in inserts]


async def unhandled(session: Session) -> list[str]:
    rows = await session.rows("SELECT event FROM waiting_updates ORDER BY arrival")
    return [event for (event,) in rows]


async def has(session: Session, update_id: int) -> bool:
    return await session.row("SELECT 1 FROM inbox WHERE update_id = ?", [update_id]) is not None


async def mark_handled(session: Session, update_id: int) -> None:
    await session.write("DELETE FROM waiting_updates WHERE update_id = ?", [update_id])


async def put_off(session: Session, update_id: int, event: str) -> None:
    """Leaves the update to be handled, as this event."""
    sql = "UPDATE waiting_updates SET event = ? WHERE update_id = ?"
    await session.write(sql, [event, update_id])


async def absorb_voids(database: Database, now: float) -> None:
    """Enters the void updates as handled, whether or not they were stored. Raises StorageError."""
    if update_ids := list(database.voids):
        async with database.session() as session:
            for update_id in update_ids:
                await session.write(_ENTER, [update_id, now])
                await mark_handled(session, update_id)
        database.voids.remove(update_ids)


async def prune(session: Session, now: float) -> None:
    await session.write(
        "DELETE FROM inbox WHERE update_id NOT IN (SELECT update_id FROM waiting_updates)"
        " AND (received_at < ? OR arrival < (SELECT max(arrival) FROM inbox) - ?)",
        [now - _KEEP_SECONDS, _KEEP_COUNT],
    )
