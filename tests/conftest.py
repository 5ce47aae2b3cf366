import asyncio
import gc
import logging
import pickle
from itertools import count

import pytest
from hypothesis import settings

from bot.demo.standin import StandIn
from bot.services import shelves
from bot.services.workers import jobs, pool
from tests.support.bot_api import schema_faults
from tests.support.quick_deals import any_winnable
from tests.support.world import Clock, World

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(20_000)  # as the bot does


async def run_here(worker, job, arguments):
    """In place of a new process, with cold caches. All still goes there and back pickled."""
    job, arguments = pickle.loads(pickle.dumps((job, arguments)))
    return pickle.loads(pickle.dumps(await asyncio.to_thread(job, *arguments)))


async def draw_here(workers, picture):
    return pickle.loads(pickle.dumps(picture))()


@pytest.fixture
async def world(tmp_path, caplog, monkeypatch, request):
    seeds = (number.to_bytes(16) for number in count())  # the same deals in every run
    monkeypatch.setattr(shelves, "_seed", seeds.__next__)
    monkeypatch.setattr(shelves, "PATIENCE_SECONDS", 30)  # however slow the machine, no "not ready"
    if not request.node.get_closest_marker("real_deals"):
        for job in ("deal_of_kind", "daily_deal"):
            monkeypatch.setattr(jobs, job, any_winnable)
    if request.path.parent.name != "faults":
        monkeypatch.setattr(pool.Worker, "_run_now", run_here)
        monkeypatch.setattr("bot.services.turn.THINKING_SECONDS", 60)  # however slow the machine
    monkeypatch.setattr(pool.Workers, "draw", draw_here)
    clock = Clock()
    async with StandIn(clock=clock) as tg:
        world = World(tg, clock, tmp_path / "scorpion.db")
        await world.start()
        world.sql("UPDATE installation SET secret = x'01'")  # the same order of shipped deals
        try:
            yield world
        finally:
            await world.stop()
    assert tg.violations == []
    assert tg.unfired_faults == []  # a fault that never fired has tested nothing
    assert schema_faults(tg) == []
    crashes = [r for r in caplog.get_records("call") if r.exc_info and r.levelno >= logging.WARNING]
    assert crashes == []


@pytest.fixture
def ann(world):
    return world.player("Ann")


@pytest.fixture
def bob(world):
    return world.player("Bob")
