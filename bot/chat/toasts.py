"""Answers every tap once, and soon, however long its action takes."""

import asyncio
import logging

from telegram import Bot
from telegram.error import TelegramError

from bot.chat.tasks import Tasks

log = logging.getLogger(__name__)
MAX_LENGTH = 200


class Toasts:
    def __init__(self, api: Bot, patience: float) -> None:
        self._api, self._patience = api, patience
        self._unanswered: dict[str, asyncio.TimerHandle] = {}
        self.calls = Tasks()

    def expect(self, tap_id: str) -> None:
        loop = asyncio.get_running_loop()
        self._unanswered[tap_id] = loop.call_later(self._patience, self.answer, tap_id)

    def answer(self, tap_id: str, text: str = "") -> bool:
        """False if the tap has had its answer already."""
        timer = self._unanswered.pop(tap_id, None)
        if timer is None:
            return False
        timer.cancel()
        self.calls.start(self._send(tap_id, text[:MAX_LENGTH]))
        return True

    async def _send(self, tap_id: str, text: str) -> None:
        try:
            await self._api.answer_callback_query(tap_id, text or None)
        except TelegramError as error:
            log.debug("a tap could not be answered: %s", error)  # it expired; play goes on

    async def close(self) -> None:
        for timer in self._unanswered.values():
            timer.cancel()
        self._unanswered.clear()
        await self.calls.cancel()
