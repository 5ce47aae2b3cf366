"""The open database, and the transactions on it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from time import monotonic
from typing import TypeVar, cast

import aiosqlite
from filelock import Timeout

from storage.errors import StorageError, UnusableDatabase
from storage.files import (
    beside,
    check_writable,
    claim,
    create_if_missing,
    damage_in,
    is_fresh_backup,
)
from storage.migrations import migrate, schema_version
from storage.voids import Voids
from storage.writer import Row, Statement, Writer

T = TypeVar("T")
Values = Sequence[object]

LOCK_WAIT_SECONDS = 1.5
_SLICE_SECONDS = 0.002


class Session:
    """One transaction. Writes are collected, and most sessions hand them over only to commit.

    A read after a write has to see it, so from then on the session holds the single writer.
    Slow work (the solver, a call to Telegram) must therefore come before the first write.
    """

    def __init__(self, database: "Database") -> None:
        self.database = database
        self._reader, self._writer = database.reader, database.writer
        self._unsent: list[Statement] = []
        self._holds_writer = False

    async def rows(self, sql: str, values: Values = ()) -> list[Row]:
        if self._unsent or self._holds_writer:
            return await self.write_returning(sql, values)
        return cast(list[Row], await self._reader.execute_fetchall(sql, values))

    async def row(self, sql: str, values: Values = ()) -> Row | None:
        return next(iter(await self.rows(sql, values)), None)

    async def look_up(self, sql: str, values: Values = ()) -> list[Row]:
        """Like `rows`, for a few rows found by key. It saves the trip to a thread, which costs
        more than such a query; a reader never waits for the writer."""
        if self._unsent or self._holds_writer:
            return await self.rows(sql, values)
        return self.database.at_hand.execute(sql, values).fetchall()

    async def write(self, sql: str, values: Values = (), *, must_match: bool = False) -> Statement:
        """The statement has its rows once the session has committed."""
        self._unsent.append(Statement(sql, values, must_match))
        return self._unsent[-1]

    async def write_many(self, sql: str, rows: Iterable[Values]) -> None:
        self._unsent += [Statement(sql, values) for values in rows]

    async def hold_writer(self) -> None:
        """What is read from now on stays so until the commit."""
        if not self._holds_writer:
            await self._writer.hold()
            self._holds_writer = True

    async def write_returning(self, sql: str, values: Values = ()) -> list[Row]:
        await self.hold_writer()
        statements, self._unsent = [*self._unsent, Statement(sql, values)], []
        await self._writer.run_held(statements)
        return statements[-1].rows

    async def commit(self) -> None:
        statements, self._unsent = self._unsent, []
        if self._holds_writer:
            await self._writer.run_held(statements, commit=True)
            self._holds_writer = False
            await self._writer.release()
        elif statements:
            await self._writer.commit_whole(statements)

    async def roll_back(self) -> None:
        if self._holds_writer:
            self._holds_writer = False
            await self._writer.release(roll_back=True)


@dataclass
class Database:
    writer: Writer
    reader: aiosqlite.Connection
    voids: Voids
    at_hand: sqlite3.Connection  # a reader in the event loop's own thread
    _slicing: asyncio.Lock = field(default_factory=asyncio.Lock)

    @asynccontextmanager
    async def session(self) -> AsyncIterator[Session]:
        """Commits all of its writes or none. Raises StorageError."""
        session = Session(self)
        try:
            yield session
            await session.commit()
        except sqlite3.Error as error:
            self.writer.note_failure(error)
            raise StorageError(self.writer.damage or str(error)) from error
        finally:
            await session.roll_back()

    async def in_slices(self, work: Iterator[T]) -> list[T]:
        """Runs it on the event loop, but leaves other chats at least half of the time.

        A thread would be worse: each of their queries would wait for it to give up the GIL.
        """
        done: list[T] = []
        while True:
            async with self._slicing:
                end = monotonic() + _SLICE_SECONDS
                for item in work:
                    done.append(item)
                    if monotonic() >= end:
                        break
                else:
                    return done
                await asyncio.sleep(_SLICE_SECONDS)


def _prepare(connection: sqlite3.Connection, version: int, restored: bool) -> None:
    # FULL: a shown move outlives a power cut. secure_delete: erased means overwritten.
    connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        " PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
    )
    migrate(connection, version)
    if restored:
        connection.execute("UPDATE installation SET restored_at = NULL")


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Creates or upgrades the file, and keeps other bots out. Raises UnusableDatabase."""
    check_writable(path)
    restored = is_fresh_backup(path)
    schema_version(path)  # refuse before even a lock file appears
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(claim(path))
            create_if_missing(path)
            version = schema_version(path)
            # A log is left by a crash or a power cut, which is when damage is likely.
            damage = damage_in(path, thorough=False) if beside(path, "-wal").exists() else None
            connect = partial(
                sqlite3.connect, path, timeout=LOCK_WAIT_SECONDS, isolation_level=None
            )
            writer = Writer(connect(check_same_thread=False))
            stack.push_async_callback(writer.close)
            if damage:
                writer.stop_for(damage)
            else:
                await writer.visit(_prepare, version, restored)
            reader = await stack.enter_async_context(
                aiosqlite.connect(path, timeout=LOCK_WAIT_SECONDS)
            )
            at_hand = stack.enter_context(closing(connect()))
        except Timeout:
            raise UnusableDatabase(
                f"a second instance: another scorpion-bot is already using {path}"
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(f"{path} cannot be opened: {error}") from None
        yield Database(writer, reader, Voids(beside(path, ".void")), at_hand)
