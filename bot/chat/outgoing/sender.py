"""Brings one chat what it is owed: one call at a time, within its budget, newest board only."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from time import monotonic

from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
    TimedOut,
)

from bot.chat.api.calls import NotSent, Timing, retry_seconds
from bot.chat.outgoing.messenger import MediaRefused, Messenger, Shown, can_edit
from bot.chat.outgoing.pacing import BroadcastPacer, Pacer
from bot.chat.screens.progress.daily import daily_post_screen
from bot.chat.screens.progress.race import race_screen
from bot.chat.screens.screen import Screen, notice
from bot.chat.screens.table.board import board_screen
from bot.services.progress.rankings import PostFacts
from bot.services.service import Service
from bot.services.table.board import load_board
from language import catalogue
from storage.chats import chats, postings
from storage.chats.schedule import Job
from storage.database import Session
from storage.errors import StorageError
from storage.games import games
from storage.models import Game, Posting

log = logging.getLogger(__name__)
MAX_REPLIES = 10
MAX_REPLY_TRIES = 8


@dataclass(frozen=True, slots=True)
class Unasked:
    """Of a scheduled message. It is tried again only if it certainly was not sent."""

    job: Job
    pacer: BroadcastPacer
    too_late_at: float
    sent: asyncio.Future[bool] = field(default_factory=asyncio.Future)


@dataclass(frozen=True, slots=True)
class Reply:
    """A screen to put into a chat. Unlike a board or a daily post, it is lost in a crash."""

    screen: Screen
    topic: int = 0
    photos: bool = False
    replaces: Shown | None = None
    answers: int | None = None  # the message to quote
    failures: int = 0
    unasked: Unasked | None = None


class Sender:
    def __init__(
        self, service: Service, messenger: Messenger, timing: Timing, chat_id: int
    ) -> None:
        self._service, self._messenger, self._timing = service, messenger, timing
        self._chat_id = chat_id
        self.replies: deque[Reply] = deque(maxlen=MAX_REPLIES)
        self.busy = True
        self._pacer = Pacer(timing, is_group=chat_id < 0)
        self._woken = asyncio.Event()
        self._check_owed = self._check_stale = False
        self._stale: dict[int, bool] = {}  # message id: whether it is too old to delete
        self._unsaved: list[Callable[[Session], Awaitable[None]]] = []  # what became of calls
        self._wakes = self._replies_in_a_row = self._failures = 0

    @property
    def must_wait(self) -> bool:
        return self._pacer.delay(monotonic()) > 0

    def wake(self, *, stale: bool = False) -> None:
        self._check_owed = self.busy = True
        self._check_stale |= stale
        self._wakes += 1
        self._woken.set()

    def post(self, reply: Reply) -> None:
        if reply.replaces:  # only a menu's newest state is worth a call
            for older in [each for each in self.replies if each.replaces == reply.replaces]:
                self.replies.remove(older)
        self.replies.append(reply)
        self.wake()

    def discard(self, message_id: int) -> None:
        self._stale[message_id] = False
        self.wake()

    async def run(self) -> int | None:
        """Ends once idle with its budget refilled. Returns the chat's new id, if it moved."""
        while True:
            if pause := self._pacer.pause_left(monotonic()):
                await asyncio.sleep(pause)
            self._woken.clear()
            wakes = self._wakes
            try:
                wait = await self._step()
            except ChatMigrated as moved:
                return moved.new_chat_id
            except Exception as error:
                self._recover(error, wakes)
                continue
            if wait is None and not self._woken.is_set():
                self.busy = False
                await self._sleep(self._pacer.memory(monotonic()))
                if not self._woken.is_set():
                    return None
            elif wait:
                await self._sleep(wait)

    async def _sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()

    def _recover(self, error: Exception, wakes: int) -> None:
        self._check_owed = self._check_stale = True
        if isinstance(error, Forbidden):
            log.info("chat %d: no longer reachable: %s", self._chat_id, error)
            self._shut_out(wakes)
        elif isinstance(error, RetryAfter):
            log.info("chat %d: flood limit, pausing %g s", self._chat_id, retry_seconds(error))
            self._pacer.pause(monotonic(), retry_seconds(error))
        else:
            if not isinstance(error, TelegramError | StorageError):
                log.error("chat %d: delivery failed, and will retry", self._chat_id, exc_info=error)
            elif not self._failures and not isinstance(error, InvalidToken):  # that ends the bot
                log.warning("chat %d: delivery will retry: %s", self._chat_id, error)
            self._failures += 1
            self._pacer.pause(monotonic(), self._timing.retry_delay(self._failures))

    def _shut_out(self, wakes: int) -> None:
        """Unless the chat has spoken since the call began, when the answer may be out of date."""

        async def record(session: Session) -> None:
            if self._wakes == wakes:
                await chats.mark_unreachable(session, self._chat_id)

        self._stale.clear()
        if self._wakes == wakes:
            self.replies.clear()
        self._unsaved.append(record)

    async def _step(self) -> float | None:
        """Makes at most one delivery. Returns how long to wait; None if nothing is left."""
        # While a delivery is unrecorded its board still looks owed, so only replies may go out.
        saved = await self._save()
        owed = await self._load() if saved else []
        delay = self._pacer.delay(monotonic())
        if not delay and owed and self._goes_before_replies(owed[0]):
            self._replies_in_a_row = 0
            self._check_owed = len(owed) > 1 or self._woken.is_set()
            await self._deliver_posting(owed[0])
        elif not delay and self.replies:
            self._replies_in_a_row += bool(owed)
            reply = self.replies.popleft()
            await (self._deliver_unasked if reply.unasked else self._deliver_reply)(reply)
        elif self._stale and not (delay and all(self._stale.values())):  # deleting is free
            await self._retire(min(self._stale, key=self._stale.__getitem__))
        elif owed or self.replies or self._stale:
            return delay
        else:
            return None if saved else self._timing.retry_delay(4)
        self._failures = 0  # only once a call has gone through: a wait proves nothing
        return 0

    async def _save(self) -> bool:
        try:
            async with self._service.database.session() as session:
                for record in self._unsaved:
                    await record(session)
        except StorageError as error:
            log.warning("chat %d: a delivery is not recorded yet: %s", self._chat_id, error)
            return False
        self._unsaved.clear()
        return True

    async def _load(self) -> list[Posting]:
        owed: list[Posting] = []
        async with self._service.database.session() as session:
            if self._check_stale:
                self._check_stale = False
                stale = await postings.stale(session, self._chat_id)
                self._stale = dict.fromkeys(stale, False) | self._stale
            if self._check_owed:
                self._check_owed = False
                owed = await postings.owed(session, self._chat_id)
                self._check_owed |= bool(owed)
        return owed

    def _goes_before_replies(self, posting: Posting) -> bool:
        """A board that is posted anew waits for the replies, to be the last thing in the chat."""
        waits = self.replies and posting.needs_new_message
        return not waits or self._replies_in_a_row >= MAX_REPLIES

    async def _deliver_posting(self, posting: Posting) -> None:
        chat_id = self._chat_id
        shown = old = Shown(posting.message_id, posting.is_photo) if posting.message_id else None
        game = None
        # A board that is refused, or cannot be drawn, would be again: it waits for the next change.
        try:
            if composed := await self._compose(posting):
                screen, photos, posting, drawn = composed
                reply = Reply(screen, posting.topic, photos, old, posting.reply_to)
                shown, game = await self._put(reply, in_place=not posting.needs_new_message), drawn
        except MediaRefused:
            self._check_owed = True
            return
        except BadRequest as error:
            log.error("chat %d: a board was refused: %s", chat_id, error)
        except (TelegramError, StorageError):
            raise
        except Exception:
            log.exception("chat %d: a board could not be drawn", chat_id)

        async def record(session: Session) -> None:
            message_id, is_photo = shown[:2] if shown else (None, False)
            stamp = game.stamp if game else None
            await postings.mark_shown(session, chat_id, posting, message_id, is_photo, stamp)
            if game and game.won and shown and shown.photo_id:
                await games.keep_photo(session, game.id, shown.photo_id)

        self._unsaved.append(record)
        if game:
            self._service.office.monitor.note_shown(game)

    async def _compose(self, posting: Posting) -> tuple[Screen, bool, Posting, Game | None] | None:
        """The newest screen, whether it may be a photo, and the debt and game that it shows."""
        me, moment = self._messenger.me, self._service.moment()
        say = catalogue(await self._service.look_up_language(self._chat_id))
        if posting.post:
            standings = await self._service.standings_of(self._chat_id, posting.post)
            if isinstance(standings, PostFacts):
                return daily_post_screen(say, standings, me), False, posting, None
            return (race_screen(say, standings, me), False, posting, None) if standings else None
        async with self._service.database.session() as session:
            facts = await load_board(session, self._chat_id, posting.topic, moment)
        if facts is None:
            return None
        # The debt as it is now, or a move made since it was read would be sent twice.
        photos, debt = moment.takes_photos(facts.chat), facts.posting or posting
        return board_screen(say, facts, me), photos, debt, facts.game

    async def _deliver_reply(self, reply: Reply) -> None:
        try:
            await self._put(reply, in_place=True)
        except MediaRefused:
            say = catalogue(self._service.language_of(self._chat_id))
            screen = notice(say("no-files")) if reply.screen.attachment else reply.screen
            self.replies.appendleft(replace(reply, screen=screen, photos=False))
        except BadRequest as error:
            log.error("chat %d: a message was refused: %s", self._chat_id, error)
        except TelegramError as error:
            # A send that timed out may well have arrived, so it gets only one more try.
            cost = MAX_REPLY_TRIES // 2 if isinstance(error, TimedOut) else 1
            failures = reply.failures + (0 if isinstance(error, RetryAfter) else cost)
            if failures < MAX_REPLY_TRIES and not isinstance(error, Forbidden):
                self.replies.appendleft(replace(reply, failures=failures))
            raise

    async def _deliver_unasked(self, reply: Reply) -> None:
        assert reply.unasked
        unasked, chat_id, shown = reply.unasked, self._chat_id, None
        try:
            if self._service.clock() <= unasked.too_late_at:
                shown = await self._put(reply, in_place=False)
                unasked.pacer.note(monotonic(), reached=True)
        except MediaRefused:
            self.replies.appendleft(replace(reply, photos=False))
            return
        except BadRequest as error:
            log.warning("chat %d: a scheduled message was refused: %s", chat_id, error)
        except (RetryAfter, ChatMigrated, NotSent) as error:
            if isinstance(error, NotSent):
                unasked.pacer.note(monotonic(), reached=False)
            if isinstance(error, RetryAfter):
                unasked.pacer.pause(monotonic(), retry_seconds(error))
            self.replies.appendleft(reply)
            raise
        except TelegramError as error:
            unasked.pacer.note(monotonic(), reached=isinstance(error, Forbidden))
            unasked.sent.set_result(False)
            raise
        unasked.sent.set_result(shown is not None)
        if reply.screen.post and shown:
            where = chat_id, reply.topic, reply.screen.post, shown.message_id
            self._unsaved.append(lambda s: postings.adopt(s, *where))
            self._check_owed = True

    async def _put(self, reply: Reply, *, in_place: bool) -> Shown:
        chat_id, screen, old = self._chat_id, reply.screen, reply.replaces
        try:
            if in_place and old and can_edit(old, screen, reply.photos):
                with self._pacer.call():
                    shown = await self._messenger.edit(chat_id, old, screen, reply.photos)
                if shown:
                    return shown
                await asyncio.sleep(self._pacer.delay(monotonic()))
            with self._pacer.call():
                shown = await self._messenger.send(
                    chat_id, reply.topic, screen, reply.photos, reply.answers
                )
        except MediaRefused:
            if not screen.attachment:
                now = self._service.clock()
                self._unsaved.append(lambda s: chats.mark_photos_refused(s, chat_id, now))
            raise
        self._check_stale = True  # some may be left from when the chat was out of reach
        if old:
            self._stale[old.message_id] = False
            self._unsaved.append(lambda s: postings.retire(s, chat_id, [old.message_id]))
        return shown

    async def _retire(self, message_id: int) -> None:
        chat_id = self._chat_id
        if self._stale[message_id]:
            with self._pacer.call():
                await self._messenger.remove_buttons(chat_id, message_id)
        elif not await self._messenger.delete(chat_id, message_id):
            self._stale[message_id] = True
            return
        del self._stale[message_id]
        self._unsaved.append(lambda s: postings.mark_retired(s, chat_id, message_id))
