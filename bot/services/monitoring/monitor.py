"""Notes who plays, what fails and how long boards take: in memory, and now and then on disk."""

import asyncio
import logging
import re
from collections import Counter
from collections.abc import Callable
from datetime import date, datetime

from bot.services.monitoring import metrics
from bot.services.turn import NOBODY, Turn
from storage.database import Database
from storage.errors import StorageError
from storage.models import Game, Stamp
from storage.operations import activity

log = logging.getLogger(__name__)
SAVE_SECONDS = 10
_LONGEST_DELAY_SECONDS = 3600  # past this, the chat is taken to be out of reach
_SUBJECT = re.compile(r"^(?:chat|user) %d: ")
_CHAT_TURNS, _PAGE_TURNS = (metrics.TURNS.labels(name) for name in ("chat", "mini_app"))


class ErrorCounter(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.counts: Counter[str] = Counter()

    def emit(self, record: logging.LogRecord) -> None:
        metrics.ERRORS.labels(record.name).inc()
        # Our own wording, without its values, holds nothing private. A library's may.
        words = str(record.msg) if record.name.startswith("bot.") else f"an error in {record.name}"
        self.counts[re.sub(r"%[a-z]", "…", _SUBJECT.sub("", words))] += 1


class Monitor:
    def __init__(self, database: Database, now: Callable[[], datetime]) -> None:
        self._database, self._now = database, now
        self.errors = ErrorCounter()
        self.busiest: Counter[int] = Counter()  # today's turns, by person and by group
        self._day = date.min
        self._seen: set[tuple[int, date, bool]] = set()  # a person, and whether in the Mini App
        self._unsaved: set[tuple[int, date, bool]] = set()
        self._unshown: dict[tuple[int, int], list[tuple[Stamp, float]]] = {}  # moves, by table
        self._delays: Counter[int] = Counter()
        self._saving = asyncio.Lock()

    def note_turn(self, turn: Turn) -> None:
        if turn.actor == NOBODY:
            return
        (_PAGE_TURNS if turn.page else _CHAT_TURNS).inc()
        user_id, game, now = turn.actor.id, turn.seat.game, turn.moment.now
        if turn.outcome.erased:
            self._forget(user_id)
            return
        if (today := self._now().date()) != self._day:
            self._day, self._seen, self.busiest = today, set(), Counter()
        chat_id, is_person = turn.chat.telegram_id, turn.actor.name is not None
        self.busiest.update({chat_id, user_id if is_person else chat_id})
        if game is None or game.acted_at != now or not turn.outcome.board_changed:
            return
        if not turn.page:  # there, the chat's board lags on purpose
            self._unshown.setdefault(turn.table_key, []).append((game.stamp, now))
        if is_person and (played := (user_id, today, bool(turn.page))) not in self._seen:
            self._seen.add(played)
            self._unsaved.add(played)

    def note_shown(self, game: Game) -> None:
        """Telegram has a board of this game, which answers every move up to it."""
        table, now = (game.chat_id, game.topic), self._now().timestamp()
        for stamp, moved_at in self._unshown.pop(table, ()):
            if stamp.game_id == game.id and stamp.revision > game.revision:
                self._unshown.setdefault(table, []).append((stamp, moved_at))
            else:
                seconds = max(now - moved_at, 0)
                metrics.DELAY.observe(seconds)
                self._delays[round(float(f"{seconds * 1000:.2g}"))] += 1  # two digits keep rows few

    def _forget(self, user_id: int) -> None:
        self.busiest.pop(user_id, None)
        self._seen -= {(user_id, self._day, in_app) for in_app in (False, True)}
        self._unsaved = {each for each in self._unsaved if each[0] != user_id}

    async def save(self) -> None:
        """What cannot be saved now is kept for the next time."""
        async with self._saving:
            now = self._now().timestamp()
            for table, moves in list(self._unshown.items()):
                if now - moves[-1][1] > _LONGEST_DELAY_SECONDS:
                    del self._unshown[table]
            played, delays = sorted(self._unsaved), self._delays.copy()
            errors = self.errors.counts.copy()
            try:
                async with self._database.session() as session:
                    for each in played:
                        await activity.add_played_day(session, *each)
                    if errors or delays:
                        await activity.add_hour(session, int(now // 3600), errors, delays)
            except StorageError as error:
                log.warning("the usage figures are not saved yet: %s", error)
                return
            self._unsaved.difference_update(played)
            self._delays -= delays
            self.errors.counts -= errors

    async def keep_saving(self) -> None:
        while True:
            await asyncio.sleep(SAVE_SECONDS)
            await asyncio.shield(self.save())  # cut short, it would count its figures twice
