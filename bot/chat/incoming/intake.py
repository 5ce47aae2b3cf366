"""Takes updates in. When `accept` returns, they are stored and may be confirmed to Telegram."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import compress
from typing import Any

from cachetools import LRUCache
from telegram import Bot, Update

from bot.chat.api.calls import Timing
from bot.chat.incoming.dispatcher import Dispatcher
from bot.chat.incoming.events import SPOKEN, Event, EventKind, event_of, tap_event
from bot.chat.incoming.gate import Gate
from bot.chat.incoming.inline import answer_inline_query
from bot.chat.tasks import ChatQueues, Tasks
from bot.services.service import Service
from bot.wording.links import Identity
from storage.chats import inbox
from storage.errors import StorageError

log = logging.getLogger(__name__)
MAX_WAITING_PER_CHAT = 1000
_TIDY_SECONDS = 60
_REMEMBERED_MESSAGES = 5000
_FIRST_SUPERGROUP_ID = -(10**12)


@dataclass(frozen=True, slots=True)
class Intake:
    api: Bot
    me: Identity
    service: Service
    timing: Timing
    gate: Gate
    queues: ChatQueues
    dispatcher: Dispatcher
    tasks: Tasks
    _text_hashes: LRUCache[tuple[int, int], int] = field(
        default_factory=lambda: LRUCache(_REMEMBERED_MESSAGES)
    )

    async def resume(self) -> None:
        """At start-up: what was stored, but not handled."""
        await self._tidy()
        self.tasks.start(self._keep_tidy())
        database = self.service.database
        async with database.session() as session:
            for event in map(Event.from_json, await inbox.unhandled(session)):
                if event.update_id not in database.voids or event.kind == EventKind.MIGRATED:
                    self.dispatcher.submit(event)

    async def accept(self, updates: Sequence[dict[str, Any]]) -> None:
        read, events = filter(self._unblocked, filter(None, map(self._read, updates))), []
        for event, known in [(event, await self.gate.knows(event)) for event in read]:
            if event.kind == EventKind.ADDED and event.chat_id < _FIRST_SUPERGROUP_ID:
                self.dispatcher.waiting.start(self._hold(event))
            elif (
                self.queues.waiting(event.chat_id) >= MAX_WAITING_PER_CHAT and event.kind in SPOKEN
            ):
                self.dispatcher.turn_away(event, "flooded")
            elif known:
                events.append(event)
            else:
                self.queues.submit(event.chat_id, partial(self._check_first, event))
        for event in await self._store(events):
            self.dispatcher.submit(event)

    def _unblocked(self, event: Event) -> bool:
        """The others are dropped unstored, and only a tap is answered."""
        if event.kind == EventKind.MIGRATED:
            self.service.office.blocks.follow(event.former_chat_id, event.chat_id)
        if not self.gate.blocks(event):
            return True
        self.dispatcher.answer_blocked(event)
        return False

    def _read(self, fields: dict[str, Any]) -> Event | None:
        try:
            if tap := fields.get("callback_query"):
                return tap_event(fields["update_id"], tap, self.service.clock())
            update = Update.de_json(fields, self.api)
            if query := update.inline_query:  # it changes nothing, so it need not be stored
                self.tasks.start(answer_inline_query(self.api, self.me, self.service, query))
            event = event_of(update, self.api.bot, self.service.office.owners)
        except Exception:
            # Left unconfirmed, it would come again and again, and stop every chat.
            log.exception("update %s could not be read, and is skipped", fields["update_id"])
            return None
        return self._unless_a_reaction(event, update) if event else None

    def _unless_a_reaction(self, event: Event, update: Update) -> Event | None:
        """A reaction can arrive as an edit, so an edit counts only if its text has changed."""
        if message := update.message or update.edited_message:
            key, text = (event.chat_id, message.id), hash(message.text)
            unchanged = self._text_hashes.get(key, text) == text
            self._text_hashes[key] = text
            if event.kind == EventKind.EDITED:
                return None if unchanged else replace(event, text="")
        return event

    async def _hold(self, arrival: Event) -> None:
        """An upgrade to a supergroup also looks like being added, until its own news comes."""
        await asyncio.sleep(self.timing.greeting_delay)
        self.queues.submit(arrival.chat_id, partial(self._check_first, arrival))

    async def _check_first(self, event: Event) -> None:
        """In the chat's own queue. Nothing of a stranger's is stored."""
        self.dispatcher.expect(event)
        if not await self.gate.admits(event.chat_id):
            self.dispatcher.shut_out(event)
        elif await self._store([event]):
            await self.dispatcher.handle(event)

    async def _store(self, events: Sequence[Event]) -> list[Event]:
        """Returns those that are new."""
        if not events:
            return []
        database, now = self.service.database, self.service.clock()
        try:
            await inbox.absorb_voids(database, now)
            stored = [(event.update_id, event.to_json()) for event in events]
            return list(compress(events, await inbox.add(database, stored, now)))
        except StorageError as error:
            await self._refuse(events, error)
            return []

    async def _refuse(self, events: Sequence[Event], error: StorageError) -> None:
        """They are confirmed all the same, since their senders are told to try again."""
        voids = self.service.database.voids
        events = [event for event in events if event.update_id not in voids]
        with suppress(StorageError):  # a repeat of one that was saved needs no apology
            async with self.service.database.session() as session:
                events = [each for each in events if not await inbox.has(session, each.update_id)]
        if events:
            log.error("updates were not saved (%d): %s", len(events), error)
            voids.add(event.update_id for event in events)
        for event in events:
            if event.kind == EventKind.MIGRATED:
                self.dispatcher.submit(event)
            elif event.kind in SPOKEN:
                self.dispatcher.turn_away(event, "not-saved", urgent=True)

    async def _tidy(self) -> None:
        database, now = self.service.database, self.service.clock()
        try:
            await inbox.absorb_voids(database, now)
            async with database.session() as session:
                await inbox.prune(session, now)
        except StorageError as error:
            log.warning("the inbox could not be pruned: %s", error)
        await self.service.scrub()

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            await self._tidy()
