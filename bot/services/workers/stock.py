"""A few winnable shuffles found in advance, so that /new rarely waits for the solver."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.services.answers import Refusal
from engine.dealer import ProvenDeal
from engine.variants import Variant

SPARES = 3  # of each variant that has been asked for


class DealStock:
    def __init__(self, find: Callable[[Variant, bytes], Awaitable[ProvenDeal]]) -> None:
        self._find = find
        self._spares: defaultdict[Variant, list[ProvenDeal]] = defaultdict(list)
        self._refilling: asyncio.Task[None] | None = None

    async def take(self, variant: Variant) -> ProvenDeal:
        """Each deal is given out once."""
        spares = self._spares[variant]
        deal = spares.pop() if spares else await self._fresh(variant)
        if self._refilling is None or self._refilling.done():
            self._refilling = asyncio.create_task(self._refill())
        return deal

    async def _fresh(self, variant: Variant) -> ProvenDeal:
        return await self._find(variant, secrets.token_bytes(16))

    async def _refill(self) -> None:
        with suppress(Refusal):  # the worker is busy with what someone is waiting for
            while True:
                variant = min(self._spares, key=lambda each: len(self._spares[each]))
                if len(self._spares[variant]) >= SPARES:
                    return
                self._spares[variant].append(await self._fresh(variant))

    def close(self) -> None:
        if self._refilling:
            self._refilling.cancel()
