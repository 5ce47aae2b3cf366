"""Announcements, and their jobs in the schedule."""

from enum import StrEnum, auto
from typing import NamedTuple

from storage.chats.schedule import Urgency
from storage.database import Session

JOB = "announcement"
NEVER = 1e18
_AUDIENCE = "FROM chats WHERE reachable"
_ITS_JOBS = f"kind = '{JOB}' AND subject = CAST(?1 AS TEXT)"


class State(StrEnum):
    """Stored, so the values stay as they are."""

    DRAFT = auto()
    SENDING = auto()  # or sent, once no chat is left
    PAUSED = auto()
    CANCELLED = auto()


class Announcement(NamedTuple):
    id: int
    text: str
    state: str
    recipients: int
    delivered: int
    last_sent_at: float
    left: int


class Audience(NamedTuple):
    people: int
    groups: int


async def audience(session: Session) -> Audience:
    sql = f"SELECT count(*), count(iif(telegram_id < 0, 1, NULL)) {_AUDIENCE}"
    ((chats, groups),) = await session.rows(sql)
    return Audience(chats - groups, groups)


async def discard_draft(session: Session) -> None:
    await session.write("DELETE FROM announcements WHERE state = ?", [State.DRAFT])


async def add_draft(session: Session, text: str) -> int:
    sql = "INSERT INTO announcements (text) VALUES (?) RETURNING id"
    return int((await session.write_returning(sql, [text]))[0][0])


async def get(session: Session, id_: int) -> Announcement | None:
    sql = f"SELECT *, (SELECT count(*) FROM schedule WHERE {_ITS_JOBS}) FROM announcements"
    row = await session.row(f"{sql} WHERE id = ?1", [id_])
    return Announcement(*row) if row else None


async def latest_started(session: Session) -> Announcement | None:
    ((id_,),) = await session.rows("SELECT max(id) FROM announcements WHERE state != 'draft'")
    return await get(session, id_) if id_ else None


async def set_state(session: Session, id_: int, state: State) -> None:
    await session.write("UPDATE announcements SET state = ? WHERE id = ?", [state, id_])


async def address(session: Session, id_: int, to_groups: bool, due: float) -> None:
    await session.write(
        "INSERT INTO schedule (chat_id, kind, subject, due, urgency, wake_at)"
        f" SELECT id, ?, ?, ?, ?, ? {_AUDIENCE} AND (telegram_id > 0 OR ?)",
        [JOB, str(id_), due, Urgency.BULK, due, to_groups],
    )
    await session.write(  # only once, though two owners tap together
        "UPDATE announcements SET recipients = changes() WHERE id = ? AND state = ? RETURNING 1",
        [id_, State.DRAFT],
        must_match=True,
    )


async def move_jobs(session: Session, id_: int, due: float) -> None:
    await session.write(f"UPDATE schedule SET due = ?2, wake_at = ?2 WHERE {_ITS_JOBS}", [id_, due])


async def take_text(session: Session, id_: int, now: float) -> str:
    """To send it to one chat."""
    sql = "UPDATE announcements SET last_sent_at = ? WHERE id = ? RETURNING text"
    return str((await session.write_returning(sql, [now, id_]))[0][0])


async def count_delivery(session: Session, id_: int) -> None:
    await session.write("UPDATE announcements SET delivered = delivered + 1 WHERE id = ?", [id_])
