"""One message a day, at a chat's own time: a player's reminder, or a group's daily post."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from bot.services import shelves
from bot.services.chats.settings import require_admin
from bot.services.progress.rankings import PostFacts, checked_post
from bot.services.progress.streaks import Streak, load_streak
from bot.services.schedule import jobs
from bot.services.schedule.jobs import JobType
from bot.services.turn import Turn
from engine.model.position import Variant
from engine.shipped import DAILY
from engine.variants import VARIANTS
from storage.chats import chats, groups, schedule
from storage.chats.schedule import Job, Urgency
from storage.games import dailies

MOST_IGNORED = 7  # messages in a row
OFFER_AFTER_SECONDS = 3  # the result is seen first


@dataclass(frozen=True, slots=True)
class Plan:
    is_group: bool
    minute: int | None  # of the day; None while it is off
    variant: Variant
    zone: str
    announces: bool  # leaders and champions
    from_tomorrow: bool  # today's hour has passed, or its message has been sent


@dataclass(frozen=True, slots=True)
class Reminder:
    variant: Variant
    streak: Streak
    is_last: bool


@dataclass(frozen=True, slots=True)
class Paused:
    minute: int
    variant: Variant


@dataclass(frozen=True, slots=True)
class ReminderOffer:
    hour: int  # at which they have just played


def _kind(turn: Turn) -> JobType[Reminder] | JobType[PostFacts | Paused]:
    return DAILY_POST if turn.chat.is_group else REMINDER


async def load_plan(turn: Turn) -> Plan:
    chat, job = turn.chat, await schedule.find(turn.session, turn.chat.id, _kind(turn).name)
    variant = _variant(turn, job)
    if chat.is_group:  # what an admin has been shown stays, whichever daily a member asks for next
        await _note(turn, post_game=variant.id)
        await turn.session.commit()
    minute, tomorrow = (job.minute, jobs.day_of(turn, job) > turn.today) if job else (None, False)
    return Plan(chat.is_group, minute, variant, turn.zone_name, not chat.notes.quiet, tomorrow)


def _variant(turn: Turn, job: Job | None) -> Variant:
    chosen = turn.chat.notes.post_game if turn.chat.is_group else ""
    return VARIANTS.get(job.detail if job else chosen, turn.seat.table.daily_variant)


async def choose_game(turn: Turn, variant: Variant) -> None:
    """Before there is a time to keep it with."""
    await require_admin(turn)
    if turn.chat.is_group:
        await _note(turn, post_game=variant.id)
    else:
        turn.seat.table.daily_variant = variant


async def turn_on(turn: Turn, minute: int, variant: Variant | None) -> None:
    """A player who names no game is reminded of whichever daily they played last."""
    await require_admin(turn)
    if turn.chat.is_group:
        variant = variant or (await load_plan(turn)).variant
        shelves.want(turn.workers, variant, DAILY)
    detail, sent_on = variant.id if variant else "", turn.chat.notes.reminded_on
    await jobs.repeat(turn, _kind(turn), minute, detail, after_day=sent_on)
    await _note(turn, knows_of_reminders=True)


async def turn_off(turn: Turn) -> None:
    await require_admin(turn)
    await schedule.remove(turn.session, turn.chat.id, _kind(turn).name)
    await _note(turn, knows_of_reminders=True)


async def set_announcing(turn: Turn, on: bool) -> None:
    await require_admin(turn)
    await _note(turn, quiet=not on)


async def _note(turn: Turn, **changes: Any) -> None:
    if (notes := replace(turn.chat.notes, **changes)) != turn.chat.notes:
        turn.chat.notes = notes
        await chats.save(turn.session, turn.chat)


async def consider_offering(turn: Turn) -> None:
    """When a player has finished a daily."""
    chat, due = turn.chat, turn.moment.now + OFFER_AFTER_SECONDS
    if not chat.notes.knows_of_reminders and await dailies.days_played(turn.session, chat.id) > 1:
        await jobs.once(turn.session, OFFER, chat.id, due, "")


async def _offer(turn: Turn, job: Job) -> ReminderOffer | None:
    if turn.chat.notes.knows_of_reminders:
        return None
    await _note(turn, knows_of_reminders=True)
    return ReminderOffer(datetime.fromtimestamp(job.due, turn.moment.zone(turn.chat)).hour)


async def _count_ignored(turn: Turn, job: Job) -> int:
    """How many messages in a row nobody has played after. Too many end the job."""
    played = await dailies.played_since(turn.session, turn.chat, job.since)
    ignored = 0 if played else job.ignored
    if ignored >= MOST_IGNORED:
        await schedule.remove(turn.session, job.chat_id, job.kind)
    else:
        await schedule.note_round(turn.session, job, turn.moment.now, ignored + 1)
    return ignored


async def _remind(turn: Turn, job: Job) -> Reminder | None:
    session, day = turn.session, jobs.day_of(turn, job)
    if day != turn.today or await dailies.has_won(session, job.chat_id, day):
        return None
    streak = await load_streak(session, turn.chat, turn.moment)
    ignored = await _count_ignored(turn, job)
    if ignored >= MOST_IGNORED:
        return None
    shelves.want(turn.workers, _variant(turn, job), DAILY)
    await _note(turn, reminded_on=str(day))
    return Reminder(_variant(turn, job), streak, is_last=ignored + 1 == MOST_IGNORED)


async def _post(turn: Turn, job: Job) -> PostFacts | Paused | None:
    variant = _variant(turn, job)
    if jobs.day_of(turn, job) != turn.today:
        return None
    if await _count_ignored(turn, job) >= MOST_IGNORED:
        return Paused(job.minute or 0, variant)
    post = await groups.daily_post(turn.session, job.chat_id, turn.today, variant)
    turn.seat.table.daily_variant = variant
    shelves.want(turn.workers, variant, DAILY)
    await groups.note_scheduled(turn.session, post)
    await _note(turn, reminded_on=str(turn.today))
    return await checked_post(turn, post.token)


OFFER: JobType[ReminderOffer] = JobType("reminder offer", _offer, Urgency.PROMPT)
REMINDER: JobType[Reminder] = JobType("reminder", _remind)
DAILY_POST: JobType[PostFacts | Paused] = JobType(schedule.DAILY_POST, _post)
