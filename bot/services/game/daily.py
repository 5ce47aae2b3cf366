"""The deal of the day."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial

from bot.services import shelves
from bot.services.answers import Objection, Refusal
from bot.services.game import deals
from bot.services.progress.streaks import Streak, load_streak
from bot.services.turn import Turn
from engine.dealer import Kind
from engine.model.position import Variant
from engine.shipped import DAILY
from storage.games import dailies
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
    stored = partial(dailies.find, turn.session, owner, day, variant)

    async def drawn() -> DealSpec | None:
        deal = await stored()
        while deal is None and (spare := await shelves.take_daily(turn, variant)):
            spec = replace(deals.proven(variant, spare, Kind.FAIR), day=day)
            deal = await dailies.keep(turn.session, owner, day, spec)
        # Whoever took the last spare this very moment may have drawn this daily.
        return deal or await stored()

    return await shelves.supply(turn, variant, DAILY, drawn)


async def play_day(turn: Turn, day: date, variant: Variant) -> int | None:
    """Returns the id of the day's game if it is won already, and has not been put on the table.

    Raises Wait.
    """
    turn.seat.table.daily_variant = variant
    return await deals.resume_or_start(turn, await _deal_of_day(turn, day, variant))


async def play_chosen_day(turn: Turn, day: date, variant: Variant) -> int | None:
    if not turn.today - CATCH_UP <= day <= turn.today:
        raise Refusal(Objection.BAD_DAY)
    return await play_day(turn, day, variant)


async def load_calendar(turn: Turn, month: date) -> Calendar:
    if not 2000 < month.year <= turn.today.year:
        raise Refusal(Objection.BAD_DAY)
    won = await dailies.won_days(turn.session, turn.chat.id)
    streak = await load_streak(turn.session, turn.chat, turn.moment)
    return Calendar(month.replace(day=1), turn.today, won, streak, turn.seat.table.daily_variant)
