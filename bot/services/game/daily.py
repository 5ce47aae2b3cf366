"""The deal of the day."""

import hmac
from dataclasses import dataclass, replace
from datetime import date, timedelta

from bot.services.answers import Reason, Refusal
from bot.services.game import deals
from bot.services.progress.streaks import Streak, load_streak
from bot.services.turn import Turn
from bot.services.workers import jobs
from engine.variants import Variant
from storage import dailies
from storage.models import DealSpec

CATCH_UP = timedelta(days=366)


@dataclass(frozen=True, slots=True)
class Calendar:
    month: date
    today: date
    won: dict[date, bool]  # whether each counts for the streak
    streak: Streak
    variant: Variant


async def _deal_of_day(turn: Turn, day: date, variant: Variant) -> DealSpec:
    """A group has a deal of its own, which spoils nobody's daily."""
    owner = turn.chat.id if turn.chat.is_group else dailies.EVERYONE
    if stored := await dailies.find(turn.session, owner, day, variant):
        return stored
    secret = await dailies.secret(turn.session)
    seed = hmac.digest(secret, f"{owner} {day} {variant.id}".encode(), "sha256")
    found = await turn.workers.deep.run_once(seed, jobs.middling_deal, variant, seed)
    return await dailies.keep(
        turn.session, owner, day, replace(deals.proven(variant, found), day=day)
    )


async def play_day(turn: Turn, day: date, variant: Variant) -> None:
    await deals.resume_or_start(turn, await _deal_of_day(turn, day, variant))
    turn.seat.table.daily_variant = variant


async def play_chosen_day(turn: Turn, day: date, variant: Variant) -> None:
    if not turn.today - CATCH_UP <= day <= turn.today:
        raise Refusal(Reason.BAD_DAY)
    await play_day(turn, day, variant)


async def load_calendar(turn: Turn, month: date) -> Calendar:
    if not 2000 < month.year <= turn.today.year:
        raise Refusal(Reason.BAD_DAY)
    won = await dailies.won_days(turn.session, turn.chat.id)
    streak = await load_streak(turn.session, turn.chat, turn.moment)
    return Calendar(month.replace(day=1), turn.today, won, streak, turn.seat.table.daily_variant)
