"""Who the bot is, and who is in a group."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from telegram import (
    Bot,
    BotCommand,
    ChatMemberRestricted,
    MenuButton,
    MenuButtonCommands,
    MenuButtonWebApp,
    WebAppInfo,
)
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.chat.api.calls import BAD_TOKEN, CannotServe, Timing, persist, says
from bot.chat.screens.menus.guide import command_menu
from bot.services.turn import Membership
from bot.wording.links import Identity, today_link
from language import catalogue, languages

T = TypeVar("T")
log = logging.getLogger(__name__)
_ASK_SECONDS = 2
_MENU_LABEL = "▶ 🦂"  # Telegram shows one label in every language


async def sign_in(api: Bot, timing: Timing, mini_app_url: str | None = None) -> Identity:
    await persist(api.initialize, timing, "the sign-in")
    me = api.bot
    return Identity(
        api.username, bool(me.supports_inline_queries), mini_app_url, bool(me.has_main_web_app)
    )


async def publish_profile(api: Bot, timing: Timing, mini_app_url: str | None) -> None:
    """Telegram does not say how often it lets these change, so only changes are written."""
    with _logging_a_refusal():
        await persist(partial(_publish_menu_button, api, mini_app_url), timing, "the menu button")
    # It knows a language by two letters, and shows that of no letters for all the others.
    codes = dict.fromkeys(language.partition("-")[0] for language in languages()[1:])
    with _logging_a_refusal():
        await _publish_in(api, timing, "")
        for code in filter(lambda code: len(code) == 2, codes):
            await asyncio.sleep(timing.profile_pause)
            await _publish_in(api, timing, code)


@contextmanager
def _logging_a_refusal() -> Iterator[None]:
    try:
        yield
    except CannotServe as error:
        if str(error) != BAD_TOKEN:  # which ends the bot, and is said then
            log.warning("%s", error)


async def _publish_menu_button(api: Bot, mini_app_url: str | None) -> None:
    """It opens the Mini App. Without one, it goes back to the commands, unless it is not ours."""
    wanted: MenuButton
    wanted = current = await api.get_chat_menu_button()
    if mini_app_url:
        wanted = MenuButtonWebApp(_MENU_LABEL, WebAppInfo(today_link(mini_app_url)))
    elif isinstance(current, MenuButtonWebApp) and current.text == _MENU_LABEL:
        wanted = MenuButtonCommands()
    if wanted != current:
        await api.set_chat_menu_button(menu_button=wanted)


async def _publish_in(api: Bot, timing: Timing, code: str) -> None:
    async def call(method: Callable[..., Awaitable[T]], *values: object) -> T:
        once = partial(method, *values, language_code=code or None)
        return await persist(once, timing, "the command menu and description")

    say = catalogue(code)
    menu = tuple(BotCommand(*command) for command in command_menu(say))
    if await call(api.get_my_commands) != menu:
        await call(api.set_my_commands, menu)
    if (await call(api.get_my_description)).description != say("about"):
        await call(api.set_my_description, say("about"))
    if (await call(api.get_my_short_description)).short_description != say("about-short"):
        await call(api.set_my_short_description, say("about-short"))


async def membership(
    api: Bot, group_id: int, user_id: int, on_moved: Callable[[int], None] | None = None
) -> Membership:
    """`on_moved` is told the group's new id, if it has become a supergroup."""
    try:
        try:
            member = await api.get_chat_member(group_id, user_id, read_timeout=_ASK_SECONDS)
        except BadRequest as error:
            if says(error, "chat not found"):
                return Membership.BOT_IS_OUT
            # A bot that is no admin may be refused for a real member, but can list the admins.
            admins = await api.get_chat_administrators(group_id, read_timeout=_ASK_SECONDS)
            is_admin = any(admin.user.id == user_id for admin in admins)
            return Membership.ADMIN if is_admin else Membership.UNKNOWN
    except ChatMigrated as moved:
        if on_moved:
            on_moved(moved.new_chat_id)
        return await membership(api, moved.new_chat_id, user_id)
    except Forbidden:
        return Membership.BOT_IS_OUT
    except BadRequest:
        return Membership.UNKNOWN
    except TelegramError:
        return Membership.NO_ANSWER
    if member.status in ("creator", "administrator"):
        return Membership.ADMIN
    has_left = isinstance(member, ChatMemberRestricted) and not member.is_member
    outside = has_left or member.status in ("left", "kicked")
    return Membership.OUTSIDER if outside else Membership.MEMBER
