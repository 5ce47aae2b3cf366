"""The worker processes, and the chats that wait for them or do not."""

import asyncio
import os
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

from bot.screens.coaching import STILL_WORKING
from bot.services.refusals import Reason, Refusal
from bot.services.worker_setup import MAX_ADDRESS_SPACE
from bot.services.workers import Lane
from tests.faults.model import model_in
from tests.support.process import is_alive, until


@pytest.fixture
async def lane(request):
    lane = Lane(max_waiting=3, niceness=0, long_jobs=getattr(request, "param", False))
    yield lane
    await lane.close()


async def worker_of(lane):
    return psutil.Process(await lane.run(os.getpid))


@contextmanager
def frozen(worker):
    worker.suspend()
    try:
        yield
    finally:
        if is_alive(worker):
            worker.resume()


async def test_the_queue_is_bounded_and_unwanted_jobs_do_not_pile_up(lane, tmp_path):
    with frozen(await worker_of(lane)):
        for number in range(10):
            unwanted = asyncio.create_task(lane.run(os.mkdir, tmp_path / str(number)))
            await asyncio.sleep(0)
            unwanted.cancel()
            await asyncio.wait([unwanted])
        waiting = [asyncio.create_task(lane.run(abs, -number)) for number in range(3)]
        await asyncio.sleep(0)
        with pytest.raises(Refusal) as caught:
            await lane.run(abs, -3)
    assert caught.value.reason == Reason.BUSY
    assert await asyncio.gather(*waiting) == [0, 1, 2]
    assert len(list(tmp_path.iterdir())) <= 1


async def test_a_worker_that_dies_idle_or_with_a_job_is_replaced(lane):
    first = await worker_of(lane)
    first.kill()
    second = await worker_of(lane)
    with frozen(second):
        job = asyncio.create_task(worker_of(lane))
        await asyncio.sleep(0)
        second.kill()
    assert len({first.pid, second.pid, (await job).pid}) == 3


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
async def test_a_job_that_wants_too_much_memory_is_refused(lane):
    with pytest.raises(Refusal):
        await lane.run(bytearray, MAX_ADDRESS_SPACE)
    assert await lane.run(abs, -1) == 1


@pytest.mark.parametrize("lane", [True], indirect=True)
async def test_a_long_job_that_is_no_longer_wanted_is_ended(lane):
    worker = await worker_of(lane)
    job = asyncio.create_task(lane.run(time.sleep, 600))
    await asyncio.sleep(0)
    await until(
        lambda: any(
            task.started for task in lane.start()._pool_manager.task_manager.tasks.copy().values()
        )
    )
    job.cancel()
    assert await worker_of(lane) != worker
    assert not is_alive(worker)


async def test_moves_go_on_while_the_solver_thinks_and_its_late_answer_is_dropped(world, ann, bob):
    thinker, other = model_in(ann), model_in(bob)
    board = await thinker.caught_up()
    with frozen(await worker_of(world.workers.quick)):
        await ann.chat.tap(board, "Hint").answered()
        again = await ann.chat.tap(board, "Hint").answered()
        assert again.toast == STILL_WORKING
        for model in (thinker, other):
            model.type()
            board = await model.caught_up()
        await ann.chat.tap(ann.board, "Hint").answered()
        assert len(world.runtime.errands) == 1
        thinker.type()
        await thinker.caught_up()
    await world.settle()
    assert "💡" not in ann.board.text
    assert "assisted" not in ann.board.text
    await ann.tap("Hint")
    assert "💡" in ann.board.text
