"""Brings one chat what it is owed: one call at a time, within its budget, newest board only."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from time import monotonic

from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    RetryAfter,
    TelegramError,
    TimedOut,
)

from bot.chat.messenger import MediaRefused, Messenger, Shown
from bot.chat.pacing import Pacer, Timing
from bot.chat.postings import compose
from bot.screens.refusals import NO_FILES
from bot.screens.screen import Identity, Screen, notice
from bot.services.turn import Moment
from storage import chats, games, postings
from storage.database import Database, Session
from storage.errors import StorageError
from storage.models import Game, Posting
from storage.postings import StaleMessage

log = logging.getLogger(__name__)
MAX_NOTES = 10
MAX_NOTE_FAILURES = 8
_SUSPECTS_EACH_END = 3
Write = Callable[[Session], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Note:
    """A reply or a menu. Unlike a board, it is not owed across a restart."""

    screen: Screen
    topic: int = 0
    photos: bool = False
    replaces: Shown | None = None


@dataclass(frozen=True, slots=True)
class Depot:
    """What all couriers share."""

    database: Database
    messenger: Messenger
    me: Identity
    timing: Timing
    moment: Callable[[], Moment]


def retry_seconds(error: RetryAfter) -> float:
    wait = error._retry_after  # the public property warns that its type is about to change
    return wait.total_seconds() if isinstance(wait, timedelta) else float(wait)


class Courier:
    def __init__(self, depot: Depot, chat_id: int) -> None:
        self._depot, self._chat_id = depot, chat_id
        self.notes: deque[Note] = deque(maxlen=MAX_NOTES)
        self.pacer = Pacer(depot.timing, is_group=chat_id < 0)
        self.busy = True
        self._woken = asyncio.Event()
        self._check_owed = self._check_stale = False
        self._unsure = False  # a send may have arrived without our learning its id
        self._stale: deque[StaleMessage] = deque()
        self._unsaved: deque[Write] = deque()
        self._notes_in_a_row = self._failures = 0

    def wake(self, *, stale: bool = False, unsure: bool = False) -> None:
        self._check_owed = True
        self._check_stale |= stale
        self._unsure |= unsure
        self._stir()

    def post(self, note: Note) -> None:
        if note.replaces:  # only a menu's newest state is worth a call
            for older in [n for n in self.notes if n.replaces == note.replaces]:
                self.notes.remove(older)
        self.notes.append(note)
        self._stir()

    def discard(self, message_id: int) -> None:
        self._stale.append(StaleMessage(message_id, suspect=False))
        self._stir()

    def _stir(self) -> None:
        self.busy = True
        self._woken.set()

    async def run(self) -> int | None:
        """Ends once idle with its budget refilled. Returns the chat's new id, if it moved."""
        while True:
            self._woken.clear()
            if pause := self.pacer.pause_left(monotonic()):
                await asyncio.sleep(pause)
            try:
                wait = await self._step()
                self._failures = 0
            except ChatMigrated as moved:
                return moved.new_chat_id
            except Exception as error:
                self._recover(error)
                continue
            if wait is None and not self._woken.is_set():
                self.busy = False
                await self._sleep(self.pacer.memory(monotonic()))
                if not self._woken.is_set():
                    return None
            elif wait:
                await self._sleep(wait)

    async def _sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()

    def _recover(self, error: Exception) -> None:
        self._check_owed = True
        if isinstance(error, Forbidden):
            log.info("chat %d: no longer reachable: %s", self._chat_id, error)
            self.notes.clear()
            self._stale.clear()
            self._unsaved.append(lambda session: chats.mark_unreachable(session, self._chat_id))
            return
        if isinstance(error, RetryAfter):
            log.info("chat %d: flood limit, pausing %g s", self._chat_id, retry_seconds(error))
            self.pacer.pause(monotonic(), retry_seconds(error))
            return
        expected = isinstance(error, TelegramError | StorageError)
        log.warning("chat %d: delivery will retry: %s", self._chat_id, error, exc_info=not expected)
        self._failures += 1
        self.pacer.pause(monotonic(), self._depot.timing.retry_delay(self._failures))

    async def _step(self) -> float | None:
        """Makes at most one delivery. Returns how long to wait; None if nothing is left."""
        # While a delivery is unrecorded its board still looks owed, so only notes may go out.
        saved = await self._save()
        delay = self.pacer.delay(monotonic())
        owed = await self._load(saved)
        if not delay and owed and self._goes_before_notes(owed[0]):
            self._notes_in_a_row = 0
            self._check_owed = len(owed) > 1 or self._woken.is_set()
            await self._deliver_posting(owed[0])
        elif not delay and self.notes:
            self._notes_in_a_row += bool(owed)
            await self._deliver_note(self.notes.popleft())
        elif self._stale and not (delay and self._stale[0].suspect):
            await self._retire()
        elif owed or self.notes or self._stale:
            return delay
        else:
            return None if saved else self._depot.timing.retry_delay(3)
        return 0

    async def _load(self, saved: bool) -> list[Posting]:
        owed: list[Posting] = []
        if not saved:
            return owed
        async with self._depot.database.session() as session:
            if self._check_stale and not self._stale:
                self._check_stale = False
                self._stale.extend(await postings.stale(session, self._chat_id))
            if self._check_owed:
                self._check_owed = False
                owed = await postings.owed(session, self._chat_id)
                self._check_owed |= bool(owed)
        return owed

    def _goes_before_notes(self, posting: Posting) -> bool:
        """A board that is posted anew waits for the replies, to be the last thing in the chat."""
        return not (self.notes and posting.needs_new_message and self._notes_in_a_row < MAX_NOTES)

    async def _save(self) -> bool:
        try:
            while self._unsaved:
                async with self._depot.database.session() as session:
                    await self._unsaved[0](session)
                self._unsaved.popleft()
        except StorageError as error:
            log.warning("chat %d: a delivery could not be recorded yet: %s", self._chat_id, error)
        return not self._unsaved

    async def _deliver_posting(self, posting: Posting) -> None:
        depot, chat_id = self._depot, self._chat_id
        old = Shown(posting.message_id, posting.is_photo) if posting.message_id else None
        shown, game = old, None
        try:
            async with depot.database.session() as session:
                composed = await compose(session, chat_id, posting, depot.moment(), depot.me)
            if composed:
                note = Note(composed.screen, posting.topic, composed.photos, old)
                shown = await self._put(note, in_place=not posting.needs_new_message)
                game = composed.game
        except MediaRefused:
            self._check_owed = True
            return
        except Exception as error:
            if isinstance(error, TelegramError | StorageError) and not isinstance(
                error, BadRequest
            ):
                raise
            # Trying again would only fail again, so wait for the next change.
            log.exception("chat %d: a board could not be delivered", chat_id)
        self._record(shown, old, posting, game)

    async def _deliver_note(self, note: Note) -> None:
        try:
            self._record(await self._put(note, in_place=True), note.replaces)
        except MediaRefused:
            screen = notice(NO_FILES) if note.screen.attachment else note.screen
            self.notes.appendleft(replace(note, screen=screen, photos=False))
        except BadRequest as error:
            log.error("chat %d: a message was refused: %s", self._chat_id, error)
        except TelegramError as error:
            # A send that timed out has most likely arrived; an edit is safe to repeat.
            if isinstance(error, TimedOut) and not note.replaces:
                self._unsure = False
            elif self._failures < MAX_NOTE_FAILURES:
                self.notes.appendleft(note)
            raise

    async def _put(self, note: Note, *, in_place: bool) -> Shown:
        messenger, old = self._depot.messenger, note.replaces
        try:
            if in_place and old and messenger.can_edit(old, note.screen, note.photos):
                self.pacer.spend(monotonic())
                if shown := await messenger.edit(self._chat_id, old, note.screen, note.photos):
                    return shown
                await asyncio.sleep(self.pacer.delay(monotonic()))
            return await self._send(note)
        except MediaRefused:
            if not note.screen.attachment:
                now = self._depot.moment().now
                self._unsaved.append(lambda s: chats.mark_photos_refused(s, self._chat_id, now))
            raise

    async def _send(self, note: Note) -> Shown:
        self.pacer.spend(monotonic())
        was_unsure, self._unsure = self._unsure, True
        try:
            shown = await self._depot.messenger.send(
                self._chat_id, note.topic, note.screen, note.photos
            )
        except (BadRequest, RetryAfter, Forbidden, MediaRefused):
            self._unsure = was_unsure  # a refusal is an answer
            raise
        self._unsure = was_unsure
        return shown

    def _record(
        self,
        shown: Shown | None,
        old: Shown | None,
        posting: Posting | None = None,
        game: Game | None = None,
    ) -> None:
        chat_id = self._chat_id
        new_id = shown.message_id if shown and (not old or shown[0] != old.message_id) else None
        unsure = self._unsure and new_id is not None
        self._unsure &= not unsure

        async def write(session: Session) -> None:
            if posting:
                message_id, is_photo = shown[:2] if shown else (None, False)
                stamp = game.stamp if game else None
                await postings.mark_shown(session, chat_id, posting, message_id, is_photo, stamp)
            if game and game.won and shown and shown.photo_id:
                await games.keep_photo(session, game.id, shown.photo_id)
            if new_id:
                previous = await postings.note_sent(session, chat_id, new_id)
                stale = _suspects(previous, new_id) if unsure and previous is not None else []
                stale += [StaleMessage(old.message_id, suspect=False)] if old else []
                if stale:
                    await postings.retire(session, chat_id, stale)
                    self._check_stale = True

        if posting or new_id:
            self._unsaved.append(write)

    async def _retire(self) -> None:
        messenger, chat_id = self._depot.messenger, self._chat_id
        message_id, suspect = self._stale[0]
        if suspect:
            self.pacer.spend(monotonic())
            await messenger.remove_buttons(chat_id, message_id)
        elif not await messenger.delete(chat_id, message_id):
            self._stale[0] = StaleMessage(message_id, suspect=True)
            return
        self._stale.popleft()
        self._unsaved.append(lambda session: postings.mark_retired(session, chat_id, message_id))


def _suspects(previous_id: int, new_id: int) -> list[StaleMessage]:
    """Where a copy of the new message may have landed unseen.

    Any message of ours between the last two that we know of is such a copy, and only our own
    messages can lose their buttons. The ends of that gap are the likeliest places.
    """
    gap = range(previous_id + 1, new_id)
    ids = {*gap[-_SUSPECTS_EACH_END:], *(gap[:_SUSPECTS_EACH_END] if previous_id else ())}
    return [StaleMessage(message_id, suspect=True) for message_id in ids]
