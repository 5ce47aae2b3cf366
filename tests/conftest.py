import asyncio
import gc
import logging
import shutil
from itertools import count

import pytest
from hypothesis import settings

from bot.app import _new_loop
from bot.demo.standin import StandIn
from bot.services import shelves
from bot.services.workers import jobs, pool
from storage.database import open_database
from tests.support.bot_api import schema_faults
from tests.support.in_process import draw_here, run_here
from tests.support.quick_deals import any_winnable
from tests.support.world import Clock, World

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(20_000)  # as the bot does


def pytest_asyncio_loop_factories(config, item):
    return {"bot": _new_loop}  # the bot's own, which is also the quicker one


@pytest.fixture(scope="session")
def new_database(tmp_path_factory):
    """To be copied, which is quicker than the migrations."""
    path = tmp_path_factory.mktemp("new") / "scorpion.db"

    async def create():
        async with open_database(path) as database, database.session() as session:
            # The same order of shipped deals in every run.
            await session.write("UPDATE installation SET secret = x'01'")

    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(create())
    return path


@pytest.fixture
def text_boards(monkeypatch):
    """For tests of many boards whose pictures nobody looks at."""
    monkeypatch.setattr("bot.services.turn.Moment.takes_photos", lambda *_: False)


@pytest.fixture
def real_workers():
    """Asking for it gives the world's workers their processes, as in all of tests/faults."""


@pytest.fixture
async def world(tmp_path, new_database, caplog, monkeypatch, request):
    seeds = (number.to_bytes(16) for number in count())  # the same deals in every run
    monkeypatch.setattr(shelves, "_seed", seeds.__next__)
    monkeypatch.setattr(shelves, "PATIENCE_SECONDS", 30)  # however slow the machine, no "not ready"
    if not request.node.get_closest_marker("real_deals"):
        for job in ("deal_of_kind", "daily_deal"):
            monkeypatch.setattr(jobs, job, any_winnable)
    under_faults = request.path.parent.name == "faults"
    if not under_faults and "real_workers" not in request.fixturenames:
        monkeypatch.setattr(pool.Worker, "_run_now", run_here)
    if not under_faults:
        monkeypatch.setattr("bot.services.turn.THINKING_SECONDS", 20)  # for a slow machine
        monkeypatch.setattr("engine.coach.odds.MOST_SHUFFLES", 40)  # a review's rough odds will do
    monkeypatch.setattr(pool.Workers, "draw", draw_here)
    clock = Clock()
    async with StandIn(clock=clock) as tg:
        database = shutil.copy(new_database, tmp_path / "scorpion.db")
        world = World(tg, clock, database, synced=under_faults)
        await world.start()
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
