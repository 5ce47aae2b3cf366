"""A consistent copy of a database that may be in use, and putting one back."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from filelock import Timeout

from storage.errors import UnusableDatabase
from storage.files import belongs_to_database, beside, claim, damage_in
from storage.migrations import open_read_only, schema_version


def back_up(source: Path, target: Path) -> None:
    """The target appears whole and sound, or not at all. Raises UnusableDatabase."""
    _require_database(source)
    if belongs_to_database(target, source):
        raise UnusableDatabase(f"{target} is the live database itself, or one of its files")
    if target.exists() and not _is_backup(target):
        raise UnusableDatabase(f"{target} exists and is not a backup; choose another name")
    with _sound_copy(source, target) as copy:
        copy.replace(target)


def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the old database is kept, if there was one.

    Raises UnusableDatabase, having changed nothing.
    """
    if belongs_to_database(backup, database):
        raise UnusableDatabase(f"{backup} is the live database itself; restore a copy of it")
    _require_database(backup)
    live = beside(database, "")
    try:
        lock = claim(live)
        with _sound_copy(backup, live) as copy, lock:
            if hasattr(os, "geteuid") and os.geteuid() == 0:  # or the bot could not open them
                owner = (live if live.exists() else live.parent).stat()
                for each in copy, lock.lock_file:
                    os.chown(each, owner.st_uid, owner.st_gid)
            kept = live.with_name(f"{live.name}.before-{datetime.now():%Y%m%d-%H%M%S-%f}")
            # Its log holds its last moves, and left here would corrupt the copy.
            for suffix in "-shm", "-wal", "-journal", "":
                if beside(live, suffix).exists():
                    beside(live, suffix).rename(beside(kept, suffix))
            copy.replace(live)
    except OSError as error:
        raise UnusableDatabase(f"{database} cannot be written: {error.strerror}") from None
    return kept if kept.exists() else None


def _require_database(path: Path) -> None:
    if schema_version(path) == 0:
        raise UnusableDatabase(f"there is no database at {path}")


@contextmanager
def _sound_copy(source: Path, target: Path) -> Iterator[Path]:
    """One self-contained file, without the pages that are free, to be moved to the target."""
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            draft = Path(folder, target.name)
            draft.touch(mode=0o600)
            with open_read_only(source) as original, closing(sqlite3.connect(draft)) as copy:
                original.backup(copy)
            if damage := damage_in(draft):
                raise UnusableDatabase(
                    f"{source} is damaged ({damage}), so {target} was left as it was"
                )
            with closing(sqlite3.connect(draft)) as copy:
                copy.executescript("PRAGMA journal_mode = DELETE; VACUUM")
            yield draft
    except Timeout:
        raise UnusableDatabase(f"the bot is serving from {target}; stop it first") from None
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise UnusableDatabase(f"{source} cannot be copied to {target}: {cause}") from None


def _is_backup(path: Path) -> bool:
    try:
        schema_version(path)
    except UnusableDatabase:
        return False
    # A write-ahead log beside it means a database in use, which a swap would corrupt.
    return not Path(f"{path}-wal").exists()
