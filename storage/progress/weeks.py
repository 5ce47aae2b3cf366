"""A group's weeks as they ended. Only those who are in its standings now are ever read."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from storage.chats import rosters
from storage.database import Session
from storage.progress.standings import Entrant

_OF_MEMBERS = (
    "FROM weeks w JOIN members USING (group_id, player_id) JOIN chats c ON c.id = player_id"
    " WHERE group_id = ?"
)


class Week(NamedTuple):
    """Of a player's best win of each day."""

    days: int
    assisted: int  # days
    beaten: int  # rivals who won the same daily, but less well
    effort: int = 0  # only in a week that was ranked by it, before format 4
    tries: int = 0  # likewise


_FIGURES = ", ".join(Week._fields)


async def keep(
    session: Session, group_id: int, monday: date, table: Sequence[tuple[Entrant, Week]]
) -> None:
    await session.write_many(
        f"INSERT INTO weeks (group_id, monday, place, player_id, {_FIGURES})"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (group_id, monday.isoformat(), place, who.chat_id, *week)
            for place, (who, week) in enumerate(table, 1)
        ),
    )


async def mondays(session: Session, group_id: int) -> list[date]:
    sql = "SELECT DISTINCT monday FROM weeks WHERE group_id = ? ORDER BY monday"
    return [date.fromisoformat(monday) for (monday,) in await session.rows(sql, [group_id])]


async def table(session: Session, group_id: int, monday: date) -> dict[int, tuple[Entrant, Week]]:
    """By place."""
    rows = await session.rows(
        f"SELECT place, c.id, c.name, {_FIGURES} {_OF_MEMBERS} AND monday = ?",
        [group_id, monday.isoformat()],
    )
    names = await rosters.names(session, group_id)
    return {
        place: (Entrant(id_, names.get(id_, name)), Week(*week)) for place, id_, name, *week in rows
    }


async def titles(session: Session, group_id: int) -> list[tuple[Entrant, int]]:
    """Most first, and of equals whoever got there first."""
    rows = await session.rows(
        f"SELECT c.id, c.name, count(*) {_OF_MEMBERS} AND place = 1"
        " GROUP BY c.id ORDER BY count(*) DESC, max(monday)",
        [group_id],
    )
    names = await rosters.names(session, group_id)
    return [(Entrant(id_, names.get(id_, name)), count) for id_, name, count in rows]
