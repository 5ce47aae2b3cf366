"""Running things side by side, and each chat's in order."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Tasks:
    """Kept alive, logged if they fail, and ended together."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("a background task failed", exc_info=error)

    async def cancel(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)


class ChatQueues:
    """A queue for each busy chat: its work runs in order, and holds up no other chat."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._queues: dict[int, deque[Callable[[], Awaitable[None]]]] = {}

    def __len__(self) -> int:
        return len(self._queues)

    def waiting(self, chat_id: int) -> int:
        return len(self._queues.get(chat_id, ()))

    def submit(self, chat_id: int, job: Callable[[], Awaitable[None]]) -> None:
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
        while queue:
            try:
                await queue.popleft()()
            except Exception:
                log.exception("chat %d: a job failed", chat_id)
        del self._queues[chat_id]
