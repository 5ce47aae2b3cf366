"""A large group is not told when someone leaves, so each person is looked up before being named."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Protocol, TypeVar

from bot.services.turn import AskMembership, Membership, Turn
from storage.chats import chats
from storage.database import Session

Facts = TypeVar("Facts")

MOST_NAMED = 20  # in one list


class Named(Protocol):
    @property
    def chat_id(self) -> int: ...


Lists = Iterable[Sequence[Named]]


async def without_leavers(
    session: Session,
    ask: AskMembership,
    group_id: int,
    load: Callable[[], Awaitable[Facts]],
    lists: Callable[[Facts], Lists],
) -> Facts:
    """Asking strikes off a leaver, and then the facts are loaded again.

    It commits the session so far, which must not hold the writer while Telegram thinks.
    """
    asked: set[int] = set()
    while True:
        facts = await load()
        named = {each.chat_id for people in lists(facts) for each in people[:MOST_NAMED]} - asked
        asked |= named
        user_ids = await chats.telegram_ids(session, named)
        await session.commit()
        answers = await asyncio.gather(*(ask(group_id, user_id) for user_id in user_ids))
        if Membership.OUTSIDER not in answers:
            return facts


async def of_members(
    turn: Turn, load: Callable[[], Awaitable[Facts]], lists: Callable[[Facts], Lists]
) -> Facts:
    """In the group's own turn."""
    group_id = turn.chat.telegram_id
    return await without_leavers(turn.session, turn.ask_membership, group_id, load, lists)
