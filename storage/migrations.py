"""Numbered, append-only schema changes, and the check that a file is ours to change."""

import re
import sqlite3
from contextlib import closing
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from storage.errors import UnusableDatabase

APPLICATION_ID = int.from_bytes(b"SCRP")
_OLDEST_SQLITE = (3, 35)  # RETURNING
_SMALLEST_PAGE = 512


def read_migrations(folder: Traversable) -> list[str]:
    """The scripts named like `001_start.sql`, in order. Any other file is no migration."""
    names = sorted(f.name for f in folder.iterdir() if re.fullmatch(r"\d{3}_\w+\.sql", f.name))
    for number, name in enumerate(names, start=1):
        if int(name[:3]) != number:
            raise UnusableDatabase(f"{folder} has {name} where migration {number:03} should be")
    return [(folder / name).read_text(encoding="utf-8") for name in names]


MIGRATIONS = read_migrations(files("storage") / "schema")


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
        if path.is_dir():
            raise UnusableDatabase(f"{path} is a directory, not a database file")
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


def migrate(connection: sqlite3.Connection, version: int) -> None:
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        connection.executescript(
            f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID};"
            f" PRAGMA user_version = {number}; COMMIT;"
        )
