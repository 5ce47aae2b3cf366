"""The open database, and the transactions on it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

import aiosqlite
from filelock import FileLock, Timeout

from storage.errors import StorageError, UnusableDatabase
from storage.migrations import migrate, schema_version
from storage.voids import Voids

Row = tuple[Any, ...]
LOCK_WAIT_SECONDS = 1.5


class Session:
    """One transaction, which takes the single writer only at its first write.

    Until then it reads through a connection of its own, so slow work (the solver, a call to
    Telegram) holds nobody up as long as it comes before the first write.
    """

    def __init__(self, database: "Database") -> None:
        self._database = database
        self.writing = False

    async def rows(self, sql: str, *values: object) -> list[Row]:
        connection = self._database.writer if self.writing else self._database.reader
        return cast(list[Row], await connection.execute_fetchall(sql, values))

    async def row(self, sql: str, *values: object) -> Row | None:
        return next(iter(await self.rows(sql, *values)), None)

    async def write(self, sql: str, *values: object) -> list[Row]:
        await self._begin()
        return await self.rows(sql, *values)

    async def write_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        await self._begin()
        await self._database.writer.executemany(sql, list(rows))

    async def commit(self) -> None:
        if self.writing:
            await self._database.writer.commit()
            self._end()

    async def roll_back(self) -> None:
        if self.writing:
            try:
                with suppress(sqlite3.Error):
                    await self._database.writer.rollback()
            finally:
                self._end()

    async def _begin(self) -> None:
        if not self.writing:
            lockouts = self._database.lockouts
            await self._database.write_lock.acquire()
            self.writing = True
            # Otherwise each session in the queue would sit out the same lock in its turn.
            if self._database.lockouts != lockouts:
                raise StorageError("database is locked")

    def _end(self) -> None:
        self.writing = False
        self._database.write_lock.release()


@dataclass
class Database:
    writer: aiosqlite.Connection
    reader: aiosqlite.Connection
    voids: Voids
    write_lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    lockouts: int = 0  # how often another program's lock has outlasted our wait

    @asynccontextmanager
    async def session(self) -> AsyncIterator[Session]:
        """Commits all of its writes or none. Raises StorageError."""
        session = Session(self)
        try:
            yield session
            await session.commit()
        except sqlite3.Error as error:
            self.lockouts += getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
            raise StorageError(str(error)) from error
        finally:
            await session.roll_back()


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Creates or upgrades the file, and keeps other bots out. Raises UnusableDatabase."""
    schema_version(path)  # refuse before even a lock file appears
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(_claim(path))
            version = schema_version(path)
            writer = await stack.enter_async_context(
                aiosqlite.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level="IMMEDIATE")
            )
            # FULL: a shown move outlives a power cut. secure_delete: erased means overwritten.
            await writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                " PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
            await migrate(writer, version)
            reader = await stack.enter_async_context(
                aiosqlite.connect(path, timeout=LOCK_WAIT_SECONDS)
            )
        except Timeout:
            raise UnusableDatabase(
                f"a second instance: another scorpion-bot is already using {path}"
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(f"{path} cannot be opened: {error}") from None
        yield Database(writer, reader, Voids(_beside(path, ".void")))


def _claim(path: Path) -> FileLock:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # it holds names, and the secret behind the daily deals
    return FileLock(_beside(path, ".lock"), timeout=0)


def _beside(path: Path, suffix: str) -> Path:
    return Path(f"{path.resolve()}{suffix}")
