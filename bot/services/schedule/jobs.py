"""The one schedule. A job is struck off in the turn that does it, and so is done at most once.

A kind of job is a `JobType`, with a line in `bot/chat/screens/scheduled.py`. Store its jobs with
`once` or `repeat`.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Any, Generic, TypeVar

from bot.services.turn import Turn
from storage.chats import schedule
from storage.chats.schedule import Job, Urgency
from storage.database import Session

Facts = TypeVar("Facts")
PAUSE_SECONDS = 60  # since the last move, for play to count as paused
LONGEST_WAIT_SECONDS = 600  # for such a pause
_TWO_DAYS = 2 * 86400  # more than any two time zones differ


@dataclass(frozen=True)
class JobType(Generic[Facts]):
    name: str  # stored
    run: Callable[[Turn, Job], Awaitable[Facts | None]]  # returns what to tell the chat
    urgency: Urgency = Urgency.ROUTINE
    patience: float = 2 * 3600  # seconds; any later, the chat is told nothing
    essential: bool = False  # it is run even when too late, or when the chat is out of reach
    # Told whether Telegram is known to have taken the message. A crash may lose this.
    sent: Callable[[Session, Job, bool], Awaitable[None]] | None = None


def next_due(job: Job, zone: tzinfo, now: float) -> float:
    """Never twice on one date, though the clocks go back or the chat moves west."""
    assert job.minute is not None
    day = datetime.fromtimestamp(now, zone).date()
    while True:
        due = datetime.combine(day, time(*divmod(job.minute, 60)), zone).timestamp()
        if due > now and str(day) > job.last_day and job.weekday in (None, day.weekday()):
            return due
        day += timedelta(days=1)


def day_of(turn: Turn, job: Job) -> date:
    """The chat's date on which it fell due."""
    return datetime.fromtimestamp(job.due, turn.moment.zone(turn.chat)).date()


async def once(
    session: Session, kind: JobType[Any], chat_id: int, due: float, subject: str, topic: int = 0
) -> None:
    await schedule.put(session, Job(chat_id, kind.name, subject, due, topic, urgency=kind.urgency))


async def repeat(turn: Turn, kind: JobType[Any], minute: int, detail: str, after_day: str) -> None:
    """Every day after that one, at this table, in place of the chat's job of that kind."""
    now = turn.moment.now
    job = Job(turn.chat.id, kind.name, "", now, turn.seat.table.topic, detail, minute)
    job = job._replace(last_day=after_day, since=now, urgency=kind.urgency)
    await _put_next(turn, job, now)


async def follow_zone(turn: Turn) -> None:
    """After the chat's time zone has changed."""
    for job in await schedule.repeating(turn.session, turn.chat.id):
        # A day's job may be passed over, but a week's stays on its date even if that is behind us.
        await _put_next(turn, job, turn.moment.now if job.weekday is None else job.due - _TWO_DAYS)


async def _put_next(turn: Turn, job: Job, after: float) -> None:
    due = next_due(job, turn.moment.zone(turn.chat), after)
    await schedule.put(turn.session, job._replace(due=due))


async def _strike_off(turn: Turn, job: Job, patience: float) -> None:
    if job.minute is None:
        await schedule.remove(turn.session, job.chat_id, job.kind, job.subject)
    else:  # after a long stop, its next round may be due already, and not yet too late
        done = job._replace(last_day=str(day_of(turn, job)))
        await _put_next(turn, done, turn.moment.now - patience)


async def put_back(session: Session, job: Job) -> None:
    """A day's job whose message was never sent, unless it has been changed or stopped since."""
    now = await schedule.find(session, job.chat_id, job.kind, job.subject)
    is_daily = job.minute is not None and job.weekday is None
    if is_daily and now and (now.minute, now.detail) == (job.minute, job.detail):
        await schedule.put(session, job)


async def do(turn: Turn, kind: JobType[Facts], job: Job, restored_at: float) -> Facts | None:
    """Returns what to tell the chat, once this turn has committed.

    What fell due before a backup was restored may have been told already, and so is not.
    """
    if await schedule.find(turn.session, job.chat_id, job.kind, job.subject) != job:
        return None  # it was changed or stopped while it waited its turn
    now, game = turn.moment.now, turn.seat.game
    pause_at = (game.acted_at or 0) + PAUSE_SECONDS if game and not game.ending else 0
    if kind.urgency != Urgency.PROMPT and now < min(pause_at, job.due + LONGEST_WAIT_SECONDS):
        await schedule.wake_later(turn.session, job, pause_at)
        return None
    await _strike_off(turn, job, kind.patience)
    can_tell = turn.chat.reachable and now - job.due <= kind.patience and job.due >= restored_at
    facts = await kind.run(turn, job) if can_tell or kind.essential else None
    return facts if can_tell else None
