"""Work that is too slow for a turn. It runs while the table plays on, and ends in a later turn."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.services.answers import Reason, Refusal
from bot.services.turn import Turn
from bot.services.workers.background import JobKind
from storage.models import Stamp

T = TypeVar("T")
Found = TypeVar("Found")


@dataclass(frozen=True)
class Later(Generic[T]):
    """Wait until it is `ready`, then `finish` it in a new turn."""

    kind: JobKind
    _work: asyncio.Task[Any]
    _apply: Callable[[Turn, Any], Awaitable[T]]
    _stamp: Stamp
    _off_the_table: bool
    _deadline: float

    async def ready(self) -> bool:
        """False if a newer request has taken its place."""
        await asyncio.wait([self._work])
        return not self._work.cancelled()

    async def finish(self, turn: Turn) -> T:
        """The solver's answer is dropped if the game has changed since it was asked."""
        found = self._work.result()
        turn.deadline = self._deadline  # any further search is part of the same wait
        if self._off_the_table:
            await turn.look_at(self._stamp.game_id)
        if self.kind == JobKind.SEARCH and not turn.is_at(self._stamp):
            raise Refusal(Reason.OVERTAKEN)
        return await self._apply(turn, found)


def later(
    turn: Turn,
    work: Callable[[], Coroutine[Any, Any, Found]],
    apply: Callable[[Turn, Found], Awaitable[T]],
    subject: Hashable,
    kind: JobKind = JobKind.SEARCH,
) -> Later[T]:
    """`work` may not touch the turn. `subject` tells a repeated request from a new one."""
    stamp = turn.game.stamp
    owner = turn.table_key if kind == JobKind.SEARCH else (turn.table_key, turn.actor.id)
    task = turn.workers.background.start(owner, kind, (stamp, subject), work)
    return Later(kind, task, apply, stamp, turn.looking_at is not None, turn.deadline)
