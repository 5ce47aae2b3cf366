"""Erasing a person, from the tables and then from the files, in steps too short to stall others."""

import sqlite3

from storage.database import LOCK_WAIT_SECONDS, Database, Session
from storage.errors import StorageError

# Those that hold names or Telegram ids.
_PERSONAL_TABLES = ("chats", "rosters", "tables", "movers", "receipts", "waiting_updates")
_GAMES_A_STEP = 20
_READERS_PATIENCE_MS = 20


async def erase_person(session: Session, user_id: int) -> None:
    """Removes their private chat with all that hangs on it, and their traces in groups."""
    await session.write("DELETE FROM chats WHERE telegram_id = ?", [user_id])
    await session.write("UPDATE installation SET erasures = erasures + 1")
    await session.write(
        "UPDATE moves SET mover = NULL WHERE game_id IN (SELECT game_id FROM movers"
        " WHERE user_id = ?1) AND mover = (SELECT number FROM movers"
        " WHERE game_id = moves.game_id AND user_id = ?1)",
        [user_id],
    )
    for table in "movers", "rosters", "receipts":
        await session.write(f"DELETE FROM {table} WHERE user_id = ?", [user_id])
    await session.write(
        "UPDATE tables SET actor_id = NULL, actor_name = NULL WHERE actor_id = ?", [user_id]
    )
    await session.write(
        "UPDATE tables SET state = '{}' WHERE json_extract(state, '$.selector_id') = ?1"
        " AND chat_id IN (SELECT id FROM chats WHERE telegram_id < 0)",
        [user_id],
    )


async def erase_games(session: Session, chat_id: int) -> None:
    """Commits as it goes, since thousands in one transaction would hold up every other write."""
    while await session.write_returning(
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE chat_id = ? LIMIT ?)"
        " RETURNING 1",
        [chat_id, _GAMES_A_STEP],
    ):
        await session.commit()
    for table in "first_wins", "advised_deals":
        await session.write(f"DELETE FROM {table} WHERE chat_id = ?", [chat_id])
        await session.commit()


async def scrub_erasures(database: Database) -> None:
    """Rids the files of anyone who was erased, or leaves that for later. Raises StorageError."""
    async with database.session() as session:
        ((erasures,),) = await session.rows("SELECT erasures FROM installation")
    if erasures and await scrub(database):
        async with database.session() as session:
            await session.write("UPDATE installation SET erasures = erasures - ?", [erasures])


async def scrub(database: Database) -> bool:
    """False if it could not: try again later. Call it outside any session.

    secure_delete overwrites a deleted row, but a row that once moved between pages has left copies
    in their gaps. Writing its table afresh frees those pages, which are then overwritten too.
    """
    writer = database.writer
    try:
        for table in _PERSONAL_TABLES:
            async with writer.held():
                await writer.visit(_rewrite, table)
        await database.reader.execute_fetchall("PRAGMA wal_checkpoint")  # most of it, beside writes
        async with writer.held():
            return await writer.visit(_empty_the_log)
    except (sqlite3.Error, StorageError):
        return False


def _rewrite(connection: sqlite3.Connection, table: str) -> None:
    try:
        connection.executescript(
            "PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE;"
            f" CREATE TEMP TABLE kept AS SELECT * FROM {table}; DELETE FROM {table};"
            f" INSERT INTO {table} SELECT * FROM kept; DROP TABLE kept; COMMIT"
        )
    finally:
        connection.rollback()
        connection.execute("PRAGMA foreign_keys = ON")


def _empty_the_log(connection: sqlite3.Connection) -> bool:
    connection.execute(f"PRAGMA busy_timeout = {_READERS_PATIENCE_MS}")
    try:
        busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        connection.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000:.0f}")
    return not busy
