"""The one lane for messages that nobody has just asked for. `schedule/jobs.py` says how to add one.

Jobs are read a few at a time, and each is worded only when its turn has come.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from bot.chat.api.calls import Timing
from bot.chat.outgoing.delivery import Delivery
from bot.chat.outgoing.messenger import Messenger
from bot.chat.outgoing.pacing import BroadcastPacer
from bot.chat.outgoing.sender import Reply, Unasked
from bot.chat.screens.scheduled import JobScreens
from bot.chat.tasks import Tasks
from bot.services.answers import Refusal
from bot.services.monitoring.health import UNREACHABLE
from bot.services.schedule import jobs
from bot.services.schedule.jobs import JobType
from bot.services.service import Service
from bot.services.turn import NOBODY, TableId
from language import catalogue
from storage.chats import schedule
from storage.chats.schedule import Job
from storage.errors import StorageError

log = logging.getLogger(__name__)
_BATCH = 50
_POLL_SECONDS = 1
_AFTER_FAILURE_SECONDS = 600
_LAST_TRY_SECONDS = 1
_IN_FLIGHT = 8  # struck off but not yet sent: the most that a crash can lose
_SLOT_SECONDS = 30  # a chat that is slower than this no longer holds up the lane


class Broadcast:
    def __init__(
        self,
        service: Service,
        messenger: Messenger,
        delivery: Delivery,
        timing: Timing,
        admits: Callable[[int], Awaitable[bool]],
        tasks: Tasks,
        screens: JobScreens,
    ) -> None:
        self._kinds = {kind.name: (kind, screen) for kind, screen in screens.items()}
        self._service, self._messenger, self._delivery = service, messenger, delivery
        self._admits, self._tasks = admits, tasks
        self._pacer = BroadcastPacer(timing)
        self._slots = asyncio.Semaphore(_IN_FLIGHT)
        self._woken = asyncio.Event()
        self._working = self._stopped = False
        self._unsettled, self._restored_at = 0, 0.0

    @property
    def busy(self) -> bool:
        return self._working or bool(self._unsettled) or self._woken.is_set()

    def wake(self) -> None:
        """Looks for due jobs now, not within the second."""
        if not self._stopped:
            self._woken.set()

    def stop(self) -> None:
        """Takes up no more jobs. Those in hand are still sent."""
        self._stopped = True
        self._woken.clear()

    async def put_back_unsent(self) -> None:
        """At a stop, so that the next start sends them. One that is being tried just now may
        yet come back."""
        unsent, deadline = self._delivery.take_unasked(), monotonic() + _LAST_TRY_SECONDS
        while len(unsent) < self._unsettled and monotonic() < deadline:
            await asyncio.sleep(0.005)
            unsent += self._delivery.take_unasked()
        with suppress(StorageError):
            async with self._service.database.session() as session:
                for unasked in unsent:
                    await jobs.put_back(session, unasked.job)

    async def run(self) -> None:
        while not self._stopped:
            self._woken.clear()
            self._working = True
            try:
                while await self._do_batch():
                    pass
            except StorageError as error:
                log.debug("the schedule waits for the database: %s", error)
            self._working = False
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), _POLL_SECONDS)

    async def _do_batch(self) -> bool:
        """Whether it did anything."""
        async with self._service.database.session() as session:
            self._restored_at = await schedule.restored_at(session, self._service.clock())
            batch = await schedule.due(session, self._service.clock(), _BATCH)
        progressed = False
        for chat_id, job in batch:
            async with self._slots:
                while wait := self._pacer.delay(monotonic()):  # noqa: ASYNC110
                    await asyncio.sleep(wait)
            # While Telegram is out of reach, jobs are safer in the database than in memory.
            if self._stopped or UNREACHABLE in self._service.office.health.faults:
                return False
            if not self._service.is_in_a_turn(chat_id):
                await self._do(chat_id, job)
                progressed = True
        return progressed

    async def _do(self, chat_id: int, job: Job) -> None:
        table = TableId(chat_id, job.topic)
        try:
            kind, word = self._kinds[job.kind]
            admitted = await self._admits(chat_id)
            async with self._service.turn(table, NOBODY, create=False) as turn:
                turn.chat.reachable &= admitted
                facts = await jobs.do(turn, kind, job, self._restored_at)
                say = catalogue(turn.chat.language)
                screen = word(say, facts, self._messenger.me) if word and facts else None
        except StorageError:
            raise
        except Exception as error:
            if not isinstance(error, Refusal):  # as when its chat has just been forgotten
                log.exception("chat %d: a job of the kind %s failed", chat_id, job.kind)
            await self._put_off(job)
            return
        if screen:
            unasked = Unasked(job, self._pacer, job.due + kind.patience)
            topic = job.topic if screen.topic is None else screen.topic
            reply = Reply(screen, topic, turn.moment.takes_photos(turn.chat), unasked=unasked)
            await self._slots.acquire()
            self._unsettled += 1
            self._pacer.spend(monotonic(), self._messenger.calls)
            self._delivery.to(turn.chat.telegram_id).post(reply)
            self._tasks.start(self._see_off(kind, job, unasked))

    async def _put_off(self, job: Job) -> None:
        """Or it would fail again at once, and hold up all the others."""
        async with self._service.database.session() as session:
            await schedule.wake_later(session, job, self._service.clock() + _AFTER_FAILURE_SECONDS)

    async def _see_off(self, kind: JobType[Any], job: Job, unasked: Unasked) -> None:
        try:
            await asyncio.wait([unasked.sent], timeout=_SLOT_SECONDS)
            if kind.sent:
                async with self._service.database.session() as session:
                    await kind.sent(session, job, unasked.sent.done() and unasked.sent.result())
        finally:
            self._unsettled -= 1
            self._slots.release()
