"""Worker processes, so that no chat waits while the solver thinks or a replay is drawn."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from time import monotonic
from typing import Any, TypeVar

from pebble import CONSTS, ProcessExpired, ProcessPool

from bot.services.answers import Objection, Refusal
from bot.services.workers.background import BackgroundJobs
from bot.services.workers.setup import IDLE, prepare_painter, prepare_worker

T = TypeVar("T")
log = logging.getLogger(__name__)
_WATCH_SECONDS = 0.5
_GRACE_SECONDS = 0.6  # to polish a line that was found at the last moment
_AWAITED = 3  # the niceness of long work that a player waits for: behind moves, but never starved
_LONG_JOBS_A_PROCESS = 10  # a long search leaves memory that only a new process gives back
_PICTURES_AHEAD = 16  # or the painter would idle while a busy bot gets round to the next one
_LOST = (ProcessExpired, BrokenExecutor, MemoryError, TimeoutError)
CONSTS.term_timeout = 0.5  # a worker has nothing to save, and must not hold up the bot's exit


class Worker:
    """One worker process behind a bounded queue. It starts when first needed."""

    def __init__(
        self,
        *,
        max_waiting: int,
        niceness: int,
        long_jobs: bool,
        stays_up: bool = True,
        jobs_ahead: int = 0,
        timeout: float = 60,
        prepare: Callable[[int], None] = prepare_worker,
    ) -> None:
        self._max_waiting = max_waiting
        self._niceness = niceness
        self._long_jobs = long_jobs
        self._stays_up = stays_up
        self._timeout, self._prepare = timeout, prepare
        self._pool: ProcessPool | None = None
        self._turnstile = asyncio.Semaphore(1 + jobs_ahead)
        self._waiting = 0
        self._abandoned: asyncio.Future[Any] | None = None

    @property
    def waiting(self) -> int:
        return self._waiting

    def start(self) -> ProcessPool:
        if self._pool is None:
            context: Any = multiprocessing.get_context("spawn")  # a fork would copy our threads
            self._pool = ProcessPool(
                max_workers=1,
                max_tasks=_LONG_JOBS_A_PROCESS if self._long_jobs else 0,
                initializer=self._prepare,
                initargs=[self._niceness],
                context=context,
            )
            self._pool.schedule(int)  # the process starts with the first job
        return self._pool

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        """Raises Refusal if the queue is full, or the job fails in a fresh worker too."""
        return await self._queue(job, lambda: arguments)

    async def run_by(self, deadline: float, job: Callable[..., T], *arguments: object) -> T | None:
        """The job is also told when to stop, which leaves time for those behind it.

        None if it has not answered soon after the deadline even so.
        """

        def with_share() -> tuple[object, ...]:
            now = monotonic()
            return *arguments, now + (deadline - now) / self._waiting

        with suppress(TimeoutError):
            async with asyncio.timeout(deadline + _GRACE_SECONDS - monotonic()):
                return await self._queue(job, with_share)
        return None

    async def _queue(self, job: Callable[..., T], arguments: Callable[[], tuple[object, ...]]) -> T:
        if self._waiting >= self._max_waiting:
            raise Refusal(Objection.BUSY)
        self._waiting += 1
        try:
            async with self._turnstile:
                for _ in range(2):
                    with suppress(*_LOST):
                        return await self._run_now(job, arguments())
                raise Refusal(Objection.BUSY)
        finally:
            self._waiting -= 1
            if not self._waiting and not self._stays_up:
                await self._stop_pool()

    async def _run_now(self, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
        # A short job that nobody wants any more runs to its end, and must not pile up with others.
        if self._pool and self._abandoned:
            await _ended(self._abandoned, self._pool, self._timeout)
        if self._pool and not self._pool.active:
            await self._stop_pool()
        pool = self.start()
        try:
            return await self._run_in(pool, job, arguments)
        except _LOST as error:
            if pool is self._pool:  # the other jobs that were lost with it leave the new one alone
                name = getattr(job, "func", job).__name__
                log.warning("replacing a worker that was lost in %s: %r", name, error)
                await self._stop_pool()
            raise

    async def _run_in(
        self, pool: ProcessPool, job: Callable[..., T], arguments: tuple[object, ...]
    ) -> T:
        try:
            future = asyncio.wrap_future(pool.schedule(job, arguments, timeout=self._timeout))
        except RuntimeError as error:  # it broke this very moment
            raise BrokenExecutor from error
        future.add_done_callback(lambda done: done.cancelled() or done.exception())
        try:
            await _ended(future, pool, self._timeout)
        except asyncio.CancelledError:
            if self._long_jobs:  # cancelling kills the worker, which only pays for a long job
                future.cancel()
            elif pool is self._pool:
                self._abandoned = future
            raise
        if future.cancelled() or not future.done():
            raise BrokenExecutor
        return future.result()

    async def _stop_pool(self) -> None:
        pool, self._pool, self._abandoned = self._pool, None, None
        if pool:
            pool.stop()  # type: ignore[no-untyped-call]
            await asyncio.to_thread(pool.join)

    async def close(self) -> None:
        await self._stop_pool()


async def _ended(job: asyncio.Future[Any], pool: ProcessPool, seconds: float) -> None:
    """A job on its way in is never answered, nor timed out, if the pool breaks or hangs."""
    deadline = monotonic() + seconds
    while not job.done() and pool.active and monotonic() < deadline:
        await asyncio.wait([job], timeout=_WATCH_SECONDS)


class Workers:
    """One for each length of job, so that a short job never queues behind a long one."""

    def __init__(self) -> None:
        self.quick = Worker(max_waiting=200, niceness=0, long_jobs=False)
        self.deep = Worker(max_waiting=30, niceness=_AWAITED, long_jobs=True)
        self.replays = Worker(max_waiting=10, niceness=_AWAITED, long_jobs=True, stays_up=False)
        self.reading = Worker(max_waiting=50, niceness=_AWAITED, long_jobs=False, stays_up=False)
        # A search for a deal bounds its own CPU time, which a busy machine stretches many times.
        self.dealing = Worker(max_waiting=200, niceness=_AWAITED, long_jobs=True, timeout=600)
        self.shelving = Worker(max_waiting=1, niceness=IDLE, long_jobs=True, timeout=600)
        self.packing = Worker(max_waiting=1, niceness=IDLE, long_jobs=False, timeout=600)
        self.painter = Worker(
            max_waiting=10_000,
            niceness=0,
            long_jobs=False,
            jobs_ahead=_PICTURES_AHEAD,
            timeout=20,
            prepare=prepare_painter,
        )
        self.shelves_to_fill: dict[tuple[str, str], None] = {}  # a queue of variant ids and kinds
        self.shelf_used = asyncio.Event()
        self.background = BackgroundJobs()

    async def draw(self, picture: Callable[[], bytes]) -> bytes:
        try:
            return await self.painter.run(picture)
        except Refusal:  # a board is owed even while no worker can be had
            return await asyncio.to_thread(picture)

    async def aclose(self) -> None:
        self.background.close()
        workers = [each for each in vars(self).values() if isinstance(each, Worker)]
        await asyncio.gather(*(worker.close() for worker in workers))
