"""Numbered, append-only schema changes, and the check that a file is ours to change."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

import aiosqlite

from storage.errors import UnusableDatabase

APPLICATION_ID = int.from_bytes(b"SCRP")
_OLDEST_SQLITE = (3, 35)  # RETURNING
_SMALLEST_PAGE = 512

MIGRATIONS = [
    script.read_text(encoding="utf-8")
    for script in sorted((files("storage") / "schema").iterdir(), key=lambda file: file.name)
]


def open_read_only(path: Path, *, immutable: bool = False) -> closing[sqlite3.Connection]:
    uri = f"{path.resolve().as_uri()}?mode=ro&immutable={immutable:d}"
    return closing(sqlite3.connect(uri, uri=True))


def schema_version(path: Path) -> int:
    """0 for a missing or empty file. Only reads; raises UnusableDatabase."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise UnusableDatabase(f"SQLite 3.35 is needed; this Python has {sqlite3.sqlite_version}")
    try:
        if not path.exists():
            return 0
        if 0 < path.stat().st_size < _SMALLEST_PAGE:  # SQLite takes a single byte for none
            raise sqlite3.DatabaseError("file is not a database")
        # Even reading leaves a write-ahead log behind, unless the file is taken to be at rest.
        at_rest = not Path(f"{path.resolve()}-wal").exists()
        with open_read_only(path, immutable=at_rest) as connection:
            owner, version, objects = connection.execute(
                "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                " FROM pragma_application_id, pragma_user_version"
            ).fetchone()
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"{path} cannot be read as a database: {error}") from None
    if version > len(MIGRATIONS) and owner == APPLICATION_ID:
        raise UnusableDatabase(
            f"{path} was written by a newer scorpion-bot (format {version}; this one reads up to"
            f" {len(MIGRATIONS)}). Upgrade, or restore a backup"
        )
    if owner != APPLICATION_ID and (owner or version or objects):
        raise UnusableDatabase(f"{path} is another program's database")
    return int(version)


async def migrate(connection: aiosqlite.Connection, version: int) -> None:
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        await connection.executescript(
            f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID};"
            f" PRAGMA user_version = {number}; COMMIT;"
        )
