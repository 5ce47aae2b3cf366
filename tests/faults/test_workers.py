"""The worker processes, and the chats that wait for them or do not."""

import asyncio
import os
import sys
import time
from contextlib import aclosing, contextmanager
from dataclasses import replace
from functools import partial

import psutil
import pytest

from benchmarks.process import is_alive, until
from benchmarks.stored_games import wins
from bot.services.answers import Objection, Refusal
from bot.services.workers.pool import Worker, Workers
from bot.services.workers.setup import MAX_MEMORY
from render.board import draw_board
from render.marks import game_views
from render.view import Theme
from tests.faults.model import Model, is_painter, model_in
from tests.support.world import say


@pytest.fixture
async def worker(request):
    worker = Worker(max_waiting=3, niceness=0, long_jobs=getattr(request, "param", False))
    yield worker
    await worker.close()


async def process_of(worker):
    pid = await worker.run(os.getpid)
    assert pid != os.getpid(), "ask for real_workers, or the test would freeze itself"
    return psutil.Process(pid)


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
    assert caught.value.reason == Objection.BUSY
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
async def test_jobs_that_were_sent_ahead_outlive_their_worker(caplog):
    worker = Worker(max_waiting=5, niceness=0, long_jobs=False, jobs_ahead=4)
    with frozen(process := await process_of(worker)):
        jobs = asyncio.gather(*(worker.run(abs, -n) for n in range(5)))
        await until(lambda: worker.waiting == 5)
        process.kill()
    assert await jobs == [0, 1, 2, 3, 4]
    assert caplog.text.count("replacing a worker") == 1
    await worker.close()


async def test_a_worker_that_hangs_before_it_takes_a_job_is_replaced(worker):
    with frozen(process := await process_of(worker)):
        worker._timeout = 0.1
        job = asyncio.create_task(worker.run(os.getpid))
        await asyncio.sleep(0.05)
        worker._timeout = 60  # for its successor, which has to start first
        assert await job != process.pid
        assert not is_alive(process)


async def test_a_job_that_wants_too_much_memory_is_refused(worker):
    with pytest.raises(Refusal):
        await worker.run(bytearray, MAX_MEMORY)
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


async def test_the_painter_draws_each_game_as_the_bot_would_and_outlives_a_failure():
    views = [list(game_views(win.positions()[0], win.moves[:9]))[-1] for win in wins()]
    pictures = [partial(draw_board, view, Theme(), "en") for view in views]
    async with aclosing(Workers()) as workers:
        unwanted = asyncio.create_task(workers.draw(pictures[0]))
        await asyncio.sleep(0)
        unwanted.cancel()
        with pytest.raises(ZeroDivisionError):
            await workers.draw(partial(divmod, 1, 0))
        drawn = await asyncio.gather(*map(workers.draw, pictures))
        workers.painter._max_waiting = 0
        assert await workers.draw(pictures[0]) == drawn[0]
    assert drawn == [picture() for picture in pictures]


@pytest.mark.parametrize("fate", ["killed", pytest.param("stuck", marks=pytest.mark.soak)])
async def test_a_lost_painter_costs_a_redraw_and_is_replaced(bot, tg, fate):
    def painters():
        return [child for child in bot.children if is_alive(child) and is_painter(child)]

    await bot.start()
    model = Model(tg, bot.database, tg.private(tg.user("Ann")))
    await model.caught_up()
    (first,) = painters()
    first.suspend()
    model.type()
    await until(lambda: model.saved()[0] == model.revision)
    await asyncio.sleep(0.2)
    assert not model.is_shown()
    if fate == "killed":
        first.kill()
    await model.caught_up()
    assert "replacing a worker that was lost in draw_board" in bot.output
    await until(lambda: painters() not in ([], [first]))
    assert not is_alive(first)
    model.type()
    await model.caught_up()
    assert await bot.stop() == 0


@pytest.mark.parametrize(
    ("command", "answer"),
    [("/hint solver", "this is a guess"), ("/rewind", "could not prove")],
)
async def test_a_player_is_answered_though_the_long_search_gets_no_time(
    world, ann, command, answer
):
    await world.restart(replace(world.timing, tap_patience=0.7))
    await ann.send("/new spider-4suits 3")
    await ann.send("deal")
    await process_of(world.workers.quick)
    with frozen(await process_of(world.workers.deep)):
        assert answer in (await ann.send(command)).text.lower()
    assert world.tg.calls_to("sendChatAction")
