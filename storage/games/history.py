"""Finding a table's earlier games."""

import json
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from engine.model.position import Variant
from engine.variants import VARIANTS
from storage.database import Session
from storage.games import games
from storage.models import Game, Table

_OPEN = "(coalesce(ending, 'set aside') = 'set aside' AND NOT coalesce(ply >= lost_at_ply, 0))"
_STARTED_HERE = "chat_id = ? AND topic = ? AND acted_at IS NOT NULL"


async def count(session: Session, table: Table) -> int:
    sql = f"SELECT count(*) FROM games WHERE {_STARTED_HERE}"
    return int((await session.rows(sql, [table.chat_id, table.topic]))[0][0])


async def page(session: Session, table: Table, start: int, size: int) -> list[Game]:
    """Started games: those still open first, and then the latest played first."""
    rows = await session.rows(
        f"SELECT id FROM games WHERE {_STARTED_HERE}"
        f" ORDER BY {_OPEN} DESC, laid DESC, id DESC LIMIT ? OFFSET ?",
        [table.chat_id, table.topic, size, start],
    )
    return [game for (id_,) in rows if (game := await games.get(session, id_))]


async def latest_open(session: Session, table: Table) -> Game | None:
    """The started game that was set aside last, and is not known to be lost."""
    row = await session.row(
        f"SELECT id FROM games WHERE {_STARTED_HERE} AND {_OPEN} AND ending IS NOT NULL"
        " ORDER BY laid DESC LIMIT 1",
        [table.chat_id, table.topic],
    )
    return await games.get(session, row[0]) if row else None


class Outcome(NamedTuple):
    kind: str
    won: bool
    assisted: bool


async def last_results(
    session: Session, chat_id: int, variant: Variant, kinds: Sequence[str], most: int
) -> list[Outcome]:
    """The latest first, of deals of these kinds. A daily is left out, as is a second try."""
    rows = await session.rows(
        "SELECT kind, won, assisted FROM results r JOIN games g ON g.id = game_id"
        " WHERE r.chat_id = ? AND r.variant = ? AND kind IN (SELECT value FROM json_each(?))"
        " AND day IS NULL AND attempt = 1 ORDER BY r.id DESC LIMIT ?",
        [chat_id, variant.id, json.dumps(kinds), most],
    )
    return [Outcome(kind, bool(won), bool(assisted)) for kind, won, assisted in rows]


async def level_variant(session: Session, table: Table) -> Variant | None:
    """The variant whose levels are being climbed. A look at a level that is won does not count."""
    row = await session.row(
        "SELECT g.variant FROM games g WHERE chat_id = ?1 AND topic = ?2 AND level IS NOT NULL"
        " AND (ending IS 'won' OR NOT EXISTS (SELECT 1 FROM games WHERE chat_id = ?1"
        " AND variant = g.variant AND number = g.number AND level = g.level AND ending = 'won'))"
        " ORDER BY acted_at IS NULL AND ending IS NOT NULL, laid DESC LIMIT 1",
        [table.chat_id, table.topic],
    )
    return VARIANTS[row[0]] if row else None


async def daily_in_play(session: Session, chat_id: int, day: date, dealt_since: float) -> bool:
    """Whether that day's daily was opened in time, and is still being played."""
    sql = (
        "SELECT 1 FROM games WHERE chat_id = ? AND day = ? AND on_time"
        f" AND (ending IS NULL OR {_OPEN} AND (acted_at IS NOT NULL OR dealt_at > ?))"
    )
    return await session.row(sql, [chat_id, day.isoformat(), dealt_since]) is not None
