"""Settings, the time zone, the language, and a person's say over their data."""

import re

from bot.chat.handlers.action import Action, Handler
from bot.chat.screens.menus.guide import privacy_screen
from bot.chat.screens.menus.settings import AS_IN_TELEGRAM, language_screen, settings_screen
from bot.chat.screens.progress.daily import timezone_screen, which_zone_screen
from bot.chat.screens.screen import Op, notice
from bot.services.answers import Objection, Refusal
from bot.services.chats import settings
from bot.services.chats.languages import choose_language
from bot.services.company import groups, privacy
from engine.notation.phrasebook import fold
from language import catalogue, languages

_ON_OLD_MENUS = ("deals winnable", "hints solver", "hints face-up")  # which lead to today's


async def show_settings(action: Action) -> None:
    turn = action.turn
    action.show(settings_screen(action.say, turn.chat, action.argument, turn.zone_name))


async def change(action: Action) -> None:
    turn, (key, _, value) = action.turn, action.argument.partition(" ")
    if action.argument in _ON_OLD_MENUS:
        action.toast = action.say("outdated-menu")
        action.show(settings_screen(action.say, turn.chat, key, turn.zone_name))
    elif await settings.change(turn, key, value):
        turn.outcome.repost = False  # the menu stays open
        action.toast = action.say(f"setting-{key}-{value}")
        action.show(settings_screen(action.say, turn.chat, key, turn.zone_name))


async def timezone(action: Action) -> None:
    turn = action.turn
    if action.argument:
        if choices := await settings.set_timezone(turn, action.argument):
            action.show(which_zone_screen(action.say, choices, turn.moment.now))
            return
        action.toast = turn.zone_name
    action.show(timezone_screen(action.say, turn.zone_name, turn.today))


def _language_named(text: str) -> str | None:
    """By its code, or by its name in itself or in English."""
    wanted = fold(text.strip())
    for code in languages():
        say = catalogue(code)
        names = (code, say("language-name"), say.locale.english_name)
        if any(
            wanted in (name, re.split("[ -]", name)[0]) for name in map(fold, filter(None, names))
        ):
            return code
    return "" if wanted == AS_IN_TELEGRAM else None


async def language(action: Action) -> None:
    turn, named = action.turn, _language_named(action.argument)
    if named is not None:
        await choose_language(turn, named)
        turn.outcome.repost, action.say = False, catalogue(turn.chat.language)
    action.show(language_screen(action.say, turn.chat))


async def show_privacy(action: Action) -> None:
    action.show(privacy_screen(action.say, await groups.is_in_standings(action.turn)))


async def forget(action: Action) -> None:
    turn = action.turn
    if action.press.confirmed and action.argument != str(turn.actor.id):
        raise Refusal(Objection.NOT_YOUR_BUTTON)
    await privacy.forget(turn)
    if not turn.chat.is_group and turn.seat.board:
        action.discard(turn.seat.board.message_id)
    action.show(notice(action.say("forgotten")))


HANDLERS: dict[Op, Handler] = {
    Op.SETTINGS: show_settings,
    Op.SET: change,
    Op.TIMEZONE: timezone,
    Op.LANGUAGE: language,
    Op.PRIVACY: show_privacy,
    Op.FORGET: forget,
}
