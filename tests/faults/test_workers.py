"""The worker processes, and the chats that wait for them or do not."""

import asyncio
import os
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

from benchmarks.process import is_alive, until
from bot.services.answers import Reason, Refusal
from bot.services.workers.pool import Worker
from bot.services.workers.setup import MAX_ADDRESS_SPACE
from tests.faults.model import model_in
from tests.support.world import say


@pytest.fixture
async def worker(request):
    worker = Worker(max_waiting=3, niceness=0, long_jobs=getattr(request, "param", False))
    yield worker
    await worker.close()


async def process_of(worker):
    return psutil.Process(await worker.run(os.getpid))


@contextmanager
def frozen(process):
    process.suspend()
    try:
        yield
    finally:
        if is_alive(process):
            process.resume()


async def test_the_queue_is_bounded_and_unwanted_jobs_do_not_pile_up(worker, tmp_path):
    with frozen(await process_of(worker)):
        for number in range(10):
            unwanted = asyncio.create_task(worker.run(os.mkdir, tmp_path / str(number)))
            await asyncio.sleep(0)
            unwanted.cancel()
            await asyncio.wait([unwanted])
        waiting = [asyncio.create_task(worker.run(abs, -number)) for number in range(3)]
        await asyncio.sleep(0)
        with pytest.raises(Refusal) as caught:
            await worker.run(abs, -3)
    assert caught.value.reason == Reason.BUSY
    assert await asyncio.gather(*waiting) == [0, 1, 2]
    assert len(list(tmp_path.iterdir())) <= 1


async def test_a_worker_that_dies_idle_or_with_a_job_is_replaced(worker):
    first = await process_of(worker)
    first.kill()
    second = await process_of(worker)
    with frozen(second):
        job = asyncio.create_task(process_of(worker))
        await asyncio.sleep(0)
        second.kill()
    assert len({first.pid, second.pid, (await job).pid}) == 3


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
async def test_a_job_that_wants_too_much_memory_is_refused(worker):
    with pytest.raises(Refusal):
        await worker.run(bytearray, MAX_ADDRESS_SPACE)
    assert await worker.run(abs, -1) == 1


@pytest.mark.parametrize("worker", [True], indirect=True)
async def test_a_long_job_that_is_no_longer_wanted_is_ended(worker):
    process = await process_of(worker)
    job = asyncio.create_task(worker.run(time.sleep, 600))
    await asyncio.sleep(0)
    await until(
        lambda: any(
            task.started for task in worker.start()._pool_manager.task_manager.tasks.copy().values()
        )
    )
    job.cancel()
    assert await process_of(worker) != process
    assert not is_alive(process)


async def test_moves_go_on_while_the_solver_thinks_and_its_late_answer_is_dropped(world, ann, bob):
    thinker, other = model_in(ann), model_in(bob)
    board = await thinker.caught_up()
    with frozen(await process_of(world.workers.quick)):
        await ann.chat.tap(board, "Hint").answered()
        again = await ann.chat.tap(board, "Hint").answered()
        assert again.toast == say("refusal-still-working")
        for model in (thinker, other):
            model.type()
            board = await model.caught_up()
        await ann.chat.tap(ann.board, "Hint").answered()
        assert len(world.workers.background) == 1
        thinker.type()
        await thinker.caught_up()
    await world.settle()
    assert "💡" not in ann.board.text
    assert "assisted" not in ann.board.text
    await ann.tap("Hint")
    assert "💡" in ann.board.text
