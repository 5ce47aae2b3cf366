"""A queue for each busy chat: its work runs in order, and holds up no other chat."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable

from bot.chat.tasks import Tasks

log = logging.getLogger(__name__)
Job = Callable[[], Awaitable[None]]


class Lanes:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._queues: dict[int, deque[Job]] = {}

    def __len__(self) -> int:
        return len(self._queues)

    def waiting(self, chat_id: int) -> int:
        return len(self._queues.get(chat_id, ()))

    def submit(self, chat_id: int, job: Job) -> None:
        if chat_id not in self._queues:
            self._queues[chat_id] = deque()
            self._tasks.start(self._work_through(chat_id))
        self._queues[chat_id].append(job)

    async def finished(self, chat_id: int) -> None:
        """Waits for all that the chat has queued so far."""
        reached = asyncio.Event()

        async def mark() -> None:
            reached.set()

        self.submit(chat_id, mark)
        await reached.wait()

    async def _work_through(self, chat_id: int) -> None:
        queue = self._queues[chat_id]
        try:
            while queue:
                try:
                    await queue.popleft()()
                except Exception:
                    log.exception("chat %d: a job failed", chat_id)
        finally:
            del self._queues[chat_id]
