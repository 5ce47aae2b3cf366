"""The boards of /top, and a group's daily post."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import partial
from typing import NamedTuple, TypeVar

from bot.services.answers import Objection, Refusal
from bot.services.roll_call import Lists, of_members
from bot.services.timezones import last_midnight
from bot.services.turn import Turn
from engine.model.position import Variant
from engine.variants import VARIANTS
from storage.chats import chats, groups, schedule
from storage.chats.groups import DailyPost
from storage.chats.schedule import Job
from storage.database import Session
from storage.models import Chat
from storage.progress import levels, standings, weeks
from storage.progress.standings import Entrant, Leader, Placing, Score
from storage.progress.weeks import Week

PLACES = 5
DUELS = 100  # of a player's latest dailies, for head-to-head


class Climb(NamedTuple):
    levels: int
    variant: Variant
    assisted: int


class _DayWon(NamedTuple):
    assisted: int
    beaten: int
    result: int  # lower is earlier


Figure = TypeVar("Figure")
Ranking = dict[int, tuple[Entrant, Figure]]  # by place, from 1. The viewer's may follow a gap.


@dataclass(frozen=True, slots=True)
class BotRankings:
    variant: Variant
    wins: Ranking[int]
    daily: Ranking[Score]
    levels: Ranking[Climb]


@dataclass(frozen=True, slots=True)
class GroupRankings:
    today: dict[Variant, list[Placing]]
    week: list[tuple[Entrant, Week]]
    viewer_id: int | None
    contest: Variant | None  # the one game whose dailies count for the week

    @property
    def busiest(self) -> list[Variant]:
        """Today's dailies, by their winners."""
        return sorted(self.today, key=lambda variant: -len(self.today[variant]))


@dataclass(frozen=True, slots=True)
class PastWeek:
    monday: date
    table: Ranking[Week]
    earlier: date | None
    later: date | None


@dataclass(frozen=True, slots=True)
class HeadToHead:
    name: str
    duels: list[tuple[Entrant, int, int]]  # won, then lost


@dataclass(frozen=True, slots=True)
class PostFacts:
    post: DailyPost
    placings: list[Placing]
    playing: list[Entrant]
    gave_up: list[Entrant]
    yesterday: Placing | None  # the winner of this game's daily

    @property
    def lists(self) -> Lists:
        return [
            self.placings,
            self.playing,
            self.gave_up,
            [self.yesterday] if self.yesterday else [],
        ]


async def bot_rankings(turn: Turn, variant: Variant, *, alone: bool = False) -> BotRankings:
    """That game's daily, with the wins and levels of all games, or of that one `alone`."""
    session, today, chat = turn.session, turn.today, turn.chat
    viewer = Entrant(chat.id, chat.name if chat.settings.name == "public" else None)

    best = await standings.best_of_day(session, today, variant, PLACES)
    daily = {place: (row.who, row.score) for place, row in enumerate(best, 1)}
    if own_score := await standings.place_of_day(session, today, variant, chat.id):
        daily[own_score[0]] = viewer, own_score[1]

    if alone:
        winners = await standings.leaders_of(session, variant, "wins", PLACES, chat.id)
        leaders = await standings.leaders_of(session, variant, "levels", PLACES, chat.id)
    else:
        winners = dict(enumerate(await standings.most_wins(session, PLACES), 1))
        if own_wins := await standings.place_by_wins(session, chat.id):
            winners[own_wins[0]] = Leader(viewer, own_wins[1])
        leaders = dict(enumerate(await standings.highest_levels(session, PLACES), 1))
        if own_climb := await standings.place_by_levels(session, chat.id):
            leaders[own_climb[0]] = Leader(viewer, *own_climb[1:])
    wins = {place: (each.who, each.figure) for place, each in winners.items()}
    climbs = {
        place: (who, Climb(won, climbed, await levels.won_assisted(session, who.chat_id, climbed)))
        for place, (who, won, climbed) in leaders.items()
        if climbed
    }
    return BotRankings(variant, wins, daily, climbs)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


async def week_table(
    turn: Turn, monday: date, until: date = date.max, only: Variant | None = None
) -> list[tuple[Entrant, Week]]:
    """By days won, unassisted first. Only results of one and the same deal are ever compared."""
    session, group_id = turn.session, turn.chat.id
    last = min(monday + timedelta(days=6), until)
    counts = await _counts_for_week(turn, monday)
    fields = defaultdict[tuple[date, Variant], list[Placing]](list)
    for day, variant, placing in await standings.group_dailies(session, group_id, monday, last):
        if variant == only if only else counts(day, variant):
            fields[day, variant].append(placing)
    wins = defaultdict[Entrant, defaultdict[date, list[_DayWon]]](lambda: defaultdict(list))
    for (day, _), field in fields.items():
        for place, (who, score, result) in enumerate(field, 1):
            wins[who][day].append(_DayWon(score.assisted, len(field) - place, result))
    rows = []
    for who, days in wins.items():
        best = [min(won, key=lambda w: (w.assisted, -w.beaten, w.result)) for won in days.values()]
        week = Week(len(best), sum(w.assisted for w in best), sum(w.beaten for w in best))
        rows.append(
            ((-week.days, week.assisted, -week.beaten, max(w.result for w in best)), who, week)
        )
    return [(who, week) for _, who, week in sorted(rows)]


