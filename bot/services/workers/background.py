"""The slow jobs under way: at most one of each kind for an owner."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar

from bot.services.answers import JobKind, Objection, Refusal

T = TypeVar("T")


class BackgroundJobs:
    def __init__(self) -> None:
        self._running: dict[tuple[Hashable, JobKind], tuple[Hashable, asyncio.Task[Any]]] = {}

    def __len__(self) -> int:
        return len(self._running)

    def start(
        self,
        owner: Hashable,
        kind: JobKind,
        subject: Hashable,
        work: Callable[[], Coroutine[Any, Any, T]],
    ) -> asyncio.Task[T]:
        """Replaces the owner's job of that kind, unless it is about the same subject."""
        key = owner, kind
        if key in self._running and self._running[key][0] == subject:
            raise Refusal(Objection.STILL_WORKING)
        self.cancel(owner, kind)
        task = asyncio.create_task(work())
        self._running[key] = subject, task

        def finished(_: object) -> None:
            if self._running.get(key) == (subject, task):
                del self._running[key]

        task.add_done_callback(finished)
        return task

    def join(
        self, owner: Hashable, kind: JobKind, work: Callable[[], Coroutine[Any, Any, T]]
    ) -> asyncio.Task[T]:
        """The owner's job of that kind, which is started unless it is under way."""
        running = self._running.get((owner, kind))
        if running and not running[1].done():
            return running[1]
        task = self.start(owner, kind, object(), work)
        task.add_done_callback(
            lambda done: done.cancelled() or done.exception()
        )  # all may have left
        return task

    def cancel(self, owner: Hashable, kind: JobKind) -> None:
        if running := self._running.pop((owner, kind), None):
            running[1].cancel()

    def close(self) -> None:
        for key in list(self._running):
            self.cancel(*key)
