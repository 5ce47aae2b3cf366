"""All that a running bot keeps for its owner."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime, tzinfo
from pathlib import Path

from bot.services.monitoring.blocking import Blocks
from bot.services.monitoring.health import Health
from bot.services.monitoring.monitor import Monitor
from bot.services.turn import Clock
from storage.database import Database
from storage.errors import StorageError, UnusableDatabase
from storage.operations.usage import Usage, read_usage


class Office:
    def __init__(self, database: Database, clock: Clock, zone: tzinfo) -> None:
        self._clock, self._zone, self._path = clock, zone, Path()
        self.owners: frozenset[int] = frozenset()
        self.monitor = Monitor(database, self._now)
        self.health = Health(database)
        self.blocks = Blocks(database)

    @asynccontextmanager
    async def open(self, owners: frozenset[int], database_path: Path) -> AsyncIterator[None]:
        """Raises StorageError."""
        self.owners, self._path = owners, database_path
        await self.blocks.load(owners)
        logging.root.addHandler(self.monitor.errors)
        saving = asyncio.create_task(self.monitor.keep_saving())
        try:
            yield
        finally:
            saving.cancel()
            logging.root.removeHandler(self.monitor.errors)
            await self.monitor.save()

    def _now(self) -> datetime:
        return datetime.fromtimestamp(self._clock(), self._zone)

    def has_blocked(self, *telegram_ids: int) -> bool:
        return any(each in self.blocks.ids for each in telegram_ids)

    async def usage(self) -> Usage:
        """Call it before a turn's first write. Raises StorageError."""
        await self.monitor.save()
        try:
            return await asyncio.to_thread(read_usage, self._path, self._now())
        except UnusableDatabase as error:
            raise StorageError(str(error)) from None
