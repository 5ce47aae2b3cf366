"""Wakes the pages that are open on a table when someone else changes it."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.services.turn import TableId, Turn

Change = asyncio.Future[bool]
MOST_PAGES = 8  # of one person in one chat
# Each page that is woken gets an answer and asks again, so a crowd is woken a few at a time.
_AT_ONCE, _PAUSE_SECONDS = 4, 0.008


@dataclass(eq=False, slots=True)
class _Watch:
    topic: int
    page: str
    change: Change = field(default_factory=asyncio.Future)
    due: bool = False

    def end(self, changed: bool) -> None:
        if not self.change.done():
            self.change.set_result(changed)


class Watchers:
    def __init__(self) -> None:
        self._waiting: dict[int, dict[int, list[_Watch]]] = {}  # by chat, then by user
        self._due: dict[int, deque[_Watch]] = {}

    @contextmanager
    def next_change(self, table: TableId, user_id: int, page: str) -> Iterator[Change]:
        """Gives False if the page should only ask again."""
        users = self._waiting.setdefault(table.chat_id, {})
        own = users.setdefault(user_id, [])
        for earlier in own[: 1 - MOST_PAGES]:
            earlier.end(False)  # most likely it has been closed
        own.append(watch := _Watch(table.topic, page))
        try:
            yield watch.change
        finally:
            own.remove(watch)
            if not own:
                del users[user_id]
            if not users:
                del self._waiting[table.chat_id]

    def note(self, turn: Turn) -> None:
        """A turn can change the boards of other chats too, as when it ends their race."""
        here = turn.chat.telegram_id
        for chat_id in (
            turn.outcome.owed_chats | {here} if turn.outcome.erased else turn.outcome.owed_chats
        ):
            topic = (
                turn.seat.table.topic if chat_id == here and turn.outcome.board_changed else None
            )
            self._wake(
                chat_id,
                [
                    watch
                    for user_id, own in self._waiting.get(chat_id, {}).items()
                    for watch in own
                    if topic in (None, watch.topic) and not watch.due
                    if (user_id, watch.page) != (turn.actor.id, turn.page)
                ],
            )

    def _wake(self, chat_id: int, watches: list[_Watch]) -> None:
        for watch in watches:
            watch.due = True
        if chat_id in self._due:
            self._due[chat_id] += watches
        elif watches:
            self._due[chat_id] = deque(watches)
            self._wake_some(chat_id)

    def _wake_some(self, chat_id: int) -> None:
        due = self._due[chat_id]
        for _ in range(min(len(due), _AT_ONCE)):
            due.popleft().end(True)
        if due:
            asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._wake_some, chat_id)
        else:
            del self._due[chat_id]

    def release(self) -> None:
        for users in self._waiting.values():
            for own in users.values():
                for watch in own:
                    watch.end(False)
