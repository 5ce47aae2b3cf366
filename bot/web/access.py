"""Which table a visitor may reach, and how often."""

from collections.abc import Awaitable, Callable
from time import monotonic

from cachetools import LRUCache

from bot.services.service import Service
from bot.services.turn import Membership, TableId, Turn
from bot.web.failures import Cause, Failure
from bot.web.init_data import Visitor
from bot.wording.links import is_token

Admits = Callable[[int], Awaitable[bool]]  # whether ALLOWED_CHATS lets a chat in
BURST, CALLS_A_SECOND = 300, 20
MEMBER_SECONDS, STRANGER_SECONDS = 60, 5
_MAX_REMEMBERED = 10_000


class Access:
    def __init__(self, service: Service, admits: Admits) -> None:
        self._service, self._admits = service, admits
        self._refilled_at: LRUCache[int, float] = LRUCache(_MAX_REMEMBERED)
        self._members: LRUCache[tuple[int, int], tuple[Membership, float]] = LRUCache(
            _MAX_REMEMBERED
        )

    def count_call(self, user_id: int) -> None:
        now = monotonic()
        refilled_at = max(self._refilled_at.get(user_id, 0), now) + 1 / CALLS_A_SECOND
        if refilled_at - now > BURST / CALLS_A_SECOND:
            raise Failure(Cause.TOO_FAST)
        self._refilled_at[user_id] = refilled_at

    async def table_of(self, visitor: Visitor, in_address: str) -> TableId:
        """Their own, or the one on which the game that their link or button names was dealt."""
        user_id, token, table = visitor.actor.id, visitor.start or in_address, None
        if not token:
            table = TableId(user_id)
        elif is_token(token):
            table = await self._service.table_of_token(token)
        if table is None or (table.chat_id > 0 and table.chat_id != user_id):
            raise Failure(Cause.NOT_THEIR_TABLE)
        await self.admit(user_id, table)
        return table

    async def admit(self, user_id: int, table: TableId) -> None:
        if self._service.office.has_blocked(user_id, table.chat_id):
            raise Failure(Cause.BLOCKED)
        if table.chat_id != user_id:
            await self._require_member(table.chat_id, user_id)
        if not await self._admits(table.chat_id):
            raise Failure(Cause.NOT_ALLOWED, id=str(table.chat_id))

    def note(self, turn: Turn) -> None:
        """Whoever is heard of in a group's chat may just have joined it, or left."""
        if not turn.page:
            self._members.pop((turn.chat.telegram_id, turn.actor.id), None)

    async def _require_member(self, group_id: int, user_id: int) -> None:
        roster = self._service.roster
        known, expiry = self._members.get((group_id, user_id), (Membership.NO_ANSWER, 0))
        has_tapped = known == Membership.UNKNOWN and await roster.was_seen(group_id, user_id)
        if has_tapped or self._service.clock() >= expiry:
            answer = await self._service.ask_membership(group_id, user_id)
            known = known if answer == Membership.NO_ANSWER else answer
            lasts = MEMBER_SECONDS if _is_in(answer) else STRANGER_SECONDS
            self._members[group_id, user_id] = known, self._service.clock() + lasts
        if known == Membership.NO_ANSWER:
            raise Failure(Cause.NO_ANSWER)
        if not _is_in(known):  # links get forwarded, so a doubt is a no
            unknown = known == Membership.UNKNOWN
            raise Failure(Cause.MEMBERS_HIDDEN if unknown else Cause.NOT_THEIR_TABLE)


def _is_in(membership: Membership) -> bool:
    return membership in (Membership.ADMIN, Membership.MEMBER)
