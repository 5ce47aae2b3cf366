"""The boards of /top, and a group's daily post."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple, TypeVar

from bot.services.answers import Reason, Refusal
from bot.services.timezones import last_midnight
from bot.services.turn import Turn
from engine.variants import VARIANTS, Variant
from storage import chats, groups, levels, standings, weeks
from storage.database import Session
from storage.groups import DailyPost
from storage.standings import Entrant, Leader, Placing, Score
from storage.weeks import Week

PLACES = 5
DUELS = 100  # of a player's latest dailies, for head-to-head


class Climb(NamedTuple):
    levels: int
    variant: Variant
    assisted: int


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


async def bot_rankings(turn: Turn, variant: Variant) -> BotRankings:
    session, today, chat = turn.session, turn.today, turn.chat
    viewer = Entrant(chat.id, chat.name if chat.settings.name == "public" else None)

    wins = {
        n: (r.who, r.figure) for n, r in enumerate(await standings.most_wins(session, PLACES), 1)
    }
    if own_wins := await standings.place_by_wins(session, chat.id):
        wins[own_wins[0]] = viewer, own_wins[1]

    best = await standings.best_of_day(session, today, variant, PLACES)
    daily = {place: (row.who, row.score) for place, row in enumerate(best, 1)}
    if own_score := await standings.place_of_day(session, today, variant, chat.id):
        daily[own_score[0]] = viewer, own_score[1]

    leaders = dict(enumerate(await standings.highest_levels(session, PLACES), 1))
    if own_climb := await standings.place_by_levels(session, chat.id):
        leaders[own_climb[0]] = Leader(viewer, *own_climb[1:])
    climbs = {
        place: (who, Climb(won, climbed, await levels.won_assisted(session, who.chat_id, climbed)))
        for place, (who, won, climbed) in leaders.items()
        if climbed
    }
    return BotRankings(variant, wins, daily, climbs)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


async def week_table(
    session: Session, group_id: int, monday: date, until: date = date.max
) -> list[tuple[Entrant, Week]]:
    best_of_days: dict[Entrant, dict[date, Score]] = {}
    last = min(monday + timedelta(days=6), until)
    for day, _, placing in await standings.group_dailies(session, group_id, monday, last):
        best_of_days.setdefault(placing.who, {}).setdefault(day, placing.score)
    rows = [(who, len(won), Score.total([*won.values()])) for who, won in best_of_days.items()]
    rows.sort(key=lambda row: (-row[1], row[2].rank_key, row[2].result))
    return [(who, Week(days, sum_.effort, sum_.tries, sum_.assisted)) for who, days, sum_ in rows]


async def group_rankings(turn: Turn) -> GroupRankings:
    session, today = turn.session, turn.today
    by_variant: dict[Variant, list[Placing]] = {variant: [] for variant in VARIANTS.values()}
    for _, variant, placing in await standings.group_dailies(session, turn.chat.id, today, today):
        by_variant[variant].append(placing)
    week = await week_table(session, turn.chat.id, monday_of(today), today)
    viewer = await chats.find(session, turn.actor.id)
    played = {variant: placings for variant, placings in by_variant.items() if placings}
    return GroupRankings(played, week, viewer.id if viewer else None)


async def past_week(turn: Turn, monday: date | None) -> PastWeek:
    """That week, or else the last. Until the last has been ended, it is shown as it stands."""
    session, group_id = turn.session, turn.chat.id
    last, ended = monday_of(turn.today) - timedelta(days=7), await weeks.mondays(session, group_id)
    monday = monday if monday and monday in ended else last
    if monday in ended:
        table = await weeks.table(session, group_id, monday)
    else:
        table = dict(enumerate(await week_table(session, group_id, monday), 1))
    earlier = max((each for each in ended if each < monday), default=None)
    later = min((each for each in (*ended, last) if each > monday), default=None)
    return PastWeek(monday, table, earlier, later)


async def titles(turn: Turn) -> list[tuple[Entrant, int]]:
    return await weeks.titles(turn.session, turn.chat.id)


async def head_to_head(turn: Turn) -> HeadToHead:
    session, name = turn.session, turn.require_person()
    own = await chats.find(session, turn.actor.id)
    if own is None or turn.chat.id not in await groups.joined_groups(session, own.id):
        raise Refusal(Reason.NOT_IN_STANDINGS)
    return HeadToHead(name, await standings.duels(session, turn.chat.id, own.id, turn.today, DUELS))


async def post_standings(session: Session, token: str) -> PostFacts | None:
    post = await groups.find_post(session, token)
    if post is None:
        return None
    _, group_id, day, variant = post
    eve = day - timedelta(days=1)
    wins: dict[date, list[Placing]] = {eve: [], day: []}
    for won_on, game, placing in await standings.group_dailies(session, group_id, eve, day):
        wins[won_on] += [placing] * (game == variant)
    opened_by = last_midnight(day).timestamp()
    others = await standings.group_attempts(session, group_id, day, variant, opened_by)
    playing, gave_up = ([who for who, up in others if up == each] for each in (False, True))
    return PostFacts(post, wins[day], playing, gave_up, next(iter(wins[eve]), None))
