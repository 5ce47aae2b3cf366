"""Keeps a courier for each chat that is owed something. Idle chats hold no memory."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from time import monotonic

from bot.chat.copies import shares_numbering
from bot.chat.courier import Courier, Depot, Note
from bot.chat.lanes import Lanes
from bot.chat.tasks import Tasks
from storage import chats, postings
from storage.errors import StorageError

log = logging.getLogger(__name__)


class Delivery:
    def __init__(self, depot: Depot, lanes: Lanes, tasks: Tasks) -> None:
        self._depot, self._lanes, self._tasks = depot, lanes, tasks
        self._couriers: dict[int, Courier] = {}

    def __len__(self) -> int:
        return len(self._couriers)

    @property
    def busy(self) -> bool:
        return any(courier.busy for courier in self._couriers.values())

    def to(self, chat_id: int) -> Courier:
        if chat_id not in self._couriers:
            self._couriers[chat_id] = Courier(self._depot, chat_id)
            self._tasks.start(self._run(chat_id))
        return self._couriers[chat_id]

    def must_wait(self, chat_id: int) -> bool:
        courier = self._couriers.get(chat_id)
        return courier is not None and courier.pacer.delay(monotonic()) > 0

    async def catch_up(self) -> None:
        """At start-up: boards that were saved but not shown, or shown but not recorded."""
        async with self._depot.database.session() as session:
            owed = await postings.chats_owed_anything(session)
            for chat_id, message_id in await postings.last_sent(session):
                if shares_numbering(chat_id):
                    self._depot.newest_id.saw(message_id)
        if owed:
            with suppress(StorageError):  # it matters only if this run is cut short too
                async with self._depot.database.session() as session:
                    await postings.doubt_owed(session, self._depot.newest_id.value)
        for chat_id, doubted_from in owed:
            self.to(chat_id).doubts.add_restart(doubted_from)
            self.to(chat_id).wake(stale=True)

    def follow(self, old_id: int, new_id: int, notes: Sequence[Note] = ()) -> None:
        """A group became a supergroup. Its last moves under the old id come before the first."""
        self._lanes.submit(old_id, partial(self._move, old_id, new_id, notes))
        self._lanes.submit(new_id, partial(self._lanes.finished, old_id))

    async def _move(self, old_id: int, new_id: int, notes: Sequence[Note]) -> None:
        for failures in count(1):  # Telegram will not say it again, so this cannot be dropped
            try:
                async with self._depot.database.session() as session:
                    await chats.move(session, old_id, new_id)
                break
            except StorageError as error:
                log.warning("chat %d: its new id is not saved yet: %s", old_id, error)
                await asyncio.sleep(self._depot.timing.retry_delay(failures))
        log.info("chat %d is now %d", old_id, new_id)
        self.to(new_id).wake()
        for note in notes:
            self.to(new_id).post(replace(note, replaces=None))

    async def _run(self, chat_id: int) -> None:
        courier = self._couriers[chat_id]
        try:
            new_id = await courier.run()
        finally:
            del self._couriers[chat_id]
        if new_id is not None:
            self.follow(chat_id, new_id, list(courier.notes))
