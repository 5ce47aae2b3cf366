"""Answers every tap once, and soon, however long its action takes."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from telegram import Bot
from telegram.error import BadRequest, NetworkError, TelegramError

from bot.chat.api.calls import Timing, call_unparsed
from bot.chat.tasks import Tasks

log = logging.getLogger(__name__)
MAX_LENGTH = 200
_TRIES = 3


class Toasts:
    def __init__(self, api: Bot, timing: Timing) -> None:
        self._api, self._timing = api, timing
        self._unanswered: dict[str, asyncio.TimerHandle] = {}
        self.calls = Tasks()

    def expect(self, tap_id: str) -> None:
        if tap_id and tap_id not in self._unanswered:
            loop, patience = asyncio.get_running_loop(), self._timing.tap_patience
            self._unanswered[tap_id] = loop.call_later(patience, self.answer, tap_id)

    def answer(
        self, tap_id: str, text: str = "", if_lost: Callable[[], None] | None = None
    ) -> bool:
        """False if the tap has had its answer already."""
        timer = self._unanswered.pop(tap_id, None)
        if timer is None:
            return False
        timer.cancel()
        self.calls.start(self._send(tap_id, text[:MAX_LENGTH], if_lost))
        return True

    async def _send(self, tap_id: str, text: str, if_lost: Callable[[], None] | None) -> None:
        for failures in range(_TRIES):
            if failures:
                await asyncio.sleep(self._timing.retry_delay(failures))
            try:
                answer = {"callback_query_id": tap_id, "text": text or None}
                await call_unparsed(self._api, "answerCallbackQuery", answer)
                return
            except TelegramError as error:
                log.debug("a tap could not be answered: %s", error)
                if isinstance(error, BadRequest) or not isinstance(error, NetworkError):
                    break  # most likely it has expired; play goes on
        if if_lost:
            if_lost()

    async def show_typing(self, chat_id: int, topic: int) -> None:
        """A sign of life, for an answer that keeps someone waiting."""
        await asyncio.sleep(self._timing.tap_patience)
        with suppress(TelegramError):
            await self._api.send_chat_action(chat_id, "typing", topic or None)

    async def close(self) -> None:
        for timer in self._unanswered.values():
            timer.cancel()
        self._unanswered.clear()
        await self.calls.cancel()
