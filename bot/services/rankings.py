"""The boards of /top, and a group's daily card."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from engine.variants import VARIANTS, Variant
from storage import groups, standings
from storage.database import Session
from storage.groups import DailyCard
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


async def bot_rankings(session: Session, today: date, variant: Variant) -> BotRankings:
    return BotRankings(
        variant,
        await standings.most_wins(session, PLACES),
        await standings.best_of_day(session, today, variant, PLACES),
        await standings.highest_levels(session, PLACES),
    )


async def group_rankings(session: Session, group_id: int, today: date) -> GroupRankings:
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


async def card_standings(session: Session, token: str) -> tuple[DailyCard, list[Placing]] | None:
    card = await groups.find_card(session, token)
    if card is None:
        return None
    wins = await standings.group_dailies(session, card.chat_id, card.day, card.day)
    return card, [placing for _, variant, placing in wins if variant == card.variant]
