"""Each day's deals, and the days that a chat has won."""

from datetime import date

from engine.model.position import Variant
from engine.notation.packing import pack_cards, unpack_cards
from storage.database import Session
from storage.models import Chat, DealSpec

EVERYONE = 0


async def secret(session: Session) -> bytes:
    ((value,),) = await session.rows("SELECT secret FROM installation")
    return bytes(value)


async def find(session: Session, owner: int, day: date, variant: Variant) -> DealSpec | None:
    row = await session.row(
        "SELECT number, dealt_order, line, kind FROM dailies"
        " WHERE owner = ? AND day = ? AND variant = ?",
        [owner, day.isoformat(), variant.id],
    )
    if row is None:
        return None
    return DealSpec(variant, row[0], unpack_cards(row[1]), row[2], True, day, kind=row[3])


async def keep(session: Session, owner: int, day: date, deal: DealSpec) -> DealSpec | None:
    """Returns the day's deal, which is this one unless another got there first.

    No deal serves for two dailies.
    """
    await session.write(
        "INSERT OR IGNORE INTO dailies SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7"
        " WHERE NOT EXISTS (SELECT 1 FROM dailies WHERE variant = ?3 AND number = ?4)",
        [
            owner,
            day.isoformat(),
            deal.variant.id,
            deal.number,
            pack_cards(deal.order),
            deal.line,
            deal.kind,
        ],
    )
    return await find(session, owner, day, deal.variant)


async def numbers_drawn(session: Session, variant: Variant) -> set[int]:
    rows = await session.rows("SELECT number FROM dailies WHERE variant = ?", [variant.id])
    return {number for (number,) in rows}


async def add_win(session: Session, chat_id: int, day: date, on_time: bool) -> None:
    await session.write(
        "INSERT INTO daily_wins VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET on_time = max(on_time, excluded.on_time)",
        [chat_id, day.isoformat(), on_time],
    )


async def won_days(session: Session, chat_id: int) -> dict[date, bool]:
    """Each day won, and whether it counts for the streak."""
    rows = await session.rows("SELECT day, on_time FROM daily_wins WHERE chat_id = ?", [chat_id])
    return {date.fromisoformat(day): bool(on_time) for day, on_time in rows}


async def has_won(session: Session, chat_id: int, day: date) -> bool:
    sql = "SELECT 1 FROM daily_wins WHERE chat_id = ? AND day = ?"
    return await session.row(sql, [chat_id, day.isoformat()]) is not None


async def days_played(session: Session, chat_id: int) -> int:
    sql = "SELECT count(DISTINCT day) FROM games WHERE chat_id = ? AND acted_at IS NOT NULL"
    return int((await session.rows(sql, [chat_id]))[0][0])


async def played_since(session: Session, chat: Chat, since: float) -> bool:
    """Whether a player has touched a daily; for a group, a member has, or anyone its own games."""
    row = await session.row(
        "SELECT 1 FROM games WHERE max(dealt_at, coalesce(acted_at, 0)) >= ?2"
        " AND chat_id IN (SELECT ?1 UNION ALL SELECT player_id FROM members WHERE group_id = ?1)"
        " AND (day IS NOT NULL OR chat_id = ?1 AND ?3)"
        " UNION ALL SELECT 1 FROM races JOIN racers ON race = token"
        " WHERE chat_id = ?1 AND started_at >= ?2 LIMIT 1",
        [chat.id, since, chat.is_group],
    )
    return row is not None


async def excuse(session: Session, chat_id: int, day: date) -> None:
    await session.write(
        "INSERT OR IGNORE INTO excused_days VALUES (?, ?)", [chat_id, day.isoformat()]
    )


async def excused_days(session: Session, chat_id: int) -> set[date]:
    rows = await session.rows("SELECT day FROM excused_days WHERE chat_id = ?", [chat_id])
    return {date.fromisoformat(day) for (day,) in rows}
