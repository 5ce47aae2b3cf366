"""Taps and inline queries: questions that the bot may answer once, for a short while."""

import itertools
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, Self, TypeVar

from bot.demo.standin.state.changes import PATIENCE, Changes
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import query_too_old
from bot.demo.standin.wire.files import File
from bot.demo.standin.wire.keyboards import Keyboard
from bot.demo.standin.wire.texts import Text

ANSWER_WITHIN_SECONDS = 15


@dataclass(eq=False)
class Query:
    is_answered: bool = False
    _changes: Changes = field(default_factory=Changes, repr=False)

    def mark_answered(self) -> None:
        self.is_answered = True
        self._changes.announce()

    async def answered(self, timeout: float = PATIENCE) -> Self:  # noqa: ASYNC109
        await self._changes.expect(
            lambda: self.is_answered, timeout, lambda: f"the bot has not answered {self!r}"
        )
        return self


@dataclass(eq=False)
class Tap(Query):
    """A press of a callback button. `toast` and `alert` are empty unless the bot showed one."""

    data: str = ""
    chat_id: int = 0
    toast: str = ""
    alert: str = ""
    url: str | None = None


@dataclass(frozen=True, slots=True)
class InlineResult:
    id: str
    title: str
    description: str
    body: Text
    file: File | None
    buttons: Keyboard

    @property
    def text(self) -> str:
        return self.body.plain


@dataclass(eq=False)
class InlineAnswer(Query):
    query: str = ""
    results: list[InlineResult] = field(default_factory=list)
    button: Json | None = None
    is_personal: bool = False
    cache_time: int = 300


Q = TypeVar("Q", bound=Query)


class OpenQueries(Generic[Q]):
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._open: dict[str, tuple[float, Q]] = {}
        # Random, so that a bot which remembers ids never meets one from an earlier run.
        self._ids = itertools.count(10**17 + secrets.randbelow(10**17))

    def add(self, query: Q, *, expired: bool = False) -> str:
        self._forget_expired()
        query_id = str(next(self._ids))
        if not expired:
            self._open[query_id] = (self._clock() + ANSWER_WITHIN_SECONDS, query)
        return query_id

    def peek(self, query_id: str) -> Q | None:
        entry = self._open.get(query_id)
        return entry[1] if entry else None

    def take(self, query_id: str) -> Q:
        self._forget_expired()
        if query_id not in self._open:
            raise query_too_old()
        return self._open.pop(query_id)[1]

    def _forget_expired(self) -> None:
        now = self._clock()
        for query_id in list(itertools.takewhile(lambda key: self._open[key][0] < now, self._open)):
            del self._open[query_id]
