"""Blocked people and groups. They are kept in memory, since every update is checked."""

from collections.abc import Collection

from bot.services.turn import Turn
from storage.chats import chats
from storage.database import Database
from storage.operations import blocks


class Blocks:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.ids: dict[int, None] = {}  # oldest first

    async def load(self, owners: Collection[int]) -> None:
        """Whoever has been made an owner is no longer blocked."""
        async with self._database.session() as session:
            for owner in set(await blocks.every(session)).intersection(owners):
                await blocks.remove(session, owner)
            self.ids = dict.fromkeys(await blocks.every(session))

    def follow(self, old_id: int, new_id: int) -> None:
        """A group became a supergroup. The database learns of it as the chat moves."""
        if old_id in self.ids:
            del self.ids[old_id]
            self.ids[new_id] = None

    async def change(self, turn: Turn, telegram_id: int, blocked: bool) -> int:
        """Commits the turn so far. Returns the id, or the group's new one. Raises StorageError."""
        session = turn.session
        telegram_id = (await chats.successors(session, [telegram_id])).get(telegram_id, telegram_id)
        if blocked:
            await blocks.add(session, telegram_id, turn.moment.now)
            await chats.mark_unreachable(session, telegram_id)  # so nothing is sent unprompted
        else:
            await blocks.remove(session, telegram_id)
        await session.commit()
        self.ids.pop(telegram_id, None)
        if blocked:
            self.ids[telegram_id] = None
        return telegram_id
