"""The boards of /top, and a group's daily post."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple, TypeVar

from bot.services.turn import Turn
from engine.variants import VARIANTS, Variant
from storage import chats, groups, levels, standings
from storage.database import Session
from storage.groups import DailyPost
from storage.standings import Entrant, Leader, Placing, Score

PLACES = 5


class Climb(NamedTuple):
    levels: int
    variant: Variant
    assisted: int


class Week(NamedTuple):
    days: int
    total: Score  # of the best win of each day; `assisted` counts days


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


async def group_rankings(turn: Turn) -> GroupRankings:
    session, today = turn.session, turn.today
    monday = today - timedelta(days=today.weekday())
    by_variant: dict[Variant, list[Placing]] = {variant: [] for variant in VARIANTS.values()}
    best_of_days: dict[Entrant, dict[date, Placing]] = {}
    for day, variant, placing in await standings.group_dailies(
        session, turn.chat.id, monday, today
    ):
        best_of_days.setdefault(placing.who, {}).setdefault(day, placing)
        if day == today:
            by_variant[variant].append(placing)

    week = [
        (who, Week(len(days), Score.total([placing.score for placing in days.values()])))
        for who, days in best_of_days.items()
    ]
    week.sort(key=lambda row: (-row[1].days, row[1].total.rank_key, row[1].total.result))
    viewer = await chats.find(session, turn.actor.id)
    played = {variant: placings for variant, placings in by_variant.items() if placings}
    return GroupRankings(played, week, viewer.id if viewer else None)


async def post_standings(session: Session, token: str) -> tuple[DailyPost, list[Placing]] | None:
    post = await groups.find_post(session, token)
    if post is None:
        return None
    wins = await standings.group_dailies(session, post.chat_id, post.day, post.day)
    return post, [placing for _, variant, placing in wins if variant == post.variant]
