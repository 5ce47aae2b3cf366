"""The latest request that was played for each of a person's last few Mini App pages."""

from typing import NamedTuple

from storage.database import Session
from storage.models import Stamp

KEPT_PAGES = 20


class Receipt(NamedTuple):
    number: int  # of the request, as its page counts them
    stamp: Stamp  # that it led to


async def latest(session: Session, user_id: int, page: str) -> Receipt | None:
    sql = "SELECT number, game_id, revision FROM receipts WHERE user_id = ? AND page = ?"
    for number, game_id, revision in await session.look_up(sql, [user_id, page]):
        return Receipt(number, Stamp(game_id, revision))
    return None


async def keep(session: Session, user_id: int, page: str, receipt: Receipt, now: float) -> None:
    await session.write(
        "INSERT OR REPLACE INTO receipts VALUES (?, ?, ?, ?, ?, ?)",
        [user_id, page, receipt.number, *receipt.stamp, now],
    )
    await session.write(
        "DELETE FROM receipts WHERE user_id = ?1 AND page IN (SELECT page FROM receipts"
        " WHERE user_id = ?1 AND page != ?2 ORDER BY played_at DESC LIMIT -1 OFFSET ?3)",
        [user_id, page, KEPT_PAGES - 1],
    )
