"""The daily, its calendar and the time zone."""

from dataclasses import replace
from datetime import date

from bot.chat.action import Action, Handler
from bot.chat.handlers.arguments import day_and_variant, from_button, may_replace, variant_named
from bot.screens.daily import calendar_screen, timezone_screen
from bot.screens.screen import Op, Place
from bot.services import daily
from bot.services.refusals import Reason, Refusal
from bot.services.timezones import find_timezone
from storage import chats, dailies


async def today(action: Action) -> None:
    turn = action.turn
    variant = variant_named(action, action.argument, turn.seat.table.daily_variant)
    if variant and turn.chat.is_group:
        await daily.post_card(turn, variant)
    elif variant:
        await daily.play_day(turn, action.workers_for_dealing(), turn.today, variant)


async def given_day(action: Action) -> None:
    """From the calendar, or from Play together on a group's card."""
    day, variant = from_button(day_and_variant, action.argument)
    game = action.turn.seat.game
    in_play = game and not game.ending and (game.deal.day, game.deal.variant) == (day, variant)
    if in_play or await may_replace(action, f"{day} {variant.id}"):
        await daily.play_chosen_day(action.turn, action.workers_for_dealing(), day, variant)


async def calendar(action: Action) -> None:
    turn = action.turn
    month = turn.today
    if action.place == Place.MENU and action.argument:
        month = from_button(date.fromisoformat, action.argument)
    if not 2000 < month.year <= turn.today.year:
        raise Refusal(Reason.BAD_DAY)
    won, variant = await dailies.won_days(turn.session, turn.chat.id), turn.seat.table.daily_variant
    action.show(calendar_screen(month.replace(day=1), turn.today, won, variant, turn.chat.settings))


async def timezone(action: Action) -> None:
    turn, chat = action.turn, action.turn.chat
    if action.argument:
        zone = find_timezone(action.argument)
        if zone is None:
            raise Refusal(Reason.BAD_TIMEZONE)
        await action.require_admin()
        chat.settings = replace(chat.settings, timezone=zone)
        await chats.save(turn.session, chat)
        action.toast = zone
    action.show(timezone_screen(turn.zone_name, turn.today))


HANDLERS: dict[Op, Handler] = {
    Op.DAILY: today,
    Op.DAY: given_day,
    Op.CALENDAR: calendar,
    Op.TIMEZONE: timezone,
}
