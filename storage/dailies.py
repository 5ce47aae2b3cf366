"""Each day's deals, and the days that a chat has won."""

from datetime import date

from engine.packing import pack_cards, unpack_cards
from engine.variants import Variant
from storage.database import Session
from storage.models import DealSpec

EVERYONE = 0


async def secret(session: Session) -> bytes:
    ((value,),) = await session.rows("SELECT secret FROM installation")
    return bytes(value)


async def find(session: Session, owner: int, day: date, variant: Variant) -> DealSpec | None:
    row = await session.row(
        "SELECT number, dealt_order, line, kind FROM dailies"
        " WHERE owner = ? AND day = ? AND variant = ?",
        *(owner, day.isoformat(), variant.id),
    )
    if row is None:
        return None
    return DealSpec(variant, row[0], unpack_cards(row[1]), row[2], True, day, kind=row[3])


async def keep(session: Session, owner: int, day: date, deal: DealSpec) -> DealSpec:
    """Returns the day's deal, which is this one unless another got there first."""
    await session.write(
        "INSERT OR IGNORE INTO dailies VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(owner, day.isoformat(), deal.variant.id, deal.number, pack_cards(deal.order), deal.line),
        deal.kind,
    )
    return await find(session, owner, day, deal.variant) or deal


async def variants_drawn(session: Session) -> list[str]:
    return [id_ for (id_,) in await session.rows("SELECT DISTINCT variant FROM dailies")]


async def add_win(session: Session, chat_id: int, day: date, on_time: bool) -> None:
    await session.write(
        "INSERT INTO daily_wins VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET on_time = max(on_time, excluded.on_time)",
        *(chat_id, day.isoformat(), on_time),
    )


async def won_days(session: Session, chat_id: int) -> dict[date, bool]:
    """Each day won, and whether it counts for the streak."""
    rows = await session.rows("SELECT day, on_time FROM daily_wins WHERE chat_id = ?", chat_id)
    return {date.fromisoformat(day): bool(on_time) for day, on_time in rows}


async def excuse(session: Session, chat_id: int, day: date) -> None:
    await session.write(
        "INSERT OR IGNORE INTO excused_days VALUES (?, ?)", chat_id, day.isoformat()
    )


async def excused_days(session: Session, chat_id: int) -> set[date]:
    rows = await session.rows("SELECT day FROM excused_days WHERE chat_id = ?", chat_id)
    return {date.fromisoformat(day) for (day,) in rows}
