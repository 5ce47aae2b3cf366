"""The calls that keep us connected: sign-in, the bot's profile and long polling."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any, TypeVar

from telegram import Bot, BotCommand
from telegram.error import BadRequest, Conflict, InvalidToken, RetryAfter, TelegramError

from bot.chat.events import UPDATE_TYPES
from bot.chat.intake import Intake
from bot.chat.pacing import Timing, retry_seconds
from bot.screens.guide import COMMANDS, DESCRIPTION, SHORT_DESCRIPTION
from bot.screens.screen import Identity

T = TypeVar("T")
log = logging.getLogger(__name__)
POLL_SECONDS = 30


class CannotServe(Exception):
    """Trying again would not help. The message is one line for the operator."""


BAD_TOKEN = "Telegram rejected TELEGRAM_BOT_TOKEN: it is wrong or revoked. Ask @BotFather for it."


async def persist(call: Callable[[], Awaitable[T]], timing: Timing, subject: str) -> T:
    """Repeats a call until it is answered. Raises CannotServe."""
    failures = 0
    while True:
        failures += 1
        delay = timing.retry_delay(failures)
        try:
            return await call()
        except InvalidToken:
            raise CannotServe(BAD_TOKEN) from None
        except BadRequest as error:
            raise CannotServe(f"Telegram refused {subject}: {error}") from None
        except RetryAfter as error:
            delay = retry_seconds(error)
        except Conflict:
            delay = timing.retry_delay(failures + 4)
            log.error("a second instance is using this bot's token; stop one of the two")
        except TelegramError as error:
            log.warning("Telegram is unreachable (%s); trying again in %g s", error, delay)
        await asyncio.sleep(delay)


async def sign_in(api: Bot, timing: Timing) -> Identity:
    await persist(api.initialize, timing, "the sign-in")
    return Identity(api.username, bool(api.bot.supports_inline_queries))


async def publish_profile(api: Bot, timing: Timing) -> None:
    menu = [
        BotCommand(op, command.purpose.capitalize())
        for op, command in COMMANDS.items()
        if command.in_menu
    ]
    try:
        await persist(lambda: api.set_my_commands(menu), timing, "the command menu")
        await persist(lambda: api.set_my_description(DESCRIPTION), timing, "the description")
        await persist(lambda: api.set_my_short_description(SHORT_DESCRIPTION), timing, "the bio")
    except CannotServe as error:
        if str(error) != BAD_TOKEN:  # which ends the bot, and is said then
            log.warning("%s", error)


async def poll(api: Bot, intake: Intake, timing: Timing) -> None:
    """The library's Updater confirms updates before they are stored, so we poll ourselves."""
    await persist(api.delete_webhook, timing, "long polling")
    offset = None

    async def fetch() -> Any:
        # Unparsed, since `get_updates` fails a whole batch for one update that it cannot read.
        wanted = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": UPDATE_TYPES}
        return await api._post("getUpdates", wanted, read_timeout=POLL_SECONDS + timing.read)

    while True:
        started = monotonic()
        updates = await persist(fetch, timing, "long polling")
        await intake.accept(updates)
        # Ids may restart lower after an idle week, so an offset is not kept once it is confirmed.
        offset = updates[-1]["update_id"] + 1 if updates else None
        # Under load, fewer and fuller batches cost less. A quiet bot never waits here.
        await asyncio.sleep(started + timing.poll_gap - monotonic())
