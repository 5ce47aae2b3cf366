"""The cap on uploads in flight."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.demo.standin.state.world import World
from bot.demo.standin.wire.errors import too_many_requests

QUIET_CAP = 100
UPDATES_PER_EXTRA_UPLOAD = 5
PENALTY_SECONDS = 60


class Uploads:
    def __init__(self, world: World) -> None:
        self.in_flight = 0
        self.most = 0
        self._world = world

    @contextmanager
    def track(self) -> Iterator[None]:
        self.in_flight += 1
        self.most = max(self.most, self.in_flight)
        try:
            extra = self._world.updates_in_last_minute() // UPDATES_PER_EXTRA_UPLOAD
            if self.in_flight > QUIET_CAP + extra:
                raise too_many_requests(PENALTY_SECONDS)
            yield
        finally:
            self.in_flight -= 1
