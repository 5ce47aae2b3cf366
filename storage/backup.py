"""A consistent copy of a database that may be in use."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from storage.database import belongs_to_database
from storage.errors import UnusableDatabase
from storage.migrations import open_read_only, schema_version


def back_up(source: Path, target: Path) -> None:
    """The target appears whole and sound, or not at all. Raises UnusableDatabase."""
    if schema_version(source) == 0:
        raise UnusableDatabase(f"there is no database at {source}")
    if belongs_to_database(target, source):
        raise UnusableDatabase(f"{target} is the live database itself, or one of its files")
    if target.exists() and not _is_backup(target):
        raise UnusableDatabase(f"{target} exists and is not a backup; choose another name")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            draft = Path(folder, target.name)
            draft.touch(mode=0o600)
            with open_read_only(source) as live, closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
                if damage := _damage(copy):
                    raise UnusableDatabase(
                        f"{source} is damaged ({damage}), so {target} was left as it was"
                    )
                # One self-contained file, without the pages that are free.
                copy.executescript("PRAGMA journal_mode = DELETE; VACUUM")
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise UnusableDatabase(f"{target} cannot be written: {cause}") from None


def _damage(database: sqlite3.Connection) -> str | None:
    try:
        (finding,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        return str(error)
    return None if finding == "ok" else finding.splitlines()[-1]


def _is_backup(path: Path) -> bool:
    try:
        schema_version(path)
    except UnusableDatabase:
        return False
    # A write-ahead log beside it means a database in use, which a swap would corrupt.
    return not Path(f"{path}-wal").exists()
