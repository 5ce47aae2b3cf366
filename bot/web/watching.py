"""Wakes the pages that are open on a table when someone else changes it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from bot.services.turn import TableId, Turn

Change = asyncio.Future[bool]
MOST_PAGES = 8  # of one person on one table


class Watchers:
    def __init__(self) -> None:
        self._waiting: dict[TableId, list[tuple[int, str, Change]]] = {}

    @contextmanager
    def next_change(self, table: TableId, user_id: int, page: str) -> Iterator[Change]:
        """Gives False if the page should only ask again."""
        waiting = self._waiting.setdefault(table, [])
        own = [change for user, _, change in waiting if user == user_id and not change.done()]
        if len(own) >= MOST_PAGES:
            own[0].set_result(False)  # most likely it has been closed
        entry = user_id, page, asyncio.get_running_loop().create_future()
        waiting.append(entry)
        try:
            yield entry[2]
        finally:
            waiting.remove(entry)
            if not waiting:
                del self._waiting[table]

    def note(self, turn: Turn) -> None:
        if turn.board_changed or turn.erased:
            table = TableId(turn.chat.telegram_id, turn.seat.table.topic)
            for user_id, page, change in self._waiting.get(table, ()):
                if (user_id, page) != (turn.actor.id, turn.page) and not change.done():
                    change.set_result(True)

    def release(self) -> None:
        for waiting in self._waiting.values():
            for _, _, change in waiting:
                if not change.done():
                    change.set_result(False)
