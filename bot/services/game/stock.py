"""Deals are found ahead of time and stored, so that nobody waits for a search.

A deal in stock may go to several chats when they ask faster than new ones are found, but never
twice to one. A daily's goes to that daily alone.
"""

import asyncio
import hmac
import logging
import secrets
from contextlib import suppress
from operator import itemgetter
from time import monotonic

from bot.services.turn import Turn
from bot.services.workers import jobs
from bot.services.workers.pool import Workers
from engine.dealer import Kind, ProvenDeal, kinds_of
from engine.variants import VARIANTS, Variant
from storage import dailies, stock
from storage.database import Database

log = logging.getLogger(__name__)
DAILY = "daily"
SPARES = 3  # unused, of each variant and kind
_REST = 9  # times as long as a search took, unless it was for an empty shelf
_RETRY_SECONDS = 30


async def next_deal(turn: Turn, variant: Variant, kind: Kind) -> ProvenDeal:
    workers = turn.workers
    workers.stock_used.set()
    if deal := await stock.lend(turn.session, variant, kind, turn.chat.id):
        return deal
    worker = workers.deep if kind == Kind.HARD else workers.quick
    deal = await worker.run_once((variant, kind), jobs.deal_of_kind, variant, kind, _seed())
    await stock.add(turn.session, variant, kind, deal, uses=1)
    return deal


async def spare_daily(turn: Turn, variant: Variant) -> ProvenDeal | None:
    turn.workers.stock_used.set()
    return await stock.take(turn.session, variant, DAILY)


async def search_daily(turn: Turn, variant: Variant, name: str) -> ProvenDeal:
    """`name` tells one daily from another, so that all who wait for it share one search."""
    seed = hmac.digest(await dailies.secret(turn.session), name.encode(), "sha256")
    return await turn.workers.deep.run_once(seed, jobs.daily_deal, variant, seed)


async def keep_stocked(database: Database, workers: Workers) -> None:
    """Runs for good, on a worker that is up only while there is something to find."""
    while True:
        workers.stock_used.clear()
        try:
            while await _add_one(database, workers):
                pass
        except Exception as error:  # nothing else would start it again
            log.warning("the stock of deals could not be filled: %r", error)
            await asyncio.sleep(_RETRY_SECONDS)
            continue
        with suppress(TimeoutError):  # a busy bot would otherwise restart the worker for each deal
            await asyncio.wait_for(workers.stock_used.wait(), _RETRY_SECONDS)
            continue
        await workers.stocking.close()
        await workers.stock_used.wait()


async def _add_one(database: Database, workers: Workers) -> bool:
    """To the emptiest shelf. False if all are full."""
    async with database.session() as session:
        stored = await stock.shelves(session)
    shelves = {
        (variant, kind): stored.get((variant.id, kind), stock.Shelf())
        for kind in (Kind.FAIR, DAILY, Kind.EASY, Kind.WINNABLE, Kind.HARD)
        for variant in VARIANTS.values()
        if kind in (DAILY, *kinds_of(variant))
    }
    (variant, kind), shelf = min(shelves.items(), key=itemgetter(1))
    if shelf.unused >= SPARES:
        return False
    started = monotonic()
    if kind == DAILY:
        deal = await workers.stocking.run(jobs.daily_deal, variant, _seed())
    else:
        deal = await workers.stocking.run(jobs.deal_of_kind, variant, kind, _seed())
    async with database.session() as session:
        await stock.add(session, variant, kind, deal)
    if shelf.newest:
        await asyncio.sleep(min(_REST * (monotonic() - started), _RETRY_SECONDS))
    return True


def _seed() -> bytes:
    return secrets.token_bytes(16)
