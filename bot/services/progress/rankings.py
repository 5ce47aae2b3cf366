"""The boards of /top, and a group's daily post."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from bot.services.turn import Turn
from engine.variants import VARIANTS, Variant
from storage import groups, standings
from storage.database import Session
from storage.groups import DailyPost
from storage.standings import Entrant, Leader, Placing, Score

PLACES = 5


@dataclass(frozen=True, slots=True)
class BotRankings:
    variant: Variant
    wins: list[Leader]
    daily: list[Placing]
    levels: list[Leader]


class WeekPlacing(NamedTuple):
    who: Entrant
    days: int
    total: Score  # of the best win of each day; `assisted` counts days


@dataclass(frozen=True, slots=True)
class GroupRankings:
    today: dict[Variant, list[Placing]]
    week: list[WeekPlacing]


async def bot_rankings(turn: Turn, variant: Variant) -> BotRankings:
    session, today = turn.session, turn.today
    return BotRankings(
        variant,
        await standings.most_wins(session, PLACES),
        await standings.best_of_day(session, today, variant, PLACES),
        await standings.highest_levels(session, PLACES),
    )


async def group_rankings(turn: Turn) -> GroupRankings:
    session, group_id, today = turn.session, turn.chat.id, turn.today
    monday = today - timedelta(days=today.weekday())
    by_variant: dict[Variant, list[Placing]] = {variant: [] for variant in VARIANTS.values()}
    best_of_days: dict[Entrant, dict[date, Score]] = {}
    for day, variant, placing in await standings.group_dailies(session, group_id, monday, today):
        best_of_days.setdefault(placing.who, {}).setdefault(day, placing.score)
        if day == today:
            by_variant[variant].append(placing)
    week = [
        WeekPlacing(who, len(scores), Score(*map(sum, zip(*scores.values(), strict=True))))
        for who, scores in best_of_days.items()
    ]
    week.sort(key=lambda placing: (-placing.days, placing.total.rank_key))
    return GroupRankings({v: placings for v, placings in by_variant.items() if placings}, week)


async def post_standings(session: Session, token: str) -> tuple[DailyPost, list[Placing]] | None:
    post = await groups.find_post(session, token)
    if post is None:
        return None
    wins = await standings.group_dailies(session, post.chat_id, post.day, post.day)
    return post, [placing for _, variant, placing in wins if variant == post.variant]
