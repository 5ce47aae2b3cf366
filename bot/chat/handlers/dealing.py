"""New games, dailies, levels, restarting, resuming and giving up."""

import re
from datetime import date

from bot.chat.handlers.action import Action, Handler
from bot.screens.progress.daily import calendar_screen
from bot.screens.screen import Op, Place
from bot.services.chats import groups
from bot.services.game import daily, deals, levels
from engine.typing_noise import normalise
from engine.variants import VARIANTS, Variant

_KIND = re.compile(r"\b(random|winnable)\b")


async def new(action: Action) -> None:
    text = normalise(action.argument)
    kind = match[1] if (match := _KIND.search(text)) else ""
    default = deals.last_variant(action.turn)
    variant, number = action.variant_and_number(_KIND.sub("", text), default, kind)
    if variant:
        await deals.new(action.turn, variant, number, kind)


async def play(action: Action) -> None:
    if variant := action.variant(action.argument, deals.last_variant(action.turn)):
        await deals.play_on(action.turn, variant)


async def level(action: Action) -> None:
    variant, number = action.variant_and_number(action.argument, deals.last_variant(action.turn))
    if variant:
        await levels.play_level(action.turn, variant, number)


async def today(action: Action) -> None:
    turn = action.turn
    variant = action.variant(action.argument, turn.seat.table.daily_variant)
    if variant and turn.chat.is_group:
        await groups.post_daily(turn, variant)
    elif variant:
        await daily.play_day(turn, turn.today, variant)


def _day_and_variant(text: str) -> tuple[date, Variant]:
    day, variant = text.split()
    return date.fromisoformat(day), VARIANTS[variant]


async def given_day(action: Action) -> None:
    """From the calendar, or from Play together on a group's daily post."""
    await daily.play_chosen_day(action.turn, *action.read(_day_and_variant))


async def calendar(action: Action) -> None:
    turn, paging = action.turn, action.place == Place.MENU and action.argument
    found = await daily.load_calendar(
        turn, action.read(date.fromisoformat) if paging else turn.today
    )
    action.show(calendar_screen(action.say, found, turn.chat.settings))


HANDLERS: dict[Op, Handler] = {
    Op.NEW: new,
    Op.PLAY: play,
    Op.LEVEL: level,
    Op.DAILY: today,
    Op.DAY: given_day,
    Op.CALENDAR: calendar,
    Op.RESTART: lambda action: deals.restart(action.turn),
    Op.RESUME: lambda action: deals.resume(action.turn),
    Op.GIVEUP: lambda action: deals.give_up(action.turn),
}
