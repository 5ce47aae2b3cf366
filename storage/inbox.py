"""Updates, stored before they are confirmed to Telegram."""

from collections.abc import Iterable

from storage.database import Session

# Telegram repeats an update for a day at most, and may reuse its id after an idle week.
_KEEP_SECONDS = 2 * 24 * 3600
_KEEP_COUNT = 100_000


async def add(session: Session, update_id: int, event: str, now: float) -> bool:
    """False for an update that was seen before."""
    return bool(
        await session.write(
            "INSERT OR IGNORE INTO inbox (update_id, received_at, event) VALUES (?, ?, ?)"
            " RETURNING 1",
            *(update_id, now, event),
        )
    )


async def unhandled(session: Session) -> list[str]:
    rows = await session.rows("SELECT event FROM inbox WHERE event IS NOT NULL ORDER BY arrival")
    return [event for (event,) in rows]


async def mark_handled(session: Session, update_ids: Iterable[int]) -> None:
    await session.write_many(
        "UPDATE inbox SET event = NULL WHERE update_id = ?", ((id_,) for id_ in update_ids)
    )


async def prune(session: Session, now: float) -> None:
    await session.write(
        "DELETE FROM inbox WHERE event IS NULL"
        " AND (received_at < ? OR arrival < (SELECT max(arrival) FROM inbox) - ?)",
        *(now - _KEEP_SECONDS, _KEEP_COUNT),
    )
