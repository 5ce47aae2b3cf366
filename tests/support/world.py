"""The real bot, in this process, speaking HTTP to the stand-in."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack, aclosing, closing
from dataclasses import replace
from datetime import datetime

from benchmarks.taps import next_press
from bot.app import front_ends
from bot.chat.api.calls import Timing
from bot.chat.screens import codec
from bot.chat.screens.screen import Op
from bot.config import Config
from bot.services.chats.settings import SETTINGS
from bot.services.service import Service
from bot.services.workers.pool import Workers
from engine.notation.packing import unpack_line
from engine.notation.records import Record
from engine.variants import VARIANTS
from language import ENGLISH, catalogue
from storage.database import open_database
from storage.games.codes import decode_line

say = catalogue(ENGLISH)
UNPACED = Timing(
    interval=0,
    poll_gap=0,
    group_window=0,
    first_retry=0.01,
    last_retry=0.05,
    tap_patience=10,
    greeting_delay=0,
    profile_pause=3600,
)


class Clock:
    def __init__(self, when="2026-03-10T12:00Z"):
        self.set(when)

    def __call__(self):
        return self.now

    def set(self, when):
        self.now = datetime.fromisoformat(when).timestamp()

    def advance(self, seconds):
        self.now += seconds


def _skip_syncs(connection):
    connection.execute("PRAGMA synchronous = OFF")


class World:
    def __init__(self, tg, clock, database, synced=False):
        """Unless `synced`, no write waits for the disk, which only a power cut could show."""
        self.tg, self.clock, self._synced = tg, clock, synced
        self.config = Config(tg.token, database, tg.url)
        self.timing = UNPACED
        self._stack = AsyncExitStack()

    async def start(self):
        stack = self._stack
        self.database = await stack.enter_async_context(open_database(self.config.database))
        if not (self._synced or self.database.writer.damage):
            await self.database.writer.visit(_skip_syncs)
        self.workers = await stack.enter_async_context(aclosing(Workers()))
        self.service = Service(self.database, self.workers, self.clock, self.config.default_zone)
        self.runtime = await stack.enter_async_context(
            front_ends(self.config, self.service, self.timing)
        )

    async def stop(self):
        await self._stack.aclose()

    async def restart(self, timing=None, **settings):
        await self.stop()
        self.config, self.timing = replace(self.config, **settings), timing or self.timing
        await self.start()
        await self.settle()

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.001)

    async def settle(self):
        """Waits until the bot has taken in every update, and has nothing left to do."""
        await self.tg.confirmed()
        await self.until(lambda: not self.runtime.busy)
        self.runtime.broadcast.wake()
        await self.until(lambda: not self.runtime.busy)

    async def reach(self, when):
        """Moves the clock, to a time or by some seconds, and lets the bot do what has come due."""
        (self.clock.set if isinstance(when, str) else self.clock.advance)(when)
        await self.settle()

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.config.database)) as connection, connection:
            _skip_syncs(connection)
            return connection.execute(statement, values).fetchall()

    def player(self, name="Ann", language=None, **names):
        user = self.tg.user(name, language=language, **names)
        return Player(self, user, self.tg.private(user))

    async def group(self, *players, **options):
        """The first player is its admin. Returns each player's seat in the group."""
        users = [player.user for player in players]
        group = self.tg.group("Family", members=users, admins=users[:1], **options)
        group.add_bot(by=users[0])
        await self.settle()
        return [Player(self, user, group) for user in users]


def is_board(message):
    return any((button.data or "").startswith("1b") for row in message.buttons for button in row)


