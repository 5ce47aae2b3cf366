"""Takes updates in. When `accept` returns, they are stored and may be confirmed to Telegram."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass

from telegram import Bot, Update

from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event, Kind, event_of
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
            for stored in await inbox.unhandled(session):
                self.dispatcher.submit(Event.from_json(stored))

    async def accept(self, updates: Sequence[Update]) -> None:
        events = []
        for update in updates:
            if update.inline_query:  # it changes nothing, so it need not be stored
                query = update.inline_query
                self.tasks.start(answer_inline_query(self.api, self.me, self.database, query))
            elif event := event_of(update, self.api.bot):
                events.append(event)
        try:
            events = await self._admitted(events)
            async with self.database.session() as session:
                fresh = [
                    event
                    for event in events
                    if await inbox.add(session, event.update_id, event.to_json(), self.clock())
                ]
        except StorageError as error:
            # They are confirmed all the same: a move called "not saved" must not be played later.
            log.error("%d updates were not saved: %s", len(events), error)
            for event in events:
                self.dispatcher.turn_away(event, NOT_SAVED)
            return
        for event in fresh:
            self.dispatcher.submit(event)

    async def _admitted(self, events: Sequence[Event]) -> list[Event]:
        admitted = []
        verdicts = [True] * len(events)
        if self.gate.is_restricted:
            verdicts = await asyncio.gather(*map(self.gate.admits, events))
        for event, allowed in zip(events, verdicts, strict=True):
            if allowed and self.lanes.waiting(event.chat_id) < MAX_WAITING_PER_CHAT:
                admitted.append(event)
            elif event.kind in _SPOKEN:
                self.dispatcher.turn_away(event, FLOODED if allowed else not_allowed(event.chat_id))
        return admitted
