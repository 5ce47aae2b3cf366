"""Keeps a sender for each chat that is owed something. Idle chats hold no memory."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from math import inf
from time import monotonic

from bot.chat.api.calls import Timing
from bot.chat.outgoing.messenger import Messenger
from bot.chat.outgoing.sender import Reply, Sender, Unasked
from bot.chat.tasks import ChatQueues, Tasks
from bot.services.service import Service
from storage.chats import chats, postings
from storage.errors import StorageError

log = logging.getLogger(__name__)


class Delivery:
    def __init__(
        self,
        service: Service,
        messenger: Messenger,
        timing: Timing,
        queues: ChatQueues,
        tasks: Tasks,
    ) -> None:
        self._new_sender = partial(Sender, service, messenger, timing)
        self._database, self._timing = service.database, timing
        self._queues, self._tasks = queues, tasks
        self._senders: dict[int, Sender] = {}
        self._lagging: dict[int, float] = {}  # when each was last played in from a page

    def __len__(self) -> int:
        return len(self._senders)

    @property
    def busy(self) -> bool:
        return any(sender.busy for sender in self._senders.values())

    def to(self, chat_id: int) -> Sender:
        if chat_id not in self._senders:
            self._senders[chat_id] = self._new_sender(chat_id)
            self._tasks.start(self._run(chat_id))
        if self._lagging.pop(chat_id, None):  # the chat is in use again
            self._senders[chat_id].wake()
        return self._senders[chat_id]

    def wake(self, chat_id: int, can_wait: bool = False) -> None:
        if not can_wait:
            self.to(chat_id).wake()
            return
        if chat_id not in self._lagging:
            self._tasks.start(self._wake_at_a_pause(chat_id))
        self._lagging[chat_id] = monotonic()

    async def _wake_at_a_pause(self, chat_id: int) -> None:
        latest = monotonic() + (self._timing.group_lag if chat_id < 0 else inf)
        while played := self._lagging.get(chat_id):
            wait = min(played + self._timing.play_pause, latest) - monotonic()
            if wait > 0:
                await asyncio.sleep(wait)
            else:
                self.wake(chat_id)

    def take_unasked(self) -> list[Unasked]:
        """Those that wait in a queue, and so have certainly not arrived."""
        taken = []
        for sender in self._senders.values():
            for reply in list(sender.replies):
                if reply.unasked:
                    sender.replies.remove(reply)
                    taken.append(reply.unasked)
        return taken

    async def catch_up(self) -> None:
        """At start-up: boards that were saved but not shown, or shown but not recorded."""
        async with self._database.session() as session:
            for chat_id in await postings.chats_owed_anything(session):
                self.to(chat_id).wake(stale=True)

    def follow(self, old_id: int, new_id: int, replies: Sequence[Reply] = ()) -> None:
        """A group became a supergroup. Its last moves under the old id come before the first."""
        self._queues.submit(old_id, partial(self._move, old_id, new_id, replies))
        self._queues.submit(new_id, partial(self._queues.finished, old_id))

    async def _move(self, old_id: int, new_id: int, replies: Sequence[Reply]) -> None:
        for failures in count(1):  # Telegram will not say it again, so this cannot be dropped
            try:
                async with self._database.session() as session:
                    await chats.move(session, old_id, new_id)
                break
            except StorageError as error:
                log.warning("chat %d: its new id is not saved yet: %s", old_id, error)
                await asyncio.sleep(self._timing.retry_delay(failures))
        log.info("chat %d is now %d", old_id, new_id)
        self.wake(new_id)
        for reply in replies:
            self.to(new_id).post(replace(reply, replaces=None, answers=None))

    async def _run(self, chat_id: int) -> None:
        sender = self._senders[chat_id]
        try:
            new_id = await sender.run()
        finally:
            del self._senders[chat_id]
        if new_id is not None:
            self.follow(chat_id, new_id, list(sender.replies))
