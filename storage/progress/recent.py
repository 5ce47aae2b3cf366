"""What a chat has played of late."""

from datetime import date
from typing import NamedTuple

from engine.model.position import Variant
from engine.variants import VARIANTS
from storage.database import Session
from storage.models import Table


class Result(NamedTuple):
    won: bool
    moves: int
    seconds: int


class DailyTry(NamedTuple):
    won: bool
    game_id: int | None  # of the win, if that was at this table


async def game_ids(session: Session, table: Table, limit: int) -> list[int]:
    """The table's started games, the latest first."""
    rows = await session.rows(
        "SELECT id FROM games WHERE chat_id = ? AND topic = ? AND acted_at IS NOT NULL"
        " ORDER BY laid DESC LIMIT ?",
        [table.chat_id, table.topic, limit],
    )
    return [id_ for (id_,) in rows]


async def variants(session: Session, chat_id: int) -> list[Variant]:
    """The latest first."""
    rows = await session.rows(
        "SELECT variant FROM games WHERE chat_id = ? AND acted_at IS NOT NULL"
        " GROUP BY variant ORDER BY max(acted_at) DESC, max(id) DESC",
        [chat_id],
    )
    return [VARIANTS[id_] for (id_,) in rows]


async def results(session: Session, chat_id: int, variant: Variant, limit: int) -> list[Result]:
    """The last of those that its tally counts, in playing order."""
    rows = await session.rows(
        "SELECT won, moves, seconds FROM results WHERE chat_id = ? AND variant = ? AND NOT repeat"
        " ORDER BY id DESC LIMIT ?",
        [chat_id, variant.id, limit],
    )
    return [Result(bool(won), moves, seconds) for won, moves, seconds in reversed(rows)]


async def dailies(session: Session, table: Table, day: date) -> dict[Variant, DailyTry]:
    """Those of that day which the chat has begun."""
    rows = await session.rows(
        "SELECT variant, max(ending IS 'won'), min(iif(ending IS 'won' AND topic = ?, id, NULL))"
        " FROM games WHERE chat_id = ? AND day = ? AND acted_at IS NOT NULL GROUP BY variant",
        [table.topic, table.chat_id, day.isoformat()],
    )
    return {VARIANTS[id_]: DailyTry(bool(won), game_id) for id_, won, game_id in rows}
