"""ALLOWED_CHATS: the listed chats, and in private the members of the listed groups."""

import asyncio
from collections import OrderedDict
from collections.abc import Collection, Sequence
from contextlib import suppress

from telegram import Bot, ChatMemberRestricted
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.chat.incoming.events import Event, Kind
from bot.services.service import Service
from storage import chats
from storage.errors import StorageError

_ASK_SECONDS = 2
_MEMBER_SECONDS, _STRANGER_SECONDS = 600, 30
_MAX_REMEMBERED = 2000


class Gate:
    def __init__(self, allowed: Collection[int], api: Bot, service: Service) -> None:
        self._allowed, self._api = set(allowed), api
        self._database, self._clock = service.database, service.clock
        self._verdicts: OrderedDict[int, tuple[bool, float]] = OrderedDict()

    async def strangers(self, events: Sequence[Event]) -> set[int]:
        """The chats of these events that are not let in."""
        if not self._allowed:
            return set()
        for event in events:
            if event.kind == Kind.MIGRATED and event.former_chat_id in self._allowed:
                self._allowed.add(event.chat_id)
            elif event.kind == Kind.MEMBER_LEFT:
                self._verdicts.pop(event.user_id, None)
        unlisted = list({event.chat_id for event in events} - self._allowed)
        verdicts = await asyncio.gather(*map(self._admits, unlisted))
        return {chat_id for chat_id, ok in zip(unlisted, verdicts, strict=True) if not ok}

    async def _admits(self, chat_id: int) -> bool:
        verdict, expiry = self._verdicts.get(chat_id, (False, 0))
        if self._clock() < expiry:
            return verdict
        known = False
        with suppress(StorageError):
            async with self._database.session() as session:
                # A listed group stays listed when it becomes a supergroup.
                moved = await chats.successors(session, list(self._allowed))
                self._allowed.update(moved.values())
                known = await chats.find(session, chat_id) is not None
        if chat_id < 0:
            return chat_id in self._allowed
        groups = [group for group in self._allowed if group < 0]
        answers = await asyncio.gather(*(self._is_member(group, chat_id) for group in groups))
        # If Telegram cannot say, trust whoever was let in before.
        verdict = True in answers or (None in answers and known)
        lifetime = _MEMBER_SECONDS if True in answers else _STRANGER_SECONDS
        self._verdicts[chat_id] = verdict, self._clock() + lifetime
        if len(self._verdicts) > _MAX_REMEMBERED:
            self._verdicts.popitem(last=False)
        return verdict

    async def _is_member(self, group_id: int, user_id: int) -> bool | None:
        try:
            member = await self._api.get_chat_member(group_id, user_id, read_timeout=_ASK_SECONDS)
        except ChatMigrated as moved:
            self._allowed.add(moved.new_chat_id)
            return await self._is_member(moved.new_chat_id, user_id)
        except (BadRequest, Forbidden):
            return False
        except TelegramError:
            return None
        if isinstance(member, ChatMemberRestricted):
            return member.is_member
        return member.status not in ("left", "kicked")
