"""Updates that were answered with "not saved", until the inbox can be told of them.

The database is failing just then, so they go into a small file beside it. Its space is claimed
in advance, which lets it be rewritten on a full disk.
"""

import os
import struct
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

CAPACITY = 2048
_LAYOUT = struct.Struct(f"<{CAPACITY}q")


class Voids:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._ids: list[int] = []
        with suppress(OSError, struct.error):
            self._ids = [each for each in _LAYOUT.unpack(path.read_bytes()) if each]
        self._write()

    def __iter__(self) -> Iterator[int]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)

    def add(self, update_ids: Iterable[int]) -> None:
        ids = list(dict.fromkeys([*self._ids, *update_ids]))
        # Only the first can be in the inbox, and only the last can still be unconfirmed.
        del ids[CAPACITY // 2 : -CAPACITY // 2]
        self._ids = ids
        self._write()

    def remove(self, update_ids: Iterable[int]) -> None:
        gone = set(update_ids)
        self._ids = [each for each in self._ids if each not in gone]
        self._write()

    def _write(self) -> None:
        """If even this fails, they are remembered until the process ends."""
        flags = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)
        with suppress(OSError), os.fdopen(os.open(self._path, flags, 0o600), "wb") as file:
            file.write(_LAYOUT.pack(*self._ids, *[0] * (CAPACITY - len(self._ids))))
