"""The one connection that writes, and the queue for it."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from storage.errors import StorageError
from storage.files import CURE

log = logging.getLogger(__name__)

T = TypeVar("T")
Row = tuple[Any, ...]


@dataclass(slots=True)
class Statement:
    sql: str
    values: Sequence[object]
    must_match: bool = False  # the transaction fails unless it returns a row
    rows: list[Row] = field(default_factory=list)  # filled in when it has run


class Writer:
    """It has a thread of its own, and runs many statements in one trip there: trips cost most."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._lock = asyncio.Lock()
        self.lockouts = 0  # how often another program's lock has outlasted our wait
        self.damage = ""  # once there is any, nothing more is written
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[Exception | None]]] = []
        self._committer: asyncio.Task[None] | None = None

    async def commit_whole(self, statements: Sequence[Statement]) -> None:
        """One transaction. Those that wait together share a trip and a sync."""
        outcome: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, outcome))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        if error := await outcome:
            raise error

    async def _commit_waiting(self) -> None:
        while self._waiting:
            async with self._lock:
                waiting, self._waiting = self._waiting, []
                try:
                    errors = await self.visit(_commit_each, [batch for batch, _ in waiting])
                except Exception as error:
                    errors = [error] * len(waiting)
            for (_, outcome), failure in zip(waiting, errors, strict=True):
                if not outcome.done():
                    outcome.set_result(failure)

    async def hold(self) -> None:
        """Starts a transaction that reads its own writes, and so has the writer to itself."""
        lockouts = self.lockouts
        await self._lock.acquire()
        # Otherwise each session in the queue would sit out the same lock in its turn.
        if self.lockouts != lockouts:
            self._lock.release()
            raise StorageError("database is locked")

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        await self.hold()
        try:
            yield
        finally:
            await self.release()

    async def run_held(self, statements: Sequence[Statement], *, commit: bool = False) -> None:
        await self.visit(_run, statements, commit)

    async def release(self, *, roll_back: bool = False) -> None:
        try:
            if roll_back:
                with suppress(sqlite3.Error):
                    await self._in_thread(sqlite3.Connection.rollback)
        finally:
            self._lock.release()

    def note_failure(self, error: BaseException) -> None:
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            self.stop_for(str(error))

    def stop_for(self, flaw: str) -> None:
        if not self.damage:
            self.damage = f"the database is damaged ({flaw}), so nothing more is saved. {CURE}"
            log.critical("%s", self.damage)

    async def visit(self, work: Callable[..., T], *arguments: object) -> T:
        """Hold the writer first."""
        if self.damage:
            raise StorageError(self.damage)
        try:
            return await self._in_thread(work, *arguments)
        except sqlite3.Error as error:
            self.lockouts += getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
            self.note_failure(error)
            raise

    async def _in_thread(self, work: Callable[..., T], *arguments: object) -> T:
        loop = asyncio.get_running_loop()
        # Shielded, or a cancelled session's rollback could be dropped from the thread's queue.
        return await asyncio.shield(
            loop.run_in_executor(self._thread, work, self._connection, *arguments)
        )

    async def close(self) -> None:
        if self._committer:
            await self._committer
        await self._in_thread(sqlite3.Connection.close)
        self._thread.shutdown()


def _run(db: sqlite3.Connection, statements: Sequence[Statement], commit: bool = False) -> None:
    if not db.in_transaction:
        db.execute("BEGIN IMMEDIATE")
    for statement in statements:
        statement.rows = db.execute(statement.sql, statement.values).fetchall()
        if statement.must_match and not statement.rows:
            raise StorageError("a row changed between being read and being written")
    if commit:
        db.commit()


def _commit_each(
    db: sqlite3.Connection, batches: Sequence[Sequence[Statement]]
) -> list[Exception | None]:
    """A batch that is at fault fails alone; a fault of the database fails them all."""
    errors: list[Exception | None] = []
    try:
        db.execute("BEGIN IMMEDIATE")
        for batch in batches:
            db.execute("SAVEPOINT batch")
            try:
                _run(db, batch)
                errors.append(None)
            except Exception as error:
                if type(error) in (sqlite3.OperationalError, sqlite3.DatabaseError):
                    raise
                db.execute("ROLLBACK TO batch")
                errors.append(error)
            db.execute("RELEASE batch")
        db.commit()
    finally:
        db.rollback()
    return errors
