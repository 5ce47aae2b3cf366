"""Who is let in: nobody blocked, and by ALLOWED_CHATS the listed chats and their members."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

from cachetools import LRUCache
from telegram import Bot

from bot.chat.api.people import membership
from bot.chat.incoming.events import SPOKEN, Event, EventKind
from bot.chat.screens import codec
from bot.chat.screens.screen import Op
from bot.services.service import Service
from bot.services.turn import Membership
from storage.chats import chats
from storage.errors import StorageError
from storage.games import games

_MEMBER_SECONDS, _STRANGER_SECONDS = 600, 30
_MAX_REMEMBERED = 2000
_BOOKKEEPING = (EventKind.MIGRATED, EventKind.REMOVED, EventKind.MEMBER_LEFT)


class Gate:
    def __init__(self, allowed: Collection[int], api: Bot, service: Service) -> None:
        self._office, self._api = service.office, api
        self._allowed = {*allowed, *self._office.owners} if allowed else set()
        self._database, self._clock = service.database, service.clock
        # Whether each chat is let in, and until when that holds.
        self._verdicts: LRUCache[int, tuple[bool, float]] = LRUCache(_MAX_REMEMBERED)

    def blocks(self, event: Event) -> bool:
        """A blocked person can still have their data erased, in private."""
        if not self._office.has_blocked(event.chat_id, event.user_id):
            return False
        tapped = codec.decode(event.text) if event.kind == EventKind.TAP else None
        forgets = event.chat_id > 0 and (tapped.press.op if tapped else event.command) == Op.FORGET
        return not forgets and event.kind not in _BOOKKEEPING

    async def knows(self, event: Event) -> bool:
        """Whether the event may be stored before its chat is checked. Never asks Telegram."""
        if not self._allowed:
            return True
        if event.kind == EventKind.MIGRATED and event.former_chat_id in self._allowed:
            self._allowed.add(event.chat_id)
        if event.chat_id not in self._allowed:
            return await self._has_played(event.chat_id)
        if event.kind == EventKind.MEMBER_LEFT:
            self._remember(event.user_id, False, 0)
        elif event.kind in SPOKEN and event.chat_id < 0:  # whoever acts in a group is in it
            self._remember(event.user_id, True, _MEMBER_SECONDS)
        return True

    async def admits(self, chat_id: int) -> bool:
        """It may ask Telegram, so it belongs in that chat's own queue."""
        if not self._allowed or chat_id in self._allowed:
            return True
        earlier, expiry = self._verdicts.get(chat_id, (True, 0))
        if self._clock() < expiry:
            return earlier
        has_played = await self._has_played(chat_id)
        if chat_id < 0:
            return self._remember(chat_id, chat_id in self._allowed, _STRANGER_SECONDS)
        groups = [group for group in self._allowed if group < 0]
        answers = await asyncio.gather(
            *(membership(self._api, group, chat_id, self._allowed.add) for group in groups)
        )
        if Membership.ADMIN in answers or Membership.MEMBER in answers:
            return self._remember(chat_id, True, _MEMBER_SECONDS)
        # If Telegram does not say, trust whoever was let in before, and has not been seen to go.
        unsure = Membership.UNKNOWN in answers or Membership.NO_ANSWER in answers
        return self._remember(chat_id, unsure and earlier and has_played, _STRANGER_SECONDS)

    def _remember(self, chat_id: int, verdict: bool, seconds: float) -> bool:
        self._verdicts[chat_id] = verdict, self._clock() + seconds
        return verdict

    async def _has_played(self, chat_id: int) -> bool:
        with suppress(StorageError):
            async with self._database.session() as session:
                # A listed group stays listed when it becomes a supergroup.
                moved = await chats.successors(session, list(self._allowed))
                self._allowed.update(moved.values())
                known = await chats.find(session, chat_id) is not None
                return known or await games.has_moved_in_a_group(session, chat_id)
        return False
