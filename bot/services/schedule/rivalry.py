"""What a group is told of its standings: a change of leader, and the week's champion."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import partial

from bot.services.progress.rankings import (
    checked_post,
    entrants,
    first_open_week,
    monday_of,
    week_table,
)
from bot.services.roll_call import of_members
from bot.services.schedule import jobs
from bot.services.schedule.jobs import JobType
from bot.services.turn import Turn
from engine.model.position import Variant
from storage.chats import chats, groups, schedule
from storage.chats.groups import DailyPost
from storage.chats.schedule import Job
from storage.progress import standings, weeks
from storage.progress.standings import Entrant, Placing
from storage.progress.weeks import Week

MOST_LEADS_A_DAY = 3
WEEK_ENDS_AT = 9 * 60  # on Monday, so that Sunday's late games are in
_WAKING_HOURS = range(8, 22)
_WEEK = timedelta(days=7)


@dataclass(frozen=True, slots=True)
class Lead:
    post: DailyPost
    leader: Placing
    overtaken: Entrant | None
    by_day: bool


@dataclass(frozen=True, slots=True)
class Crowning:
    monday: date
    table: list[tuple[Entrant, Week]]
    titles: int  # the champion's, with this one
    topic: int  # where the group's dailies are posted


async def note_win(turn: Turn, player_id: int, day: date, variant: Variant) -> None:
    for group_id in await groups.joined_groups(turn.session, player_id):
        await _watch(turn, group_id, player_id, day, variant)


async def note_joined(turn: Turn, player_id: int, group_id: int) -> None:
    """They may bring wins with them."""
    await _watch(turn, group_id, player_id, turn.today - timedelta(days=1), None)


async def _watch(
    turn: Turn, group_id: int, player_id: int, since: date, variant: Variant | None
) -> None:
    session, now = turn.session, turn.moment.now
    for token, topic in await groups.shown_posts(session, group_id, since, variant):
        await jobs.once(session, LEAD, group_id, now, f"{token} {player_id}", topic)
    group = await chats.get(session, group_id)
    if group and not await schedule.find(session, group_id, WEEK_END.name):
        job = Job(group_id, WEEK_END.name, "", now, minute=WEEK_ENDS_AT, weekday=0)
        due = jobs.next_due(job, turn.moment.zone(group), now)
        # Not since now: early on Monday, this win may be the only one of the week that is ending.
        await schedule.put(session, job._replace(due=due, since=due - _WEEK.total_seconds() / 2))


async def _announce_lead(turn: Turn, job: Job) -> Lead | None:
    session, (token, player_id) = turn.session, job.subject.split()
    facts = None if turn.chat.notes.quiet else await checked_post(turn, token)
    if not facts or not facts.placings or facts.post.day != turn.today:
        return None
    leader, *others = facts.placings
    if leader.who.chat_id != int(player_id) or await groups.size(session, job.chat_id) < 2:
        return None
    if not await groups.note_lead(session, facts.post, leader.who.chat_id, MOST_LEADS_A_DAY):
        return None
    hour = datetime.fromtimestamp(turn.moment.now, turn.moment.zone(turn.chat)).hour
    return Lead(facts.post, leader, others[0].who if others else None, hour in _WAKING_HOURS)


async def _end_week(turn: Turn, job: Job) -> Crowning | None:
    """Also ends any earlier weeks that the bot slept through."""
    session, group_id, this_week = turn.session, job.chat_id, monday_of(turn.today)
    monday = first_open_week(turn, job)
    ended, table = await weeks.mondays(session, group_id), []
    while monday < this_week:
        load = partial(week_table, turn, monday)
        table = [] if monday in ended else await of_members(turn, load, lambda t: [entrants(t)])
        await weeks.keep(session, group_id, monday, table)
        monday += _WEEK
    if await standings.group_dailies(session, group_id, this_week, date.max):
        await schedule.note_round(session, job, turn.moment.now)
    else:  # the next win brings it back
        await schedule.remove(session, group_id, job.kind)
    if not table or turn.chat.notes.quiet:
        return None
    topic = await groups.usual_topic(session, group_id)
    titles = dict(await weeks.titles(session, group_id))
    return Crowning(this_week - _WEEK, table, titles[table[0][0]], topic)


LEAD: JobType[Lead] = JobType("lead", _announce_lead)
WEEK_END: JobType[Crowning] = JobType(schedule.WEEK_END, _end_week, essential=True)
