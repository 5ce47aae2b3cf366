"""A chat's budget of sends and edits."""

import math
from collections import deque

from bot.demo.standin.wire.errors import too_many_requests

BURST = 3
PER_SECOND = 1.0
GROUP_PER_MINUTE = 20


class FloodBudget:
    def __init__(self) -> None:
        self._tokens = float(BURST)
        self._counted_at = -math.inf
        self._recent: deque[float] = deque(maxlen=GROUP_PER_MINUTE)

    def spend(self, now: float, *, in_group: bool) -> None:
        self._tokens = min(BURST, self._tokens + max(0, now - self._counted_at) * PER_SECOND)
        self._counted_at = now
        wait = (1 - self._tokens) / PER_SECOND
        if in_group and len(self._recent) == GROUP_PER_MINUTE:
            wait = max(wait, self._recent[0] + 60 - now)
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        self._tokens -= 1
        if in_group:
            self._recent.append(now)
