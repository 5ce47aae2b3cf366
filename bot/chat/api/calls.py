"""How long to wait for Telegram, and how to try again."""

import asyncio
import logging
import warnings
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

from telegram import Bot
from telegram.error import (
    BadRequest,
    Conflict,
    EndPointNotFound,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
)

T = TypeVar("T")
log = logging.getLogger(__name__)
# We pass over its typed methods on purpose, and take `retry_after` in either of its types.
warnings.filterwarnings("ignore", "Please use 'Bot.|Deprecated since .* `retry_after`")

BAD_TOKEN = "Telegram rejected TELEGRAM_BOT_TOKEN: it is wrong or revoked. Ask @BotFather for it."


class CannotServe(Exception):
    """Trying again would not help. The message is one line for the operator."""


class NotSent(NetworkError):
    """The call certainly had no effect, so repeating it cannot double it."""


@dataclass(frozen=True, slots=True)
class Timing:
    """The bot's waits, in seconds. Intervals have a margin, as Telegram's are only rough."""

    interval: float = 1.05
    burst: int = 3
    group_calls: int = 20
    group_window: float = 61
    poll_gap: float = 0.03
    first_retry: float = 0.25
    last_retry: float = 15
    read: float = 20  # Telegram sits out up to 8 s of flood wait before it answers
    tap_patience: float = 0.7
    greeting_delay: float = 2
    webhook_check: float = 60
    play_pause: float = 3  # after this long without a move on a page, the chat's board catches up
    group_lag: float = 15  # a group's does after this long in any case, since others play from it
    profile_pause: float = 2  # between one language's command menu and the next one's

    def retry_delay(self, failures: int) -> float:
        return min(self.first_retry * 2.0 ** min(failures - 1, 20), self.last_retry)


async def call_unparsed(api: Bot, method: str, fields: dict[str, Any], **timeouts: Any) -> Any:
    """The answer as plain JSON. Parsing an echoed board costs about as much as playing the move."""
    try:
        return await api.do_api_request(method, fields, **timeouts)
    except EndPointNotFound:  # its word for a 401 or a 404, and our methods all exist
        raise InvalidToken from None


def retry_seconds(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else float(wait)


def says(error: TelegramError, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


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
            if not says(error, "failed to resolve host"):
                raise CannotServe(f"Telegram refused {subject}: {error}") from None
            log.warning("Telegram refused %s (%s); trying again in %g s", subject, error, delay)
        except RetryAfter as error:
            delay = retry_seconds(error)
        except Conflict:
            delay = timing.retry_delay(failures + 4)
            log.error("a second instance is using this bot's token; stop one of the two")
        except TelegramError as error:
            log.warning("Telegram is unreachable (%s); trying again in %g s", error, delay)
        await asyncio.sleep(delay)
