"""Proven deals, found before anyone has asked for them."""

import json
from collections.abc import Sequence

from engine.dealer import ProvenDeal
from engine.model.position import Variant
from engine.notation.packing import pack_line, unpack_line
from storage.database import Session

_KEPT = 30  # of each variant and kind, the newest


async def add(session: Session, variant: Variant, kind: str, deal: ProvenDeal) -> None:
    await session.write(
        "INSERT OR IGNORE INTO stock (variant, kind, number, line, uses) VALUES (?, ?, ?, ?, 0)",
        [variant.id, kind, deal.number, pack_line(deal.line)],
    )
    await session.write(
        "DELETE FROM stock WHERE id IN (SELECT id FROM stock WHERE variant = ? AND kind = ?"
        " ORDER BY id DESC LIMIT -1 OFFSET ?)",
        [variant.id, kind, _KEPT],
    )


async def shelves(session: Session) -> list[tuple[str, str]]:
    """Each variant id and kind that has a shelf."""
    return [(v, kind) for v, kind in await session.rows("SELECT DISTINCT variant, kind FROM stock")]


async def unused(session: Session, variant: Variant, kind: str) -> int:
    sql = "SELECT count(*) FROM stock WHERE variant = ? AND kind = ? AND uses = 0"
    return int((await session.rows(sql, [variant.id, kind]))[0][0])


async def dealt_before(
    session: Session, variant: Variant, numbers: Sequence[int], chat_id: int
) -> dict[int, bool]:
    """Those of the deals that the chat has had, longest ago first, and whether it won them."""
    rows = await session.rows(
        "SELECT number, max(ending IS 'won') FROM games WHERE chat_id = ? AND variant = ?"
        " AND number IN (SELECT value FROM json_each(?)) GROUP BY number ORDER BY max(id)",
        [chat_id, variant.id, json.dumps(numbers)],
    )
    return {number: bool(won) for number, won in rows}


async def seen_in_any_game(session: Session, numbers: Sequence[int], chat_id: int) -> set[int]:
    sql = (
        "SELECT number FROM games WHERE chat_id = ? AND number IN (SELECT value FROM json_each(?))"
    )
    return {number for (number,) in await session.rows(sql, [chat_id, json.dumps(numbers)])}


async def lend(
    session: Session, variant: Variant, kind: str, chat_id: int, *, unused_only: bool = False
) -> ProvenDeal | None:
    """The least used deal that this chat has never been dealt."""
    row = await session.row(
        "SELECT id, number, line FROM stock s WHERE variant = ? AND kind = ? AND NOT EXISTS"
        " (SELECT 1 FROM games WHERE chat_id = ? AND variant = s.variant AND number = s.number)"
        " AND NOT (? AND uses) ORDER BY uses, id LIMIT 1",
        [variant.id, kind, chat_id, unused_only],
    )
    if row is None:
        return None
    await session.write("UPDATE stock SET uses = uses + 1 WHERE id = ?", [row[0]])
    return ProvenDeal(row[1], unpack_line(row[2]))


async def take(session: Session, variant: Variant, kind: str) -> ProvenDeal | None:
    """A deal that nobody else will get. If there is none, the session is left free to wait."""
    shelf = "FROM stock WHERE variant = ? AND kind = ?"
    if not await session.row(f"SELECT 1 {shelf}", [variant.id, kind]):
        return None
    rows = await session.write_returning(
        f"DELETE FROM stock WHERE id = (SELECT min(id) {shelf}) RETURNING number, line",
        [variant.id, kind],
    )
    if not rows:  # another session has just taken the last
        await session.commit()
        return None
    return ProvenDeal(rows[0][0], unpack_line(rows[0][1]))
