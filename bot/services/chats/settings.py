"""A chat's settings: which there are, and who may change them."""

import asyncio
from dataclasses import replace
from typing import NamedTuple

from bot.services.answers import Objection, Refusal
from bot.services.chats.zone_names import find_timezones
from bot.services.progress import streaks
from bot.services.turn import Membership, Turn
from render.view import Back, Background, Theme
from storage.chats import chats, postings
from storage.models import Chat, Settings

SECONDS_PER_MOVE = {"slow": 1.2, "normal": 0.6, "fast": 0.25}


class Setting(NamedTuple):
    values: tuple[str, ...]
    changes_board: bool = False
    in_groups: bool = True


SETTINGS = {
    "deals": Setting(("auto", "easy", "fair", "hard", "random")),
    "controls": Setting(("tap", "pick"), changes_board=True, in_groups=False),
    "warnings": Setting(("on", "off"), changes_board=True),
    "forced": Setting(("tap", "auto")),
    "safe": Setting(("auto", "tap")),
    "speed": Setting(tuple(SECONDS_PER_MOVE)),
    "name": Setting(("hidden", "public"), in_groups=False),
    "board": Setting(("picture", "text"), changes_board=True),
    "suits": Setting(("two", "four"), changes_board=True),
    "print": Setting(("normal", "large"), changes_board=True),
    "back": Setting(tuple(Back), changes_board=True),
    "background": Setting(tuple(Background), changes_board=True),
}


def settings_of(chat: Chat) -> dict[str, Setting]:
    return {key: each for key, each in SETTINGS.items() if each.in_groups or not chat.is_group}


def theme_of(settings: Settings) -> Theme:
    return Theme(
        four_colour=settings.suits == "four",
        back=Back(settings.back),
        background=Background(settings.background),
        large_print=settings.print == "large",
    )


async def change(turn: Turn, key: str, value: str) -> bool:
    """False if it was so already."""
    setting = settings_of(turn.chat).get(key)
    if setting is None or value not in setting.values:
        raise Refusal(Objection.BAD_BUTTON)
    await require_admin(turn)
    changed: bool = getattr(turn.chat.settings, key) != value
    if key == "deals":  # it overrides what was asked for in any one game
        turn.chat.notes = replace(turn.chat.notes, kinds=None)
    await _store(turn, key, value)
    if changed and setting.changes_board and turn.seat.game:
        turn.show(turn.state.news_only())
    return changed


async def set_timezone(turn: Turn, text: str) -> list[str]:
    """If the name could mean several zones, sets none and returns them."""
    zones = await asyncio.to_thread(find_timezones, text)
    if not zones:
        raise Refusal(Objection.BAD_TIMEZONE)
    if len(zones) > 1:
        return zones
    await require_admin(turn)
    before = turn.today
    await streaks.leave_zone(turn)
    await _store(turn, "timezone", zones[0])
    if turn.today != before:  # a board that shows another day's daily says so
        await postings.owe_open_dailies(turn.session, turn.chat.id)
        turn.outcome.owed_chats.add(turn.chat.telegram_id)
    return []


async def _store(turn: Turn, key: str, value: str) -> None:
    turn.chat.settings = replace(turn.chat.settings, **{key: value})
    await chats.save(turn.session, turn.chat)


async def require_admin(turn: Turn) -> None:
    chat_id, actor = turn.chat.telegram_id, turn.actor
    if actor.id == chat_id:  # a private chat, or an anonymous admin speaking as the group
        return
    if actor.name is None:
        raise Refusal(Objection.ADMINS_ONLY)
    membership = await turn.ask_membership(chat_id, actor.id)
    if membership != Membership.ADMIN:
        raise Refusal(
            Objection.BUSY if membership == Membership.NO_ANSWER else Objection.ADMINS_ONLY
        )
