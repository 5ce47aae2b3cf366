"""Takes updates in. When `accept` returns, they are stored and may be confirmed to Telegram."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from typing import Any

from telegram import Bot, Update

from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event, Kind, event_of, tap_event
from bot.chat.gate import Gate
from bot.chat.inline import answer_inline_query
from bot.chat.lanes import Lanes
from bot.chat.tasks import Tasks
from bot.screens.refusals import FLOODED, NOT_SAVED, not_allowed
from bot.screens.screen import Identity
from bot.services.turn import Clock
from storage import inbox
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)
MAX_WAITING_PER_CHAT = 1000
_SPOKEN = (Kind.COMMAND, Kind.UNKNOWN_COMMAND, Kind.TAP, Kind.NOT_TEXT, Kind.ADDED)


@dataclass(frozen=True, slots=True)
class Intake:
    api: Bot
    me: Identity
    database: Database
    gate: Gate
    lanes: Lanes
    dispatcher: Dispatcher
    tasks: Tasks
    clock: Clock

    async def resume(self) -> None:
        """At start-up: what was stored, but not handled."""
        async with self.database.session() as session:
            for event in map(Event.from_json, await inbox.unhandled(session)):
                if event.update_id not in self.database.voids or event.kind == Kind.MIGRATED:
                    self.dispatcher.submit(event)

    async def accept(self, updates: Sequence[dict[str, Any]]) -> None:
        events = await self._admitted([event for each in updates if (event := self._read(each))])
        if not events:
            return
        try:
            await inbox.absorb_voids(self.database, self.clock())
            stored = [(event.update_id, event.to_json()) for event in events]
            are_new = await inbox.add(self.database, stored, self.clock())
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
                self.tasks.start(answer_inline_query(self.api, self.me, self.database, query))
            return event_of(update, self.api.bot)
        except Exception:
            # Left unconfirmed, it would come again and again, and stop every chat.
            log.exception("update %s could not be read, and is skipped", fields["update_id"])
            return None

    async def _admitted(self, events: Sequence[Event]) -> list[Event]:
        admitted = []
        strangers = await self.gate.strangers(events)
        for event in events:
            flooded = self.lanes.waiting(event.chat_id) >= MAX_WAITING_PER_CHAT
            if event.chat_id in strangers:
                if event.kind in _SPOKEN:
                    self.dispatcher.turn_away(event, not_allowed(event.chat_id))
            elif flooded and event.kind in _SPOKEN:
                self.dispatcher.turn_away(event, FLOODED)
            else:
                admitted.append(event)
        return admitted

    async def _refuse(self, events: Sequence[Event], error: StorageError) -> None:
        """They are confirmed all the same, since their senders are told to try again."""
        voids = self.database.voids
        events = [event for event in events if event.update_id not in voids]
        with suppress(StorageError):  # a repeat of one that was saved needs no apology
            async with self.database.session() as session:
                events = [each for each in events if not await inbox.has(session, each.update_id)]
        if events:
            log.error("updates were not saved (%d): %s", len(events), error)
            voids.add(event.update_id for event in events)
        for event in events:
            if event.kind == Kind.MIGRATED:
                self.dispatcher.submit(event)
            elif event.kind in _SPOKEN:
                self.dispatcher.turn_away(event, NOT_SAVED)
