"""Keeps a courier for each chat that is owed something. Idle chats hold no memory."""

import logging
from dataclasses import replace
from time import monotonic

from bot.chat.courier import Courier, Depot
from bot.chat.tasks import Tasks
from storage import chats, postings

log = logging.getLogger(__name__)


class Delivery:
    def __init__(self, depot: Depot, tasks: Tasks) -> None:
        self._depot, self._tasks = depot, tasks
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
            for chat_id in await postings.chats_owed_anything(session):
                self.to(chat_id).wake(stale=True, unsure=True)

    async def _run(self, chat_id: int) -> None:
        courier = self._couriers[chat_id]
        try:
            new_id = await courier.run()
            if new_id is not None:
                log.info("chat %d is now %d", chat_id, new_id)
                async with self._depot.database.session() as session:
                    await chats.move(session, chat_id, new_id)
                self.to(new_id).wake()
                for note in courier.notes:
                    self.to(new_id).post(replace(note, replaces=None))
        finally:
            del self._couriers[chat_id]
