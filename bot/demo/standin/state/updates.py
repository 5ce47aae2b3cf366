"""The queue of updates that the bot has not yet confirmed."""

import random
from dataclasses import dataclass

from bot.demo.standin.state.changes import Changes
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import ApiError, conflict

# Telegram ignores an offset this far past its newest id, which is how restarted ids get through.
_OFFSET_SLACK = 10


@dataclass(slots=True, eq=False)
class _Entry:
    update: Json
    confirmable: bool = True


@dataclass(slots=True, eq=False)
class _Poll:
    error: ApiError | None = None


class UpdateQueue:
    def __init__(self, first_id: int) -> None:
        self.changes = Changes()
        self.allowed: list[str] = []
        self.last: Json | None = None
        self._next_id = first_id
        self._entries: list[_Entry] = []
        self._poll: _Poll | None = None

    @property
    def pending(self) -> list[Json]:
        return [entry.update for entry in self._entries]

    @property
    def is_polled(self) -> bool:
        return self._poll is not None

    def add(self, kind: str, payload: Json) -> Json | None:
        """The update, unless the bot has not asked for its kind."""
        if self.allowed and kind not in self.allowed:
            return None
        self.last = {"update_id": self._next_id, kind: payload}
        self._next_id += 1
        self._entries.append(_Entry(self.last))
        self.changes.announce()
        return self.last

    def repeat(self, update: Json) -> None:
        # The bot's offset is already past this id, and must not confirm it unseen.
        self._entries.append(_Entry(update, confirmable=False))
        self.changes.announce()

    def restart_ids(self, seed: int) -> None:
        if self._entries:
            raise RuntimeError("Update ids restart only when idle: await confirmed() first")
        self._next_id = random.Random(seed).randint(1, max(1, self._next_id // 2))

    def clear(self) -> None:
        self._entries.clear()
        self.changes.announce()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        self._confirm_before(offset)
        self.abort_poll(
            conflict(
                "terminated by other getUpdates request; "
                "make sure that only one bot instance is running"
            )
        )
        poll = self._poll = _Poll()
        self.changes.announce()
        try:
            await self.changes.until(lambda: bool(poll.error or self._entries), seconds)
        finally:
            if self._poll is poll:
                self._poll = None
        if poll.error:
            raise poll.error
        batch = self._entries[:limit]
        for entry in batch:
            entry.confirmable = True
        return [entry.update for entry in batch]

    def abort_poll(self, error: ApiError) -> None:
        if self._poll:
            self._poll.error = error
            self._poll = None
            self.changes.announce()

    async def oldest(self) -> Json:
        await self.changes.until(lambda: self._entries, None)
        return self._entries[0].update

    def confirm_oldest(self, update: Json) -> None:
        if self._entries and self._entries[0].update is update:
            del self._entries[0]
            self.changes.announce()

    def _confirm_before(self, offset: int) -> None:
        if offset < 0:
            del self._entries[:offset]
        elif offset <= self._next_id + _OFFSET_SLACK:
            self._entries = [
                entry
                for entry in self._entries
                if entry.update["update_id"] >= offset or not entry.confirmable
            ]
