"""Takes updates in. When `accept` returns, they are stored and may be confirmed to Telegram."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from typing import Any

from telegram import Bot, Update

from bot.chat.incoming.dispatcher import Dispatcher
from bot.chat.incoming.events import SPOKEN, Event, Kind, event_of, tap_event
from bot.chat.incoming.gate import Gate
from bot.chat.incoming.inline import answer_inline_query
from bot.chat.tasks import ChatQueues, Tasks
from bot.screens.screen import Identity
from bot.services.service import Service
from language import catalogue
from storage import inbox
from storage.errors import StorageError

log = logging.getLogger(__name__)
MAX_WAITING_PER_CHAT = 1000
_TIDY_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Intake:
    api: Bot
    me: Identity
    service: Service
    gate: Gate
    queues: ChatQueues
    dispatcher: Dispatcher
    tasks: Tasks

    async def resume(self) -> None:
        """At start-up: what was stored, but not handled."""
        await self._tidy()
        self.tasks.start(self._keep_tidy())
        async with self.service.database.session() as session:
            for event in map(Event.from_json, await inbox.unhandled(session)):
                if (
                    event.update_id not in self.service.database.voids
                    or event.kind == Kind.MIGRATED
                ):
                    self.dispatcher.submit(event)

    async def accept(self, updates: Sequence[dict[str, Any]]) -> None:
        events = await self._admitted([event for each in updates if (event := self._read(each))])
        if not events:
            return
        try:
            await inbox.absorb_voids(self.service.database, self.service.clock())
            stored = [(event.update_id, event.to_json()) for event in events]
            are_new = await inbox.add(self.service.database, stored, self.service.clock())
        except StorageError as error:
            await self._refuse(events, error)
            return
        for event in compress(events, are_new):
            self.dispatcher.submit(event)

    def _read(self, fields: dict[str, Any]) -> Event | None:
        try:
            if tap := fields.get("callback_query"):
                return tap_event(fields["update_id"], tap)
            update = Update.de_json(fields, self.api)
            if query := update.inline_query:  # it changes nothing, so it need not be stored
                self.tasks.start(answer_inline_query(self.api, self.me, self.service, query))
            return event_of(update, self.api.bot)
        except Exception:
            # Left unconfirmed, it would come again and again, and stop every chat.
            log.exception("update %s could not be read, and is skipped", fields["update_id"])
            return None

    async def _admitted(self, events: Sequence[Event]) -> list[Event]:
        admitted = []
        strangers = await self.gate.strangers(events)
        for event in events:
            flooded = self.queues.waiting(event.chat_id) >= MAX_WAITING_PER_CHAT
            if event.chat_id in strangers:
                if event.kind in SPOKEN:
                    self.dispatcher.turn_away(
                        event, catalogue()("not-allowed", id=str(event.chat_id))
                    )
            elif flooded and event.kind in SPOKEN:
                self.dispatcher.turn_away(event, catalogue()("flooded"))
            else:
                admitted.append(event)
        return admitted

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
            if event.kind == Kind.MIGRATED:
                self.dispatcher.submit(event)
            elif event.kind in SPOKEN:
                self.dispatcher.turn_away(event, catalogue()("not-saved"), urgent=True)

    async def _tidy(self) -> None:
        database, now = self.service.database, self.service.clock()
        try:
            await inbox.absorb_voids(database, now)
            async with database.session() as session:
                await inbox.prune(session, now)
        except StorageError as error:
            log.warning("the inbox could not be pruned: %s", error)

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            await self._tidy()
