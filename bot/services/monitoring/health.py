"""Whether updates arrive, and whether the database takes writes."""

import asyncio
from time import monotonic

from bot.services.monitoring import metrics
from storage.database import Database
from storage.errors import StorageError
from storage.operations import activity

UNREACHABLE = "unreachable"
PROBE_SECONDS = 1.0  # anyone may ask, so one write answers for this long
_PATIENCE_SECONDS = 5


class Health:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.faults: set[str] = set()  # whatever keeps updates from arriving now
        self._probe: asyncio.Task[bool] | None = None
        self._probed_at = 0.0

    def note(self, fault: str, present: bool) -> None:
        (self.faults.add if present else self.faults.discard)(fault)

    async def parts(self) -> dict[str, bool]:
        """Whether each works."""
        is_old = monotonic() - self._probed_at >= PROBE_SECONDS
        if self._probe is None or (self._probe.done() and is_old):
            self._probe = asyncio.create_task(self._can_write())
        probe = self._probe
        await asyncio.wait([probe], timeout=_PATIENCE_SECONDS)
        writes = probe.done() and probe.result() and not self._database.writer.damage
        parts = {"updates": not self.faults, "database": writes}
        for part, works in parts.items():
            metrics.HEALTHY.labels(part).set(works)
        return parts

    async def _can_write(self) -> bool:
        try:
            async with self._database.session() as session:
                await activity.try_writing(session)
        except StorageError:
            return False
        finally:
            self._probed_at = monotonic()
        return True
