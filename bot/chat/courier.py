"""Brings one chat what it is owed: one call at a time, within its budget, newest board only."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from time import monotonic

from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
    TimedOut,
)

from bot.chat.copies import Doubts, NewestId, shares_numbering
from bot.chat.messenger import MediaRefused, Messenger, Shown
from bot.chat.pacing import Pacer, Timing, retry_seconds
from bot.chat.postings import compose
from bot.chat.receipts import Receipts
from bot.screens.refusals import NO_FILES
from bot.screens.screen import Identity, Screen, notice
from bot.services.turn import Moment
from storage import postings
from storage.database import Database
from storage.errors import StorageError
from storage.models import Posting

log = logging.getLogger(__name__)
MAX_NOTES = 10
MAX_NOTE_FAILURES = 8


@dataclass(frozen=True, slots=True)
class Note:
    """A screen to put into a chat. Only a board or a daily card is owed across a restart."""

    screen: Screen
    topic: int = 0
    photos: bool = False
    replaces: Shown | None = None
    owed: bool = False


@dataclass(frozen=True, slots=True)
class Depot:
    """What all couriers share."""

    database: Database
    messenger: Messenger
    me: Identity
    timing: Timing
    moment: Callable[[], Moment]
    newest_id: NewestId = field(default_factory=NewestId)


class Courier:
    def __init__(self, depot: Depot, chat_id: int) -> None:
        self._depot, self._chat_id = depot, chat_id
        self.notes: deque[Note] = deque(maxlen=MAX_NOTES)
        self.pacer = Pacer(depot.timing, is_group=chat_id < 0)
        self.doubts = Doubts(depot.newest_id if shares_numbering(chat_id) else NewestId())
        self.busy = True
        self._receipts = Receipts(depot.database, chat_id)
        self._woken = asyncio.Event()
        self._check_owed = self._check_stale = False
        self._stale: dict[int, bool] = {}  # message id: whether it is only a suspect
        self._wakes = self._notes_in_a_row = self._failures = 0

    def wake(self, *, stale: bool = False) -> None:
        self._check_owed = True
        self._check_stale |= stale
        self._wakes += 1
        self._stir()

    def post(self, note: Note) -> None:
        if note.replaces:  # only a menu's newest state is worth a call
            for older in [n for n in self.notes if n.replaces == note.replaces]:
                self.notes.remove(older)
        self.notes.append(note)
        self._stir()

    def discard(self, message_id: int) -> None:
        self._stale[message_id] = False
        self._stir()

    def _stir(self) -> None:
        self.busy = True
        self._woken.set()

    async def run(self) -> int | None:
        """Ends once idle with its budget refilled. Returns the chat's new id, if it moved."""
        while True:
            if pause := self.pacer.pause_left(monotonic()):
                await asyncio.sleep(pause)
            self._woken.clear()
            wakes = self._wakes
            try:
                wait = await self._step()
                self._failures = 0
            except ChatMigrated as moved:
                return moved.new_chat_id
            except Forbidden as error:
                self._give_up(error, wakes)
                continue
            except Exception as error:
                self._recover(error)
                continue
            if wait is None and not self._woken.is_set():
                self.busy = False
                self.doubts.take()
                await self._sleep(self.pacer.memory(monotonic()))
                if not self._woken.is_set():
                    return None
            elif wait:
                await self._sleep(wait)

    async def _sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()

    def _give_up(self, error: Forbidden, wakes: int) -> None:
        log.info("chat %d: no longer reachable: %s", self._chat_id, error)
        self._check_owed = self._check_stale = True
        self._stale.clear()
        if self._wakes == wakes:
            self.notes.clear()
        # If the chat has spoken since the call began, the answer may be out of date.
        self._receipts.shut_out(unless=lambda: self._wakes != wakes)

    def _recover(self, error: Exception) -> None:
        self._check_owed = self._check_stale = True
        if isinstance(error, RetryAfter):
            log.info("chat %d: flood limit, pausing %g s", self._chat_id, retry_seconds(error))
            self.pacer.pause(monotonic(), retry_seconds(error))
            return
        if not isinstance(error, TelegramError | StorageError):
            log.error("chat %d: delivery failed, and will retry", self._chat_id, exc_info=error)
        elif not self._failures and not isinstance(error, InvalidToken):  # that ends the bot
            log.warning("chat %d: delivery will retry: %s", self._chat_id, error)
        self._failures += 1
        self.pacer.pause(monotonic(), self._depot.timing.retry_delay(self._failures))

    async def _step(self) -> float | None:
        """Makes at most one delivery. Returns how long to wait; None if nothing is left."""
        # While a delivery is unrecorded its board still looks owed, so only notes may go out.
        saved = await self._receipts.save()
        owed = await self._load() if saved else []
        delay = self.pacer.delay(monotonic())
        if not delay and owed and self._goes_before_notes(owed[0]):
            self._notes_in_a_row = 0
            self._check_owed = len(owed) > 1 or self._woken.is_set()
            await self._deliver_posting(owed[0])
        elif not delay and self.notes:
            self._notes_in_a_row += bool(owed)
            await self._deliver_note(self.notes.popleft())
        elif self._stale and not (delay and all(self._stale.values())):  # deleting is free
            await self._retire(min(self._stale, key=self._stale.__getitem__))
        elif owed or self.notes or self._stale:
            return delay
        else:
            return None if saved else self._depot.timing.retry_delay(self._receipts.failures)
        return 0

    async def _load(self) -> list[Posting]:
        owed: list[Posting] = []
        async with self._depot.database.session() as session:
            if self._check_stale:
                self._check_stale = False
                self._stale = dict(await postings.stale(session, self._chat_id)) | self._stale
            if self._check_owed:
                self._check_owed = False
                owed = await postings.owed(session, self._chat_id)
                self._check_owed |= bool(owed)
        return owed

    def _goes_before_notes(self, posting: Posting) -> bool:
        """A board that is posted anew waits for the replies, to be the last thing in the chat."""
        return not (self.notes and posting.needs_new_message and self._notes_in_a_row < MAX_NOTES)

    async def _deliver_posting(self, posting: Posting) -> None:
        depot, chat_id = self._depot, self._chat_id
        old = Shown(posting.message_id, posting.is_photo) if posting.message_id else None
        shown, game = old, None
        # A board that is refused, or cannot be drawn, would be again: it waits for the next change.
        try:
            async with depot.database.session() as session:
                composed = await compose(session, chat_id, posting, depot.moment(), depot.me)
            if composed:
                posting = composed.settles or posting  # or a move made meanwhile is sent twice
                note = Note(composed.screen, posting.topic, composed.photos, old, owed=True)
                shown = await self._put(note, in_place=not posting.needs_new_message)
                game = composed.game
        except MediaRefused:
            self._check_owed = True
            return
        except BadRequest as error:
            log.error("chat %d: a board was refused: %s", chat_id, error)
        except (TelegramError, StorageError):
            raise
        except Exception:
            log.exception("chat %d: a board could not be drawn", chat_id)
        self._receipts.shown(posting, shown, game)

    async def _deliver_note(self, note: Note) -> None:
        try:
            await self._put(note, in_place=True)
        except MediaRefused:
            screen = notice(NO_FILES) if note.screen.attachment else note.screen
            self.notes.appendleft(replace(note, screen=screen, photos=False))
        except BadRequest as error:
            log.error("chat %d: a message was refused: %s", self._chat_id, error)
        except TelegramError as error:
            # A send that timed out has most likely arrived; an edit is safe to repeat.
            arrived = isinstance(error, TimedOut) and not self._can_edit(note)
            if not (arrived or isinstance(error, Forbidden) or self._failures >= MAX_NOTE_FAILURES):
                self.notes.appendleft(note)
            raise

    def _can_edit(self, note: Note) -> bool:
        return bool(note.replaces and Messenger.can_edit(note.replaces, note.screen, note.photos))

    async def _put(self, note: Note, *, in_place: bool) -> Shown:
        messenger, old = self._depot.messenger, note.replaces
        try:
            if in_place and old and self._can_edit(note):
                with self.pacer.call():
                    shown = await messenger.edit(self._chat_id, old, note.screen, note.photos)
                if shown:
                    return shown
                await asyncio.sleep(self.pacer.delay(monotonic()))
            return await self._send(note)
        except MediaRefused:
            if not note.screen.attachment:
                self._receipts.photos_refused(self._depot.moment().now)
            raise

    async def _send(self, note: Note) -> Shown:
        newest_before = self.doubts.newest.value
        try:
            with self.pacer.call():
                shown = await self._depot.messenger.send(
                    self._chat_id, note.topic, note.screen, note.photos
                )
        except NetworkError as error:
            # A refusal is an answer, and a spare copy of a reply or a menu does no harm.
            if note.owed and not isinstance(error, BadRequest):
                self.doubts.add_send(newest_before)
            raise
        self.doubts.newest.saw(shown.message_id)
        doubts = self.doubts.take()
        self._receipts.sent(shown.message_id, note.replaces, doubts)
        self._check_stale |= bool(doubts)
        if note.replaces:
            self._stale[note.replaces.message_id] = False
        return shown

    async def _retire(self, message_id: int) -> None:
        messenger, chat_id = self._depot.messenger, self._chat_id
        if self._stale[message_id]:
            if await messenger.remove_buttons(chat_id, message_id):
                self.pacer.spend(monotonic())
        elif not await messenger.delete(chat_id, message_id):
            self._stale[message_id] = True
            return
        del self._stale[message_id]
        self._receipts.retired(message_id)
