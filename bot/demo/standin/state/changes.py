"""Waiting for a condition without polling."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

PATIENCE = 10.0
"""Seconds that a test waits for the bot unless it says otherwise."""


class Changes:
    """Wakes whoever waits on some state each time that state changes."""

    def __init__(self) -> None:
        self._waiters: set[asyncio.Future[None]] = set()

    def announce(self) -> None:
        for waiter in self._waiters:
            if not waiter.done():
                waiter.set_result(None)

    async def until(self, condition: Callable[[], T | None], seconds: float | None) -> T | None:
        """The condition's first true value, or None once the time is up."""
        if value := condition():
            return value
        try:
            async with asyncio.timeout(seconds):
                while not (value := condition()):
                    await self._next()
        except TimeoutError:
            return None
        return value

    async def expect(
        self, condition: Callable[[], T | None], seconds: float, complaint: Callable[[], str]
    ) -> T:
        """Like `until`, but running out of time fails the test."""
        value = await self.until(condition, seconds)
        if value is None:
            raise AssertionError(f"After {seconds:g} s, {complaint()}")
        return value

    async def _next(self) -> None:
        waiter: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiters.add(waiter)
        try:
            await waiter
        finally:
            self._waiters.discard(waiter)
