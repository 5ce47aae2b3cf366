"""Proven deals, found before anyone has asked for them."""

from typing import NamedTuple

from engine.dealer import ProvenDeal
from engine.packing import pack_line, unpack_line
from engine.variants import Variant
from storage.database import Session

_KEPT = 30  # of each variant and kind, the newest


async def add(
    session: Session, variant: Variant, kind: str, deal: ProvenDeal, uses: int = 0
) -> None:
    await session.write(
        "INSERT OR IGNORE INTO stock (variant, kind, number, line, uses) VALUES (?, ?, ?, ?, ?)",
        *(variant.id, kind, deal.number, pack_line(deal.line), uses),
    )
    await session.write(
        "DELETE FROM stock WHERE id IN (SELECT id FROM stock WHERE variant = ? AND kind = ?"
        " ORDER BY id DESC LIMIT -1 OFFSET ?)",
        *(variant.id, kind, _KEPT),
    )


class Shelf(NamedTuple):
    """The deals of one variant and kind. The least is the one most in need."""

    unused: int = 0
    newest: int = 0  # rises with each deal added; 0 if there is none


async def shelves(session: Session) -> dict[tuple[str, str], Shelf]:
    """By variant id and kind."""
    sql = "SELECT variant, kind, sum(uses = 0), max(id) FROM stock GROUP BY variant, kind"
    return {(variant, kind): Shelf(*rest) for variant, kind, *rest in await session.rows(sql)}


async def lend(session: Session, variant: Variant, kind: str, chat_id: int) -> ProvenDeal | None:
    """The least used deal that this chat has never been dealt."""
    row = await session.row(
        "SELECT id, number, line FROM stock s WHERE variant = ? AND kind = ? AND NOT EXISTS"
        " (SELECT 1 FROM games WHERE chat_id = ? AND variant = s.variant AND number = s.number)"
        " ORDER BY uses, id LIMIT 1",
        *(variant.id, kind, chat_id),
    )
    if row is None:
        return None
    await session.write("UPDATE stock SET uses = uses + 1 WHERE id = ?", row[0])
    return ProvenDeal(row[1], unpack_line(row[2]))


async def take(session: Session, variant: Variant, kind: str) -> ProvenDeal | None:
    """A deal that nobody else will get. If there is none, the session is left free to wait."""
    shelf = "FROM stock WHERE variant = ? AND kind = ?"
    if not await session.row(f"SELECT 1 {shelf}", variant.id, kind):
        return None
    rows = await session.write_returning(
        f"DELETE FROM stock WHERE id = (SELECT min(id) {shelf}) RETURNING number, line",
        *(variant.id, kind),
    )
    if not rows:  # another session has just taken the last
        await session.commit()
        return None
    return ProvenDeal(rows[0][0], unpack_line(rows[0][1]))
