"""Records what became of one chat's deliveries, in order, as soon as the database takes it."""

import logging
from collections import deque
from collections.abc import Awaitable, Callable

from bot.chat.copies import suspects
from bot.chat.messenger import Shown
from storage import chats, games, postings
from storage.database import Database, Session
from storage.errors import StorageError
from storage.models import Game, Posting
from storage.postings import StaleMessage

log = logging.getLogger(__name__)


class Receipts:
    def __init__(self, database: Database, chat_id: int) -> None:
        self._database, self._chat_id = database, chat_id
        self._unsaved: deque[Callable[[Session], Awaitable[None]]] = deque()
        self.failures = 0

    async def save(self) -> bool:
        """All in one transaction. False if they have to wait."""
        if not self._unsaved:
            return True
        try:
            async with self._database.session() as session:
                for write in self._unsaved:
                    await write(session)
        except StorageError as error:
            if not self.failures:
                log.warning("chat %d: a delivery is not recorded yet: %s", self._chat_id, error)
            self.failures += 1
            return False
        self._unsaved.clear()
        self.failures = 0
        return True

    def shown(self, posting: Posting, shown: Shown | None, game: Game | None) -> None:
        message_id, is_photo = shown[:2] if shown else (None, False)
        stamp = game.stamp if game else None

        async def write(session: Session) -> None:
            await postings.mark_shown(session, self._chat_id, posting, message_id, is_photo, stamp)
            if game and game.won and shown and shown.photo_id:
                await games.keep_photo(session, game.id, shown.photo_id)

        self._unsaved.append(write)

    def sent(self, message_id: int, replaced: Shown | None, doubts: list[range]) -> None:
        async def write(session: Session) -> None:
            previous = await postings.note_sent(session, self._chat_id, message_id)
            copies = suspects(doubts, previous or 0, message_id)
            stale = [StaleMessage(replaced.message_id, suspect=False)] if replaced else []
            stale += [StaleMessage(each, suspect=True) for each in copies]
            if stale:
                await postings.retire(session, self._chat_id, stale)

        self._unsaved.append(write)

    def retired(self, message_id: int) -> None:
        self._unsaved.append(lambda s: postings.mark_retired(s, self._chat_id, message_id))

    def photos_refused(self, now: float) -> None:
        self._unsaved.append(lambda s: chats.mark_photos_refused(s, self._chat_id, now))

    def shut_out(self, unless: Callable[[], bool]) -> None:
        async def write(session: Session) -> None:
            if not unless():
                await chats.mark_unreachable(session, self._chat_id)

        self._unsaved.append(write)
