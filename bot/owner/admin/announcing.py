"""An announcement: drafted, then sent by the schedule, so that it is paced and outlasts a restart.

Its buttons may be old or tapped twice, so a step that no longer applies changes nothing.
"""

from math import inf
from typing import NamedTuple

from bot.services.answers import Objection, Refusal
from bot.services.schedule import jobs
from bot.services.schedule.jobs import JobType
from bot.services.turn import Turn
from storage.chats import schedule
from storage.chats.schedule import Job, Urgency
from storage.database import Session
from storage.operations import announcements
from storage.operations.announcements import Announcement, Audience, State

REPORT_SECONDS = 10  # between looks at whether it is over


class Draft(NamedTuple):
    id: int
    text: str
    audience: Audience


async def draft(turn: Turn, text: str) -> Draft:
    """It replaces any earlier draft."""
    audience = await announcements.audience(turn.session)
    await announcements.discard_draft(turn.session)
    return Draft(await announcements.add_draft(turn.session, text), text, audience)


async def latest(turn: Turn) -> Announcement | None:
    return await announcements.latest_started(turn.session)


async def get(turn: Turn, id_: int) -> Announcement:
    announcement = await announcements.get(turn.session, id_)
    if announcement is None:
        raise Refusal(Objection.QUESTION_OUTDATED)
    return announcement


async def start(turn: Turn, id_: int, to_groups: bool) -> bool:
    """False while another is under way."""
    if (await get(turn, id_)).state == State.DRAFT:
        if (other := await latest(turn)) and other.left:
            return False
        await announcements.address(turn.session, id_, to_groups, turn.moment.now)
        await _set_going(turn, id_)
    return True


async def pause(turn: Turn, id_: int) -> None:
    announcement = await get(turn, id_)
    if announcement.state == State.SENDING and announcement.left:
        await announcements.move_jobs(turn.session, id_, announcements.NEVER)
        await _halt(turn, id_, State.PAUSED)


async def resume(turn: Turn, id_: int) -> None:
    if (await get(turn, id_)).state == State.PAUSED:
        await announcements.move_jobs(turn.session, id_, turn.moment.now)
        await _set_going(turn, id_)


async def cancel(turn: Turn, id_: int) -> Announcement | None:
    """None for a draft, which is gone."""
    announcement = await get(turn, id_)
    if announcement.state == State.DRAFT:
        await announcements.discard_draft(turn.session)
        return None
    if announcement.left:
        await schedule.remove_from_every_chat(turn.session, ANNOUNCEMENT.name, str(id_))
        await _halt(turn, id_, State.CANCELLED)
    return await get(turn, id_)


async def _set_going(turn: Turn, id_: int) -> None:
    await announcements.set_state(turn.session, id_, State.SENDING)
    await _look_later(turn, id_)


async def _halt(turn: Turn, id_: int, state: State) -> None:
    await announcements.set_state(turn.session, id_, state)
    await schedule.remove_from_every_chat(turn.session, REPORT.name, str(id_))


async def _look_later(turn: Turn, id_: int) -> None:
    await jobs.once(turn.session, REPORT, turn.chat.id, turn.moment.now + REPORT_SECONDS, str(id_))


async def _announce(turn: Turn, job: Job) -> str:
    return await announcements.take_text(turn.session, int(job.subject), turn.moment.now)


async def _count(session: Session, job: Job, delivered: bool) -> None:
    if delivered:
        await announcements.count_delivery(session, int(job.subject))


async def _report(turn: Turn, job: Job) -> Announcement | None:
    """Once the last of its messages has had time to arrive."""
    announcement = await get(turn, int(job.subject))
    if announcement.left or turn.moment.now - announcement.last_sent_at < REPORT_SECONDS:
        await _look_later(turn, announcement.id)
        return None
    return announcement


ANNOUNCEMENT = JobType(announcements.JOB, _announce, Urgency.BULK, patience=inf, sent=_count)
REPORT = JobType("announcement report", _report, Urgency.PROMPT, patience=inf)
