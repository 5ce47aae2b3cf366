"""Packs the games that have ended, a few at a time, those of an older database too."""

import asyncio
import logging
from time import monotonic

from bot.services.turn import Clock
from bot.services.workers import jobs
from bot.services.workers.pool import Worker
from storage.database import Database
from storage.games import packed

log = logging.getLogger(__name__)
IDLE_SECONDS = 24 * 3600  # until then, a game that is resumed keeps the lines its hints followed
_BETWEEN_ROUNDS_SECONDS = 3600
_BATCH = 20
_REST = 4  # times as long as a batch took


async def keep_packing(database: Database, worker: Worker, clock: Clock) -> None:
    while True:
        try:
            await pack_games(database, worker, clock() - IDLE_SECONDS, _REST)
        except Exception as error:  # nothing else would start it again
            log.warning("finished games could not be packed: %r", error)
        await worker.close()
        await asyncio.sleep(_BETWEEN_ROUNDS_SECONDS)


async def pack_games(database: Database, worker: Worker, idle_since: float, rest: float) -> None:
    """One round. Each batch is a transaction, so it may be cut short at any moment."""
    after = 0
    while True:
        started = monotonic()
        async with database.session() as session:
            due = await packed.next_games(session, after, _BATCH, idle_since)
            read = [await packed.read_loose(session, id_) for id_ in due if due[id_]]
        if not due:
            return
        if games := [game for game in read if game]:
            await _pack(database, worker, games)
        after = max(due)
        await asyncio.sleep(rest * (monotonic() - started))


async def _pack(database: Database, worker: Worker, games: list[packed.LooseGame]) -> None:
    codes = await worker.run(jobs.encode_games, [(game.start, game.rows) for game in games])
    async with database.session() as session:
        for game, code in zip(games, codes, strict=True):
            if code is None:
                log.warning("game %d is left unpacked, as its moves do not replay", game.id)
            else:
                await packed.pack(session, game, code)
