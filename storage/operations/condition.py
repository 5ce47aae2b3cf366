"""Whether a database can be opened, and is sound. It only reads, beside any running bot."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from storage.errors import UnusableDatabase
from storage.files import check_writable, damage_in, is_fresh_backup
from storage.migrations import open_read_only, schema_version


class Condition(NamedTuple):
    format: int  # 0 while there is no database
    damage: str | None = None


@contextmanager
def reading(path: Path) -> Iterator[tuple[sqlite3.Connection, int]]:
    version = schema_version(path)
    if version == 0:
        raise UnusableDatabase(f"there is no database at {path}")
    at_rest = not Path(f"{path.resolve()}-wal").exists()  # then reading must not leave one
    try:
        with open_read_only(path, immutable=at_rest) as db:
            yield db, version
    except sqlite3.Error as error:
        raise UnusableDatabase(f"{path} cannot be read: {error}") from None


def read_condition(path: Path) -> Condition:
    """Raises UnusableDatabase, for whatever would keep the bot from opening it."""
    check_writable(path)
    is_fresh_backup(path)
    if schema_version(path) == 0:
        nearest = next(each for each in path.resolve().parents if each.exists())
        if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
            raise UnusableDatabase(f"{path} cannot be made: {nearest} is no folder to write in")
        return Condition(0)
    return Condition(schema_version(path), damage_in(path))
