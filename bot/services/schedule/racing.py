"""A race under way: its post follows the racers, and it ends by itself."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial

from bot.services.roll_call import Lists, of_members
from bot.services.schedule.jobs import JobType, once
from bot.services.turn import Moment, News, Turn
from storage.chats import chats, postings, schedule
from storage.chats.schedule import Job, Urgency
from storage.database import Session
from storage.models import Game
from storage.progress import races
from storage.progress.races import Race, Racer

REFRESH_SECONDS = 10  # a group has 20 messages a minute, and its own board needs most of them


@dataclass(frozen=True, slots=True)
class RaceFacts:
    race: Race
    racers: list[Racer]
    ends: datetime  # in the group's time zone

    @property
    def lists(self) -> Lists:
        return [self.racers]


async def load_race(session: Session, token: str, moment: Moment) -> RaceFacts | None:
    race = await races.find(session, token)
    group = await chats.get(session, race.chat_id) if race else None
    if race is None or group is None:
        return None
    ends = datetime.fromtimestamp(race.ends_at, moment.zone(group))
    return RaceFacts(race, await races.racers(session, race), ends)


async def follow(turn: Turn, game: Game) -> None:
    """After any change to the game on the table."""
    session, now = turn.session, turn.moment.now
    race = await races.running_on(session, game.deal)
    if race is None or now > race.ends_at:
        return
    await races.note_progress(session, race, game, now)
    if game.ending or turn.state.report.news in (News.DEALT, News.RESTARTED):
        turn.outcome.owed_chats.update(await _field_changed(session, now, race))
    elif not await schedule.find(session, race.chat_id, REFRESH.name, race.token):
        await once(session, REFRESH, race.chat_id, now + REFRESH_SECONDS, race.token)


async def withdraw(
    session: Session, now: float, player_id: int, group_id: int | None = None
) -> list[int]:
    """Takes them off that group's races, or every group's. Returns the chats that are owed."""
    left = await races.withdraw(session, player_id, group_id)
    return [chat_id for race in left for chat_id in await _field_changed(session, now, race)]


async def _field_changed(session: Session, now: float, race: Race) -> list[int]:
    if not race.over:
        field = await races.racers(session, race)
        all_done = len(field) > 1 and all(racer.finished for racer in field)
        due = min(now, race.ends_at) if all_done else race.ends_at
        await once(session, FINISH, race.chat_id, due, race.token, race.topic)
    return await _owe_places(session, race.chat_id, race.token)


async def close(turn: Turn, token: str) -> None:
    """In the group's own turn."""
    await races.close(turn.session, token)
    turn.outcome.owed_chats.update(await _owe_places(turn.session, turn.chat.id, token))


async def _owe_places(session: Session, group_id: int, token: str) -> list[int]:
    post = await postings.owe_post(session, group_id, token)
    return post + await postings.owe_racers_boards(session, token)


async def _refresh(turn: Turn, job: Job) -> None:
    turn.outcome.owed_chats.update(await postings.owe_post(turn.session, job.chat_id, job.subject))


async def _finish(turn: Turn, job: Job) -> RaceFacts | None:
    await close(turn, job.subject)
    load = partial(load_race, turn.session, job.subject, turn.moment)
    if (facts := await load()) is None:
        return None
    for racer in facts.racers:
        if not racer.finished:
            await once(turn.session, TIME_UP, racer.chat_id, job.due, job.subject)
    facts = await of_members(turn, load, lambda facts: facts.lists if facts else ())
    return facts if facts and facts.racers else None


async def _time_up(turn: Turn, job: Job) -> RaceFacts | None:
    """In the private chat of a racer who had not finished."""
    facts = await load_race(turn.session, job.subject, turn.moment)
    return facts if facts and any(each.chat_id == job.chat_id for each in facts.racers) else None


REFRESH: JobType[None] = JobType("race card", _refresh, Urgency.PROMPT, essential=True)
FINISH = JobType("race end", _finish, Urgency.PROMPT, essential=True)
TIME_UP = JobType("race time up", _time_up, Urgency.PROMPT)
