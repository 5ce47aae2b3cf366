"""Slow work that runs beside a chat's moves: at most one of each kind for a chat."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from functools import partial

from bot.chat.tasks import Tasks


class Errands:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._running: dict[tuple[int, str], tuple[Hashable, asyncio.Task[None]]] = {}

    def __len__(self) -> int:
        return len(self._running)

    def is_running(self, chat_id: int, kind: str, subject: Hashable) -> bool:
        running = self._running.get((chat_id, kind))
        return running is not None and running[0] == subject

    def cancel(self, chat_id: int, kind: str) -> None:
        if running := self._running.pop((chat_id, kind), None):
            running[1].cancel()

    def start(
        self, chat_id: int, kind: str, subject: Hashable, work: Callable[[], Awaitable[None]]
    ) -> None:
        """Replaces the chat's errand of that kind, whose answer is no longer wanted."""

        async def run() -> None:
            await work()

        self.cancel(chat_id, kind)
        task = self._tasks.start(run())
        self._running[chat_id, kind] = subject, task
        task.add_done_callback(partial(self._finished, (chat_id, kind)))

    def _finished(self, key: tuple[int, str], task: asyncio.Task[None]) -> None:
        if key in self._running and self._running[key][1] is task:
            del self._running[key]
