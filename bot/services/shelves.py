"""Where a proven deal comes from, so that nobody waits for a search.

A deal on a shelf may go to several chats when they ask faster than new ones are found, but never
twice to one. A daily's goes to that daily alone, and comes from the public, shipped
reserve only while none has been found here.
"""

import asyncio
import hmac
import logging
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import TypeVar

from bot.services.answers import JobKind, Objection, Refusal, Wait
from bot.services.turn import Turn
from bot.services.waiting import pending
from bot.services.workers import jobs
from bot.services.workers.pool import Worker, Workers
from engine.dealer import Kind, ProvenDeal
from engine.model.position import Variant
from engine.shipped import DAILY, shipped_deal, shipped_numbers
from engine.variants import SCORPION, VARIANTS
from storage.database import Database
from storage.games import dailies, stored_deals

T = TypeVar("T")
log = logging.getLogger(__name__)
SPARES = 3  # unused, on each shelf: that is, of a variant and kind
PATIENCE_SECONDS = 0.5  # for a search, before the player is told to wait
_TRIES_FOR_A_PLAYER = 15
_TRIES_FOR_A_SHELF = 3  # in a row; then the shelf is left until it is asked for again
_REST = 9  # times as long as a search took, unless it filled an empty shelf
_LONGEST_REST_SECONDS = 60
_IDLE_SECONDS = 30


def want(workers: Workers, variant: Variant, kind: str) -> None:
    """Has that shelf filled in its turn."""
    workers.shelves_to_fill[variant.id, kind] = None
    workers.shelf_used.set()


async def next_deal(turn: Turn, variant: Variant, kind: Kind) -> ProvenDeal:
    """Raises Wait."""
    return await supply(turn, variant, kind, partial(_at_hand, turn, variant, kind))


async def _at_hand(turn: Turn, variant: Variant, kind: Kind) -> ProvenDeal | None:
    lend = partial(stored_deals.lend, turn.session, variant, kind, turn.chat.id)
    if deal := await lend(unused_only=True):
        return deal
    shipped = shipped_numbers(variant, kind)
    dealt = await stored_deals.dealt_before(turn.session, variant, shipped, turn.chat.id)
    if unplayed := [number for number in shipped if number not in dealt]:
        return shipped_deal(variant, await _first_for_chat(turn, unplayed))
    if deal := await lend():
        return deal
    in_view = turn.seat.game and turn.seat.game.deal.number
    again = next((number for number, won in dealt.items() if not won and number != in_view), None)
    return shipped_deal(variant, again) if again else None


async def take_daily(turn: Turn, variant: Variant) -> ProvenDeal | None:
    if deal := await stored_deals.take(turn.session, variant, DAILY):
        return deal
    drawn = await dailies.numbers_drawn(turn.session, variant)
    left = [number for number in shipped_numbers(variant, DAILY) if number not in drawn]
    return shipped_deal(variant, await _first_for_chat(turn, left)) if left else None


async def _first_for_chat(turn: Turn, numbers: list[int]) -> int:
    """Last come those that a kindred game has dealt alike."""
    key = await dailies.secret(turn.session) + turn.chat.id.to_bytes(8)
    seen = await stored_deals.seen_in_any_game(turn.session, numbers, turn.chat.id)
    return min(numbers, key=lambda n: (n in seen, hmac.digest(key, b"%d" % n, "sha256")))


async def supply(
    turn: Turn, variant: Variant, kind: str, look: Callable[[], Awaitable[T | None]]
) -> T:
    """What `look` finds, at once or after a very short search. Raises Wait."""
    deadline = monotonic() + PATIENCE_SECONDS
    try:
        while (found := await look()) is None:
            wait = search_now(turn, variant, kind)
            await asyncio.wait([wait.task], timeout=deadline - monotonic())
            if not wait.task.done():
                raise wait
            wait.task.result()
        return found
    finally:
        want(turn.workers, variant, kind)


def search_now(turn: Turn, variant: Variant, kind: str) -> Wait:
    """All who wait for one shelf share one search, which outlasts their turns."""
    database, worker = turn.session.database, turn.workers.dealing

    async def search() -> None:
        for _ in range(_TRIES_FOR_A_PLAYER):  # others' searches get their turn between two
            if await _add_one(database, worker, variant, kind):
                return
        raise Refusal(Objection.NO_DEAL_FOUND, facts={"variant": variant.id})

    task = turn.workers.background.join((variant, kind), JobKind.DEAL, search)
    return Wait(pending(turn, JobKind.DEAL, variant.id, kind), task, turn.slow)


async def keep_filled(database: Database, workers: Workers) -> None:
    """Runs for good, on a worker that is up only while there is something to find."""
    for kind in (Kind.EASY, Kind.FAIR, Kind.HARD):
        want(workers, SCORPION, kind)
    for variant in VARIANTS.values():  # so that the public reserve is seldom needed
        want(workers, variant, DAILY)
    misses = Counter[tuple[str, str]]()
    remembered = False
    while True:
        workers.shelf_used.clear()
        try:
            if not remembered:
                await _want_as_before(database, workers)
                remembered = True
            while workers.shelves_to_fill:
                await _serve_next_shelf(database, workers, misses)
        except Exception as error:  # nothing else would start it again
            log.warning("a shelf of deals could not be filled: %r", error)
            await asyncio.sleep(_IDLE_SECONDS)
            continue
        with suppress(TimeoutError):  # a busy bot would otherwise restart the worker for each deal
            await asyncio.wait_for(workers.shelf_used.wait(), _IDLE_SECONDS)
            continue
        await workers.shelving.close()
        if not workers.dealing.waiting:
            await workers.dealing.close()
        await workers.shelf_used.wait()


async def _want_as_before(database: Database, workers: Workers) -> None:
    async with database.session() as session:
        shelves = await stored_deals.shelves(session)
    for id_, kind in shelves:
        if id_ in VARIANTS and kind in tuple(Kind):
            want(workers, VARIANTS[id_], kind)


async def _serve_next_shelf(
    database: Database, workers: Workers, misses: Counter[tuple[str, str]]
) -> None:
    """One search and a rest, and then the shelf is at the back of the queue."""
    queue = workers.shelves_to_fill
    id_, kind = shelf = next(iter(queue))
    del queue[shelf]
    async with database.session() as session:
        unused = await stored_deals.unused(session, VARIANTS[id_], kind)
    if unused >= SPARES:
        return
    started, found = monotonic(), False
    try:
        found = await _add_one(database, workers.shelving, VARIANTS[id_], kind)
    finally:
        misses[shelf] = 0 if found else misses[shelf] + 1
        if misses[shelf] < _TRIES_FOR_A_SHELF:
            queue[shelf] = None
    if unused or not found:
        await asyncio.sleep(min(_REST * (monotonic() - started), _LONGEST_REST_SECONDS))


async def _add_one(database: Database, worker: Worker, variant: Variant, kind: str) -> bool:
    """False if a search of bounded length found nothing."""
    if kind == DAILY:
        deal = await worker.run(jobs.daily_deal, variant, _seed())
    else:
        deal = await worker.run(jobs.deal_of_kind, variant, Kind(kind), _seed())
    if deal is None or deal.number in shipped_numbers(variant, Kind.WINNABLE):
        return False
    async with database.session() as session:
        await stored_deals.add(session, variant, kind, deal)
    return True


def _seed() -> bytes:
    return secrets.token_bytes(16)
