"""Telegram's budgets: for one chat, about a call a second, and 20 a minute in a group."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from bot.chat.api.calls import Timing


class Pacer:
    def __init__(self, timing: Timing, is_group: bool) -> None:
        self._timing = timing
        self._refilled_at = 0.0
        self._paused_until = 0.0
        self._recent: deque[float] = deque(maxlen=timing.group_calls if is_group else 0)

    def delay(self, now: float) -> float:
        """How long the next send or edit must wait."""
        timing = self._timing
        ready = self._refilled_at - (timing.burst - 1) * timing.interval
        if len(self._recent) == timing.group_calls:
            ready = max(ready, self._recent[0] + timing.group_window)
        return max(ready - now, self.pause_left(now))

    def pause_left(self, now: float) -> float:
        return max(self._paused_until - now, 0)

    def spend(self, now: float) -> None:
        self._refilled_at = max(self._refilled_at, now) + self._timing.interval
        self._recent.append(now)

    @contextmanager
    def call(self) -> Iterator[None]:
        """Spends on a call, and dates it by its end: Telegram may have counted it only then."""
        self.spend(monotonic())
        try:
            yield
        finally:
            now = monotonic()
            self._refilled_at = max(self._refilled_at, now + self._timing.interval)
            if self._recent:
                self._recent[-1] = now

    def pause(self, now: float, seconds: float) -> None:
        self._paused_until = now + seconds

    def memory(self, now: float) -> float:
        """How long until a fresh pacer would do just as well."""
        window_end = self._recent[-1] + self._timing.group_window if self._recent else 0
        return max(self._refilled_at, self._paused_until, window_end, now) - now


class BroadcastPacer:
    """Telegram takes about 30 messages a second in all. Play has first call on them."""

    MOST, SHARED, FEWEST = 21, 28, 5  # in each `Timing.interval`: alone, with play, and in any case

    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self._ready_at = self._paused_until = 0.0
        self._counts: deque[tuple[float, int]] = deque()
        self._failures = 0

    def delay(self, now: float) -> float:
        return max(self._ready_at, self._paused_until, now) - now

    def spend(self, now: float, calls: int) -> None:
        """`calls` is how many messages the bot has ever sent or edited, these among them."""
        counts, interval = self._counts, self._timing.interval
        counts.append((now, calls))
        while counts[0][0] < now - interval:
            counts.popleft()
        in_play = calls - counts[0][1] - (len(counts) - 1)
        gap = interval / min(max(self.SHARED - in_play, self.FEWEST), self.MOST)
        self._ready_at = max(self._ready_at, now - gap / 2) + gap  # the job's own time is in it

    def pause(self, now: float, seconds: float) -> None:
        self._paused_until = max(self._paused_until, now + seconds)

    def note(self, now: float, *, reached: bool) -> None:
        """Each message that gets no answer is lost, so while none does, few are risked."""
        self._failures = 0 if reached else self._failures + 1
        if not reached:
            self.pause(now, self._timing.retry_delay(self._failures))
