"""The open database, and the transactions on it."""

import os
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import cast

import aiosqlite
from filelock import FileLock, Timeout

from storage.errors import StorageError, UnusableDatabase
from storage.migrations import migrate, schema_version
from storage.voids import Voids
from storage.writer import Connection, Row, Statement, Writer

__all__ = ["Database", "Row", "Session", "belongs_to_database", "check_writable", "open_database"]
LOCK_WAIT_SECONDS = 1.5
_SUFFIXES = ("", "-wal", "-shm", "-journal", ".lock", ".void")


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

    async def rows(self, sql: str, *values: object) -> list[Row]:
        if self._unsent or self._holds_writer:
            return await self.write_returning(sql, *values)
        return cast(list[Row], await self._reader.execute_fetchall(sql, values))

    async def row(self, sql: str, *values: object) -> Row | None:
        return next(iter(await self.rows(sql, *values)), None)

    async def look_up(self, sql: str, *values: object) -> list[Row]:
        """Like `rows`, for a few rows found by key. It saves the trip to a thread, which costs
        more than such a query; a reader never waits for the writer."""
        at_hand = self.database.at_hand
        if self._unsent or self._holds_writer or at_hand is None:
            return await self.rows(sql, *values)
        return at_hand.execute(sql, values).fetchall()

    async def write(self, sql: str, *values: object, must_match: bool = False) -> Statement:
        """The statement has its rows once the session has committed."""
        self._unsent.append(Statement(sql, values, must_match))
        return self._unsent[-1]

    async def write_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._unsent += [Statement(sql, values) for values in rows]

    async def write_returning(self, sql: str, *values: object) -> list[Row]:
        if not self._holds_writer:
            await self._writer.hold()
            self._holds_writer = True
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
    at_hand: sqlite3.Connection | None = None  # a reader in the event loop's own thread

    @asynccontextmanager
    async def session(self) -> AsyncIterator[Session]:
        """Commits all of its writes or none. Raises StorageError."""
        session = Session(self)
        try:
            yield session
            await session.commit()
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error
        finally:
            await session.roll_back()

    async def scrub(self) -> bool:
        """Rids the files of all that was erased. False if it could not: try again later.

        Call it outside any session. It rewrites the whole file, and writes wait for that.
        """
        try:
            await self.reader.execute_fetchall("SELECT 1")  # queues behind a read in progress
            await self.writer.hold()
            try:
                return await self.writer._connection.visit(_scrub)
            finally:
                await self.writer.release()
        except (sqlite3.Error, StorageError):
            return False


def _scrub(connection: sqlite3.Connection) -> bool:
    def empty_the_log() -> bool:
        busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not busy

    if not empty_the_log():
        return False
    # Even with secure_delete, a row that once moved between pages leaves copies in their gaps.
    try:
        connection.executescript("PRAGMA temp_store = FILE; VACUUM")
    finally:
        connection.execute("PRAGMA temp_store = MEMORY")
    return empty_the_log()


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Creates or upgrades the file, and keeps other bots out. Raises UnusableDatabase."""
    check_writable(path)
    schema_version(path)  # refuse before even a lock file appears
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(_claim(path))
            version = schema_version(path)
            connect = partial(
                sqlite3.connect, path, timeout=LOCK_WAIT_SECONDS, isolation_level=None
            )
            connection = Connection(connect, iter_chunk_size=64)
            await stack.enter_async_context(connection)
            # FULL: a shown move outlives a power cut. secure_delete: erased means overwritten.
            await connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                " PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
            )
            await migrate(connection, version)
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
        writer = Writer(connection)
        stack.push_async_callback(writer.finish)
        yield Database(writer, reader, Voids(_beside(path, ".void")), at_hand)


def belongs_to_database(file: Path, database: Path) -> bool:
    """Whether a file is the database, under any name, or one that is kept beside it."""
    own = [_beside(database, suffix) for suffix in _SUFFIXES]
    return _beside(file, "") in own or any(
        each.exists() and file.exists() and each.samefile(file) for each in own
    )


def check_writable(path: Path) -> None:
    """SQLite would open a read-only database without a word, and then refuse every write."""
    for each in (*(_beside(path, suffix) for suffix in _SUFFIXES), _beside(path, "").parent):
        if os.access(each, os.F_OK) and not os.access(each, os.W_OK):
            raise UnusableDatabase(f"{path} cannot be written: {each} is read-only for this user")


def _claim(path: Path) -> FileLock:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # it holds names, and the dailies to come
    return FileLock(_beside(path, ".lock"), timeout=0)


def _beside(path: Path, suffix: str) -> Path:
    return Path(os.path.realpath(path) + suffix)
