"""Builds a table's board, and only once for all the pages that watch it."""

import asyncio
from dataclasses import dataclass, field

from bot.services.service import Service
from bot.services.table import undos
from bot.services.turn import TableId, Turn
from bot.web.views.board import board_view, past_view
from bot.web.views.words import Json, to_text
from bot.wording.links import Identity
from language import Catalogue

_SHARED_SECONDS = 0.5  # its clock is that much behind, at most


@dataclass(slots=True)
class Board:
    view: Json
    past: list[Json]
    mover: int | None  # in a group, the one person who can undo without being asked
    is_group: bool
    _texts: dict[bool, str] = field(default_factory=dict)

    def _undoes_freely(self, user_id: int) -> bool:
        return not self.is_group or user_id == self.mover

    def view_for(self, user_id: int) -> Json:
        return self.view | {"past": self.past if self._undoes_freely(user_id) else []}

    def text_for(self, user_id: int) -> str:
        key = self._undoes_freely(user_id)
        if key not in self._texts:
            self._texts[key] = to_text(self.view_for(user_id))
        return self._texts[key]


class Boards:
    def __init__(self, service: Service, me: Identity) -> None:
        self._service, self._me = service, me
        self._shared: dict[int, dict[tuple[int, str], asyncio.Task[Board]]] = {}

    async def build(self, say: Catalogue, table: TableId, after: Turn | None = None) -> Board:
        """Raises Refusal or StorageError."""
        facts = await self._service.look(table, after)
        past = await undos.foresee(self._service.database, facts)
        view, mover = board_view(say, facts, self._me), past[0].mover if past else None
        return Board(view, past_view(facts, past), mover, facts.chat.is_group)

    async def shared(self, say: Catalogue, table: TableId) -> Board:
        """Like `build`, but one that was built a moment ago will do, if no turn has come since."""
        if table.chat_id not in self._shared:
            self._shared[table.chat_id] = {}
            loop = asyncio.get_running_loop()
            loop.call_later(_SHARED_SECONDS, self._shared.pop, table.chat_id)
        built, key = self._shared[table.chat_id], (table.topic, say.language)
        if key not in built:
            built[key] = asyncio.create_task(self.build(say, table))
        return await asyncio.shield(built[key])

    def note(self, turn: Turn) -> None:
        for chat_id in (turn.chat.telegram_id, *turn.outcome.owed_chats):
            self._shared.get(chat_id, {}).clear()