class Player:
    """One person in one chat. Each action returns once the bot has finished with it."""

    def __init__(self, world, user, chat, topic=None):
        self.world, self.user, self.chat, self.topic = world, user, chat, topic

    def in_topic(self, topic):
        return Player(self.world, self.user, self.chat, topic)

    @property
    def messages(self):
        return [m for m in self.chat.bot_messages if (m.topic or None) == self.topic]

    @property
    def last(self):
        return self.messages[-1]

    @property
    def board(self):
        (board,) = filter(is_board, self.messages)
        return board

    async def send(self, text, **options):
        """Returns the bot's newest message."""
        self.chat.send(text, by=self.user, topic=self.topic, **options)
        await self.world.settle()
        return self.messages[-1] if self.messages else None

    async def tap(self, label, message=None, **options):
        """Taps the board, unless given another message. Returns the toast."""
        return await self._toast(
            self.chat.tap(message or self.board, label, by=self.user, **options)
        )

    async def tap_data(self, data, message=None):
        return await self._toast(self.chat.tap_data(message or self.board, data, by=self.user))

    @property
    def buttons(self):
        """The board's, by what each asks for."""
        rows = self.board.buttons
        return {codec.decode(b.data).press: b for row in rows for b in row if b.data}

    async def tap_offer(self, position, offer):
        """Plays it by the buttons, through any pages and lists of fills."""
        for _ in range(20):
            buttons = self.buttons
            press = next_press(list(buttons), position, offer)
            await self.tap(buttons[press])
            if press.op not in (Op.PAGE, Op.FILL):
                return
        raise AssertionError(f"no button plays {offer}")

    async def _toast(self, tap):
        await self.world.settle()
        return tap.toast

    async def open(self, url):
        self.world.tg.open_link(self.user, url)
        await self.world.settle()
        return self.last

    async def set(self, *labels, picture=False):
        """Each setting is named by its English words. Its button may be some taps away."""
        await self.send("/settings picture" if picture else "/settings")
        choices = [(key, value) for key, each in SETTINGS.items() for value in each.values]
        for label in labels:
            ((key, value),) = (c for c in choices if label in say("setting-{}-{}".format(*c)))
            await self.tap_data(f"1m:::set:{key} {value}", self.last)

    def _game(self, columns):
        return self.world.sql(
            f"SELECT {columns} FROM chats c JOIN tables t ON t.chat_id = c.id"
            " JOIN games g ON g.id = t.game_id WHERE c.telegram_id = ? AND t.topic = ?",
            self.chat.id,
            self.topic or 0,
        )[0]

    @property
    def saved(self):
        """The game as the database has it."""
        id_, variant, number, ply = self._game("g.id, g.variant, g.number, g.ply")
        rows = self.world.sql(
            "SELECT move FROM moves WHERE game_id = ? AND ply <= ? ORDER BY ply", id_, ply
        )
        return Record(VARIANTS[variant], number, unpack_line(" ".join(row[0] for row in rows)))

    @property
    def moves(self):
        return [str(move) for move in self.saved.moves]

    @property
    def proof(self):
        """The winning line of a proven deal, which a player could not see."""
        return [str(move) for move in unpack_line(decode_line(self._game("g.line")[0]))]

    async def play_exactly(self, moves):
        """In one message, with no safe cards after it."""
        where = "WHERE telegram_id = ?"
        ((settings,),) = self.world.sql(f"SELECT settings FROM chats {where}", self.chat.id)
        by_hand = "json_set(settings, '$.safe', 'tap')"
        self.world.sql(f"UPDATE chats SET settings = {by_hand} {where}", self.chat.id)
        await self.send(f"/move {', '.join(map(str, moves))}")
        self.world.sql(f"UPDATE chats SET settings = ? {where}", settings, self.chat.id)

    async def win(self, line=None, seconds=0):
        """Plays the rest of a winning line, timed as if move by move if it takes `seconds`."""
        *most, final = (line or self.proof)[len(self.moves) :]
        await self.play_exactly(most)
        if seconds:
            self.world.clock.advance(seconds)
            self.world.sql("UPDATE games SET batched = 0 WHERE id = ?", *self._game("g.id"))
        return await self.send(f"/move {final}")
