"""Recording who played, what failed and how long boards took."""

from collections.abc import Mapping
from datetime import date

from storage.database import Session

HOURS_KEPT = 24


async def add_played_day(session: Session, user_id: int, day: date, in_app: bool) -> None:
    """Does nothing for someone who has been forgotten since they moved."""
    # Someone who plays only in groups needs a chat to hang it on.
    await session.write(
        "INSERT INTO chats (telegram_id, reachable) SELECT ?1, 0"
        " WHERE NOT EXISTS (SELECT 1 FROM chats WHERE telegram_id = ?1)"
        " AND EXISTS (SELECT 1 FROM movers WHERE user_id = ?1)",
        [user_id],
    )
    await session.write(
        "INSERT INTO played_days"
        " SELECT ?2, id, NOT EXISTS (SELECT 1 FROM played_days WHERE chat_id = chats.id), ?3"
        " FROM chats WHERE telegram_id = ?1 ON CONFLICT DO UPDATE SET in_app = max(in_app, ?3)",
        [user_id, day.isoformat(), in_app],
    )


async def add_hour(
    session: Session, hour: int, errors: Mapping[str, int], delays: Mapping[int, int]
) -> None:
    """Adds to that hour's counts, and drops the hours that are no longer shown."""
    for table, counts in (("hourly_errors", errors.items()), ("hourly_delays", delays.items())):
        await session.write(f"DELETE FROM {table} WHERE hour < ?", [hour - HOURS_KEPT])
        await session.write_many(
            f"INSERT INTO {table} VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET count = count + excluded.count",
            ((hour, *each) for each in counts),
        )


async def try_writing(session: Session) -> None:
    await session.write("UPDATE installation SET health_checks = health_checks + 1")
