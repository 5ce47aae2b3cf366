"""The calls on which updates depend, with their outcome told to the health check."""

from collections.abc import Awaitable, Callable
from time import monotonic
from typing import TypeVar

from telegram.error import Conflict, TelegramError

from bot.chat.api.calls import Timing, persist
from bot.services.monitoring.health import UNREACHABLE, Health

T = TypeVar("T")
RIVAL_SECONDS = 60  # a second instance wins only some of the polls


class WatchedCalls:
    def __init__(self, health: Health, timing: Timing) -> None:
        self._health, self._timing = health, timing
        self._failures, self._rival_until = 0, 0.0

    @property
    def unreachable(self) -> bool:
        return self._failures > 1  # a dropped connection now and then is normal

    async def persist(self, call: Callable[[], Awaitable[T]], subject: str) -> T:
        async def watched() -> T:
            try:
                answer = await call()
            except Conflict:
                self._rival_until = monotonic() + RIVAL_SECONDS
                raise
            except TelegramError:
                self._failures += 1
                raise
            else:
                self._failures = 0
                return answer
            finally:
                self._health.note(UNREACHABLE, self.unreachable)
                self._health.note("second instance", monotonic() < self._rival_until)

        return await persist(watched, self._timing, subject)
