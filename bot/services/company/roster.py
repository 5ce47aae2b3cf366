"""Who is in a group: what Telegram says, and what the bot has seen where Telegram will not say."""

from collections.abc import Callable
from dataclasses import replace

from bot.services.schedule import racing
from bot.services.turn import Actor, AskMembership, Clock, Membership
from storage.chats import chats, groups, rosters
from storage.chats.rosters import Person
from storage.database import Database, Session
from storage.models import Chat

TRUSTED_SECONDS = 30 * 86400  # a sighting or a yes, while Telegram says nothing newer
_RENEW_SECONDS = 3600  # so that most actions need no write


async def _nobody_to_ask(group_id: int, user_id: int) -> Membership:
    return Membership.NO_ANSWER


class Roster:
    def __init__(self, database: Database, clock: Clock, notify: Callable[[int], None]) -> None:
        self._database, self._clock, self._notify = database, clock, notify
        self.ask_telegram: AskMembership = _nobody_to_ask  # until a front end can

    async def membership(self, group_id: int, user_id: int) -> Membership:
        """Remembers a yes, and strikes off someone who has left. Raises StorageError.

        It writes in a session of its own, so a turn must ask before its first write.
        """
        answer, now = await self.ask_telegram(group_id, user_id), self._clock()
        if answer == Membership.BOT_IS_OUT:
            return Membership.OUTSIDER
        if answer == Membership.UNKNOWN and await self.was_seen(group_id, user_id):
            return Membership.MEMBER
        owed: list[int] = []
        async with self._database.session() as session:
            if (group := await chats.find(session, group_id)) is None:
                return answer
            known = await rosters.find(session, group.id, user_id)
            if answer == Membership.OUTSIDER and known:
                owed = await strike_off(session, now, group.id, user_id)
            elif answer in (Membership.ADMIN, Membership.MEMBER) and not _is_fresh(known, now):
                await rosters.set_seen(session, group.id, user_id, now)
        for chat_id in owed:
            self._notify(chat_id)
        return answer

    async def was_seen(self, group_id: int, user_id: int) -> bool:
        async with self._database.session() as session:
            group = await chats.find(session, group_id)
            known = await rosters.find(session, group.id, user_id) if group else None
        return known is not None and self._clock() - known.seen_at < TRUSTED_SECONDS


def _is_fresh(known: Person | None, now: float) -> bool:
    return known is not None and now - known.seen_at < _RENEW_SECONDS


def person_of(actor: Actor, seen_at: float = 0) -> Person:
    return Person(actor.id, actor.name or "", actor.surname, actor.username, seen_at)


async def meet(session: Session, group: Chat, actor: Actor, now: float, *, in_chat: bool) -> Actor:
    """Notes whoever acts at a group's table, and returns them under the name that they have there.

    Only acting in the chat itself shows that they are in the group.
    """
    if actor.name is None:
        return actor
    known = await rosters.find(session, group.id, actor.id)
    if in_chat:
        if not (known and _is_fresh(known, now) and known == person_of(actor, known.seen_at)):
            await rosters.note(session, group.id, person_of(actor, now))
    elif known and not known.name:
        await rosters.note(session, group.id, person_of(actor))
    await session.commit()  # it holds even if the turn is refused
    return replace(actor, name=await rosters.name_of(session, group.id, actor.id, actor.name))


async def strike_off(session: Session, now: float, group_id: int, user_id: int) -> list[int]:
    """For someone who has left the group. Returns the chats that are owed something."""
    owed = []
    if player := await chats.find(session, user_id):
        owed = await groups.owe_posts_listing(session, player.id, group_id=group_id)
        await groups.leave(session, group_id, player.id)
        owed += await racing.withdraw(session, now, player.id, group_id)
    await rosters.remove(session, group_id, user_id)
    return owed
