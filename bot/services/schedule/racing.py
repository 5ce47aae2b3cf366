"""A race under way: its card follows the racers, and it ends by itself."""

from dataclasses import dataclass
from datetime import datetime

from bot.services.schedule.jobs import JobType, once
from bot.services.turn import Moment, News, Turn
from storage import chats, postings, races, schedule
from storage.database import Session
from storage.models import Game
from storage.races import Race, Racer
from storage.schedule import Job, Urgency

REFRESH_SECONDS = 10  # a group has 20 messages a minute, and its own board needs most of them


@dataclass(frozen=True, slots=True)
class RaceFacts:
    race: Race
    racers: list[Racer]
    ends: datetime  # in the group's time zone


async def load_race(session: Session, token: str, moment: Moment) -> RaceFacts | None:
    race = await races.find(session, token)
    group = await chats.get(session, race.chat_id) if race else None
    if race is None or group is None:
        return None
    ends = datetime.fromtimestamp(race.ends_at, moment.zone(group))
    return RaceFacts(race, await races.racers(session, token), ends)


async def follow(turn: Turn, game: Game) -> None:
    """After any change to the game on the table."""
    session, now = turn.session, turn.moment.now
    race = await races.running_on(session, game.deal)
    if race is None or now > race.ends_at:
        return
    await races.note_progress(session, race, game, now)
    if game.ending or turn.state.news in (News.DEALT, News.RESTARTED):
        await _field_changed(turn, race)
    elif not await schedule.find(session, race.chat_id, REFRESH.name, race.token):
        await once(session, REFRESH, race.chat_id, now + REFRESH_SECONDS, race.token)


async def withdraw(turn: Turn, player_id: int, group_id: int | None = None) -> None:
    """Takes them off the cards of that group's races, or of every group's."""
    for race in await races.withdraw(turn.session, player_id, group_id):
        await _field_changed(turn, race)


async def _field_changed(turn: Turn, race: Race) -> None:
    await _owe_card(turn, race.chat_id, race.token)
    if not race.over:
        field = await races.racers(turn.session, race.token)
        all_done = len(field) > 1 and all(racer.finished for racer in field)
        due = min(turn.moment.now, race.ends_at) if all_done else race.ends_at
        await once(turn.session, FINISH, race.chat_id, due, race.token, race.topic)


async def close(turn: Turn, token: str) -> None:
    """In the group's own turn."""
    await races.close(turn.session, token)
    await _owe_card(turn, turn.chat.id, token)


async def _owe_card(turn: Turn, group_id: int, token: str) -> None:
    turn.owed_chats.update(await postings.owe_card(turn.session, group_id, token))


async def _refresh(turn: Turn, job: Job) -> None:
    await _owe_card(turn, job.chat_id, job.subject)


async def _finish(turn: Turn, job: Job) -> RaceFacts | None:
    await close(turn, job.subject)
    facts = await load_race(turn.session, job.subject, turn.moment)
    return facts if facts and facts.racers else None


REFRESH: JobType[None] = JobType("race card", _refresh, Urgency.PROMPT, essential=True)
FINISH = JobType("race end", _finish, Urgency.PROMPT, essential=True)