async def _counts_for_week(turn: Turn, monday: date) -> Callable[[date, Variant], bool]:
    """A day's scheduled game; or else those that were posted that day; or else any."""
    posts = await groups.posted_games(turn.session, turn.chat.id, monday)
    job = await schedule.find(turn.session, turn.chat.id, schedule.DAILY_POST)

    def counts(day: date, variant: Variant) -> bool:
        if scheduled := [game for on, game, by_schedule in posts if on == day and by_schedule]:
            return variant in scheduled
        if job and day >= _since(turn, job):  # a new schedule changes no day that is over
            return variant.id == job.detail
        return variant in ([game for on, game, _ in posts if on == day] or [variant])

    return counts


def entrants(rows: Iterable[tuple[Entrant, *tuple[object, ...]]]) -> list[Entrant]:
    return [row[0] for row in rows]


async def group_rankings(turn: Turn, only: Variant | None = None) -> GroupRankings:
    """With `only`, the week is of that game's dailies, and not the group's own contest."""
    session, group_id, today = turn.session, turn.chat.id, turn.today

    async def load() -> GroupRankings:
        by_variant: dict[Variant, list[Placing]] = {variant: [] for variant in VARIANTS.values()}
        for _, variant, placing in await standings.group_dailies(session, group_id, today, today):
            by_variant[variant].append(placing)
        week = await week_table(turn, monday_of(today), today, only)
        viewer = await chats.find(session, turn.actor.id)
        job = await schedule.find(session, group_id, schedule.DAILY_POST)
        played = {variant: placings for variant, placings in by_variant.items() if placings}
        contest = only or (VARIANTS.get(job.detail) if job else None)
        return GroupRankings(played, week, viewer.id if viewer else None, contest)

    return await of_members(turn, load, lambda top: [*top.today.values(), entrants(top.week)])


async def past_week(turn: Turn, chosen: date | None) -> PastWeek:
    """That week, or else the last. Until the last has been ended, it is shown as it stands."""
    session, group_id = turn.session, turn.chat.id
    last, ended = monday_of(turn.today) - timedelta(days=7), await weeks.mondays(session, group_id)
    monday = chosen if chosen and chosen in ended else last
    ending = await schedule.find(session, group_id, schedule.WEEK_END)

    async def load() -> Ranking[Week]:
        if monday not in ended and ending and first_open_week(turn, ending) <= monday:
            return dict(enumerate(await week_table(turn, monday), 1))
        return await weeks.table(session, group_id, monday)

    table = await of_members(turn, load, lambda table: [entrants(table.values())])
    earlier = max((each for each in ended if each < monday), default=None)
    later = min((each for each in (*ended, last) if each > monday), default=None)
    return PastWeek(monday, table, earlier, later)


def first_open_week(turn: Turn, ending: Job) -> date:
    """The Monday of the first week that this job has yet to end."""
    return monday_of(_since(turn, ending))


def _since(turn: Turn, job: Job) -> date:
    return datetime.fromtimestamp(job.since, turn.moment.zone(turn.chat)).date()


async def titles(turn: Turn) -> list[tuple[Entrant, int]]:
    load = partial(weeks.titles, turn.session, turn.chat.id)
    return await of_members(turn, load, lambda rows: [entrants(rows)])


async def member(turn: Turn) -> Chat | None:
    """The actor's own chat, if they are in this group's standings."""
    own = await chats.find(turn.session, turn.actor.id)
    return own if own and turn.chat.id in await groups.joined_groups(turn.session, own.id) else None


async def joined_groups(turn: Turn) -> list[Chat]:
    """Those whose standings this private chat's player is in. A group's chat has none."""
    ids = await groups.joined_groups(turn.session, turn.chat.id)
    return [group for id_ in ids if (group := await chats.get(turn.session, id_))]


async def joined_group(turn: Turn, group_id: int) -> Chat:
    for group in await joined_groups(turn):
        if group.id == group_id:
            return group
    raise Refusal(Objection.NOT_IN_STANDINGS)


async def head_to_head(turn: Turn) -> HeadToHead:
    session, name = turn.session, turn.require_person()
    if (own := await member(turn)) is None:
        raise Refusal(Objection.NOT_IN_STANDINGS)
    load = partial(standings.duels, session, turn.chat.id, own.id, turn.today, DUELS)
    return HeadToHead(name, await of_members(turn, load, lambda rows: [entrants(rows)]))


async def checked_post(turn: Turn, token: str) -> PostFacts | None:
    load = partial(post_standings, turn.session, token)
    return await of_members(turn, load, lambda facts: facts.lists if facts else ())


async def post_standings(session: Session, token: str) -> PostFacts | None:
    post = await groups.find_post(session, token)
    if post is None:
        return None
    _, group_id, day, variant = post
    eve = day - timedelta(days=1)
    wins: dict[date, list[Placing]] = {eve: [], day: []}
    for won_on, game, placing in await standings.group_dailies(session, group_id, eve, day):
        if game == variant:
            wins[won_on].append(placing)
    opened_by = last_midnight(day).timestamp()
    others = await standings.group_attempts(session, group_id, day, variant, opened_by)
    playing, gave_up = ([who for who, up in others if up == each] for each in (False, True))
    return PostFacts(post, wins[day], playing, gave_up, next(iter(wins[eve]), None))
