"""Jobs that are due at a time."""

from enum import IntEnum
from typing import NamedTuple

from storage.database import Session


class Urgency(IntEnum):
    """Of the jobs that are due, the lower go first. Stored, so the values stay as they are."""

    PROMPT = 0
    ROUTINE = 1
    BULK = 2


DAILY_POST, WEEK_END = "daily post", "champion"  # kinds that the standings depend on


class Job(NamedTuple):
    chat_id: int
    kind: str
    subject: str  # a chat has one job of a kind on each
    due: float
    topic: int = 0
    detail: str = ""
    minute: int | None = None  # of the day at which it comes round again, in the chat's time zone
    weekday: int | None = None  # on which it does, Monday being 0; None for every day
    last_day: str = ""  # the chat's date when it last came round
    since: float = 0  # when it was asked for, or last did its work
    urgency: int = Urgency.ROUTINE
    ignored: int = 0  # of its messages, in a row


_COLUMNS = ", ".join(f"s.{name}" for name in Job._fields)
_ONE = "chat_id = ? AND kind = ? AND subject = ?"


async def put(session: Session, job: Job) -> None:
    sql = f"INSERT OR REPLACE INTO schedule VALUES ({'?, ' * len(job)}?)"
    await session.write(sql, [*job, job.due])


async def wake_later(session: Session, job: Job, at: float) -> None:
    """It stays due when it was, and so may become too late."""
    sql = f"UPDATE schedule SET wake_at = ? WHERE {_ONE}"
    await session.write(sql, [at, job.chat_id, job.kind, job.subject])


async def find(session: Session, chat_id: int, kind: str, subject: str = "") -> Job | None:
    row = await session.row(
        f"SELECT {_COLUMNS} FROM schedule s WHERE {_ONE}", [chat_id, kind, subject]
    )
    return Job(*row) if row else None


async def note_round(session: Session, job: Job, now: float, ignored: int = 0) -> None:
    sql = f"UPDATE schedule SET since = ?, ignored = ? WHERE {_ONE}"
    await session.write(sql, [now, ignored, job.chat_id, job.kind, job.subject])


async def remove(session: Session, chat_id: int, kind: str, subject: str = "") -> None:
    await session.write(f"DELETE FROM schedule WHERE {_ONE}", [chat_id, kind, subject])


async def remove_from_every_chat(session: Session, kind: str, subject: str) -> None:
    await session.write("DELETE FROM schedule WHERE kind = ? AND subject = ?", [kind, subject])


async def repeating(session: Session, chat_id: int) -> list[Job]:
    sql = f"SELECT {_COLUMNS} FROM schedule s WHERE chat_id = ? AND minute IS NOT NULL"
    return [Job(*row) for row in await session.rows(sql, [chat_id])]


async def due(session: Session, now: float, limit: int) -> list[tuple[int, Job]]:
    """The next few, each with its chat's Telegram id."""
    rows = await session.rows(
        f"SELECT c.telegram_id, {_COLUMNS} FROM schedule s CROSS JOIN chats c ON c.id = s.chat_id"
        f" WHERE urgency IN ({', '.join(str(each.value) for each in Urgency)}) AND wake_at <= ?"
        " ORDER BY urgency, wake_at LIMIT ?",
        [now, limit],
    )
    return [(row[0], Job(*row[1:])) for row in rows]


async def restored_at(session: Session, now: float) -> float:
    """When the bot began to serve from a restored backup, which is now if it has only just."""
    ((at,),) = await session.rows("SELECT restored_at FROM installation")
    if at is None:
        await session.write("UPDATE installation SET restored_at = ?", [now])
    return now if at is None else float(at)
