"""The one door to the game: every front end acts inside `Service.turn`."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import replace
from datetime import tzinfo
from math import inf
from time import monotonic
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.services.answers import Objection, Refusal
from bot.services.company.roster import Roster, meet
from bot.services.monitoring.office import Office
from bot.services.progress.rankings import PostFacts, post_standings
from bot.services.roll_call import without_leavers
from bot.services.schedule import racing
from bot.services.schedule.jobs import follow_zone
from bot.services.schedule.racing import RaceFacts
from bot.services.table.board import BoardFacts, facts_of
from bot.services.turn import Actor, AskMembership, Clock, Moment, TableId, Turn
from bot.services.workers.pool import Workers
from storage.chats import chats, erasure, postings
from storage.database import Database, Session
from storage.errors import StorageError
from storage.games import games, tables
from storage.models import Chat, Seat, Settings, Table

log = logging.getLogger(__name__)
_UNNOTICED_SECONDS = 0.2
_REMEMBERED_LANGUAGES = 5000
_SCRUB_SHARE = 0.02  # of the time, at most


async def _keep_title(session: Session, group: Chat, title: str) -> None:
    if title not in ("", group.notes.title):
        group.notes = replace(group.notes, title=title)
        await chats.save(session, group)
        await session.commit()


class Service:
    def __init__(
        self, database: Database, workers: Workers, clock: Clock, default_zone: tzinfo
    ) -> None:
        self.database, self.workers, self.clock = database, workers, clock
        self.roster = Roster(database, clock, self._notify)
        self.ask_membership: AskMembership = self.roster.membership
        # Told which chat is owed something, and whether that can wait until play pauses.
        self.listeners: list[Callable[[int, bool], None]] = []
        self.watchers: list[Callable[[Turn], None]] = []  # told of each turn that has committed
        self.office = Office(database, clock, default_zone)
        self._default_zone = default_zone
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._next_scrub = 0.0
        self._languages: LRUCache[int, str] = LRUCache(_REMEMBERED_LANGUAGES)

    def moment(self) -> Moment:
        return Moment(self.clock(), self._default_zone)

    @asynccontextmanager
    async def turn(
        self,
        table: TableId,
        actor: Actor,
        *,
        asked_at: float = inf,
        create: bool = True,
        page: str = "",
        title: str = "",
    ) -> AsyncIterator[Turn]:
        """Commits all that is done in the turn, and that a board is owed, or else nothing.

        Raises Refusal, Question or StorageError. Without `create`, a chat that is gone stays gone.
        `title` is a group's, if the request tells it.
        """
        # A chat's tables share its settings and results, so they share a lock too.
        async with self._locks.setdefault(table.chat_id, asyncio.Lock()):
            async with self.database.session() as session:
                seat = await self._seat(session, table, actor, create)
                moment = Moment(self.clock(), self._default_zone, asked_at)
                if seat.chat.is_group:
                    await _keep_title(session, seat.chat, title)
                    in_chat = create and not page
                    actor = await meet(session, seat.chat, actor, moment.now, in_chat=in_chat)
                turn = Turn(session, seat, actor, moment, self.workers, self.ask_membership, page)
                loaded, zone = copy(seat.table), seat.chat.settings.timezone
                yield turn
                if seat.chat.settings.timezone != zone:
                    await follow_zone(turn)
                if turn.outcome.board_changed and seat.game and seat.game.deal.is_race:
                    await racing.follow(turn, seat.game)
                if seat.table != loaded:
                    await tables.save(session, seat.table)
                if turn.outcome.board_changed:
                    await postings.owe(
                        session,
                        seat.table,
                        repost=turn.outcome.repost,
                        reply_to=turn.outcome.reply_to,
                    )
                    turn.outcome.owed_chats.add(turn.chat.telegram_id)
            self._remember_language(turn.chat)
            if turn.outcome.erased:
                self._languages.pop(actor.id, None)
                await self.scrub()
            can_wait = bool(page and seat.game and not seat.game.ending)
            for chat_id in turn.outcome.owed_chats:
                self._notify(chat_id, can_wait and chat_id == turn.chat.telegram_id)
            for watcher in self.watchers:
                watcher(turn)

    @asynccontextmanager
    async def visit(self, table: TableId, actor: Actor) -> AsyncIterator[Turn]:
        """A turn for looking only. It waits for no other, and stores nothing of a newcomer.

        Raises Refusal or StorageError.
        """
        async with self.database.session() as session:
            seat = await tables.load_seat(session, *table)
            if seat is None:
                unknown = Chat(0, table.chat_id, actor.name or "", Settings(), True, False, None)
                seat = Seat(unknown, Table(unknown.id, table.topic), None, None)
            yield Turn(session, seat, actor, self.moment(), self.workers, self.ask_membership)

    def language_of(self, chat_id: int) -> str:
        """As of a recent turn, for what is said outside one, even with the storage down."""
        return self._languages.get(chat_id, "")

    async def look_up_language(self, chat_id: int) -> str:
        """Raises StorageError."""
        if chat_id not in self._languages:
            async with self.database.session() as session:
                chat = await chats.find(session, chat_id)
            if chat and chat_id not in self._languages:  # a turn meanwhile would know better
                self._remember_language(chat)
        return self.language_of(chat_id)

    def is_in_a_turn(self, chat_id: int) -> bool:
        lock = self._locks.get(chat_id)
        return lock is not None and lock.locked()

    async def look(self, table: TableId, after: Turn | None = None) -> BoardFacts:
        """What the table shows now, or just after a turn. Raises Refusal or StorageError."""
        async with self.database.session() as session:
            seat = after.seat if after else await tables.load_seat(session, *table)
            facts = await facts_of(session, seat, self.moment()) if seat else None
        if facts is None:
            raise Refusal(Objection.NO_GAME)
        return facts

    async def standings_of(self, group_id: int, token: str) -> PostFacts | RaceFacts | None:
        """What a group's daily post or race card shows now. Raises StorageError."""
        async with self.database.session() as session:

            async def load() -> PostFacts | RaceFacts | None:
                post = await post_standings(session, token)
                return post or await racing.load_race(session, token, self.moment())

            return await without_leavers(
                session, self.ask_membership, group_id, load, lambda f: f.lists if f else ()
            )

    async def scrub(self) -> None:
        """Rids the files of those who were forgotten, unless it has just done so. Call it often.

        Other writes share the writer with it meanwhile, and anyone can ask to be forgotten.
        """
        if (start := monotonic()) < self._next_scrub:
            return
        self._next_scrub = inf
        try:
            await erasure.scrub_erasures(self.database)
        except StorageError as error:
            log.warning("erased data is still in the database's files: %s", error)
        finally:
            spent = monotonic() - start
            self._next_scrub = 0 if spent < _UNNOTICED_SECONDS else start + spent / _SCRUB_SHARE

    async def table_of_game(self, chat_id: int, game_id: int | None) -> TableId:
        async with self.database.session() as session:
            game = await games.get(session, game_id)
        return TableId(chat_id, game.topic if game else 0)

    async def table_of_token(self, token: str) -> TableId | None:
        """Where the game with this token was dealt."""
        async with self.database.session() as session:
            found = await tables.of_token(session, token)
        return TableId(*found) if found else None

    async def _seat(self, session: Session, table: TableId, actor: Actor, create: bool) -> Seat:
        chat_id, topic = table
        seat = await tables.load_seat(session, chat_id, topic)
        name = (actor.name or "") if chat_id > 0 else ""
        if seat is None and (moved := await chats.successors(session, [chat_id])):
            seat = await tables.load_seat(session, moved[chat_id], topic)
        elif create and not (seat and seat.chat.reachable and seat.chat.name == name):
            await chats.greet(session, chat_id, name)
            await session.commit()  # so that the writer is free while the turn thinks
            self._notify(chat_id)  # it may have missed a board while away
            seat = await tables.load_seat(session, chat_id, topic)
        if seat is None:
            raise Refusal(Objection.OVERTAKEN)
        chat = seat.chat
        if actor.id == chat_id and actor.language not in ("", chat.notes.telegram_language):
            chat.notes = replace(chat.notes, telegram_language=actor.language)
            await chats.save(session, chat)
            await session.commit()  # it holds even if the turn is refused
        self._remember_language(chat)
        return seat

    def _remember_language(self, chat: Chat) -> None:
        self._languages[chat.telegram_id] = chat.language

    def _notify(self, chat_id: int, can_wait: bool = False) -> None:
        for listener in self.listeners:
            listener(chat_id, can_wait)
