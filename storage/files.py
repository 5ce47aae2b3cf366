"""The database's file, and those that lie beside it."""

import os
import sqlite3
from pathlib import Path

from filelock import FileLock

from storage.errors import UnusableDatabase
from storage.migrations import open_read_only

CURE = "Stop the bot, and run: scorpion-bot restore BACKUP"
_SUFFIXES = ("", "-wal", "-shm", "-journal", ".lock", ".void")
_MAGIC, _MODE_AT, _WITHOUT_LOG = b"SQLite format 3\0", 18, b"\1\1"


def beside(path: Path, suffix: str) -> Path:
    return Path(os.path.realpath(path) + suffix)


def belongs_to_database(file: Path, database: Path) -> bool:
    """Whether a file is the database, under any name, or one that is kept beside it."""
    own = [beside(database, suffix) for suffix in _SUFFIXES]
    return beside(file, "") in own or any(
        each.exists() and file.exists() and each.samefile(file) for each in own
    )


def check_writable(path: Path) -> None:
    """SQLite would open a read-only database without a word, and then refuse every write."""
    for each in (*(beside(path, suffix) for suffix in _SUFFIXES), beside(path, "").parent):
        if os.access(each, os.F_OK) and not os.access(each, os.W_OK):
            raise UnusableDatabase(f"{path} cannot be written: {each} is read-only for this user")


def claim(path: Path) -> FileLock:
    """Entering it raises filelock's Timeout while a bot is serving from the database."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(beside(path, ".lock"), timeout=0)


def create_if_missing(path: Path) -> None:
    if not path.exists():
        path.touch(mode=0o600)  # it holds names, and the dailies to come


def is_fresh_backup(path: Path) -> bool:
    """Whether no bot has served from it yet: a backup's header says that it has no log.

    Raises UnusableDatabase if a log lies beside it even so, which SQLite would mix into it.
    Never call it with the database open, since closing a file drops the process's locks on it.
    """
    try:
        with path.open("rb") as file:
            header = file.read(_MODE_AT + len(_WITHOUT_LOG))
    except OSError:
        return False
    if not (header.startswith(_MAGIC) and header.endswith(_WITHOUT_LOG)):
        return False
    if (log := beside(path, "-wal")).exists() and log.stat().st_size:
        raise UnusableDatabase(
            f"{path} is a backup, but {log.name} was left by the database that it replaced, and"
            f" would corrupt it. {CURE}"
        )
    return True


def damage_in(path: Path, *, thorough: bool = True) -> str | None:
    """The first flaw, if there is one. Only a thorough look compares indexes with their tables."""
    at_rest = not beside(path, "-wal").exists()  # then reading must not leave a log
    try:
        with open_read_only(path, immutable=at_rest) as database:
            check = "integrity_check" if thorough else "quick_check"
            (finding,) = database.execute(f"PRAGMA {check}(1)").fetchone()
    except sqlite3.OperationalError as error:
        raise UnusableDatabase(f"{path} cannot be read: {error}") from None
    except sqlite3.DatabaseError as error:
        return str(error)
    return None if finding == "ok" else str(finding).splitlines()[-1]
