"""The real process is killed or stopped at chosen moments."""

import signal
import subprocess
import sys
from itertools import filterfalse

import psutil

from benchmarks.process import is_alive, until
from tests.faults.model import Model, full_disk, is_painter, live_boards, locked, read
from tests.support.games import ROOT
from tests.support.world import say


def private_games(bot, count):
    return [Model(bot.tg, bot.database, bot.tg.private(bot.tg.user("Ann"))) for _ in range(count)]


def quick_worker(bot):
    """It is started first, with the one that draws. Call this once a board has been drawn."""
    workers = (child for child in bot.children if "--multiprocessing-fork" in child.cmdline())
    return min(filterfalse(is_painter, workers), key=psutil.Process.create_time)


def apologies(model):
    return sum(message.text == say("not-saved") for message in model.chat.bot_messages)


async def test_a_killed_bot_catches_up_with_everything_and_leaves_no_process(bot, tg):
    await bot.start()
    unshown, unrecorded, offline, idle = models = private_games(bot, 4)
    *_, old_board = [await model.caught_up() for model in models]
    tg.fail_next("sendPhoto", chat=unshown.chat, retry_after=600)
    tg.fail_next("sendPhoto", chat=unrecorded.chat, succeed_then_hang=True)
    unshown.type()
    unrecorded.type()
    await until(lambda: len(live_boards(unrecorded.chat)) == 2 and "flood limit" in bot.output)
    played = tg.last_update

    children = bot.children
    assert quick_worker(bot) in children
    await bot.kill()
    await until(lambda: not any(map(is_alive, children)))

    tg.deliver_again(played)
    for _ in range(30):
        offline.type()
    tg.deliver_again()
    await bot.start()
    idle.tap(old_board)
    for model in models:
        await model.caught_up()
    assert [model.revision for model in models] == [2, 2, 31, 2]


async def test_sigterm_lets_a_board_on_its_way_arrive(bot, tg):
    await bot.start()
    (model,) = private_games(bot, 1)
    await model.caught_up()
    with model.chat.held():
        model.type()
        await until(lambda: model.chat.traffic.in_flight)
        for child in bot.children:  # as a supervisor that signals the whole group would
            child.terminate()
        bot.signal(signal.SIGTERM)
        await bot.says("stopping")
        bot.signal(signal.SIGINT)
    assert await bot.exited(5) == 0
    assert model.is_shown()
    assert read(bot.database, "SELECT 1 FROM postings WHERE owed > shown") == []


async def test_sigterm_exits_in_time_with_a_call_a_worker_and_the_database_all_stuck(bot, tg):
    await bot.start()
    hanging, thinking = private_games(bot, 2)
    await hanging.caught_up()
    await thinking.caught_up()
    children = bot.children
    worker = quick_worker(bot)
    worker.suspend()
    tg.fail_next("sendPhoto", chat=hanging.chat, succeed_then_hang=True)
    thinking.say("wasp 5")  # a record, which that worker reads
    hanging.type()
    await until(lambda: len(live_boards(hanging.chat)) == 2)
    await tg.confirmed()
    with locked(bot.database):
        hanging.type(saved=False)
        assert await bot.stop(5) == 0
    await until(lambda: not any(map(is_alive, children)))
    assert not psutil.pid_exists(worker.pid)


def test_sigterm_does_not_wait_for_a_thread_that_hangs():
    script = (
        "import asyncio, os, signal, time; from bot import app; app.STOP_SECONDS = 0.1\n"
        "def hang(): os.kill(os.getpid(), signal.SIGTERM); time.sleep(600)\n"
        "app.run_until_stopped(asyncio.to_thread(hang))"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, timeout=60).returncode == 0


async def test_a_move_that_a_full_disk_or_a_lock_refused_is_never_played(bot, tg):
    await bot.start()
    model, dealing = private_games(bot, 2)
    await model.caught_up()
    await dealing.caught_up()
    with locked(bot.database):
        model.type(saved=False)
        await until(lambda: apologies(model) == 1)
    tg.deliver_again()
    model.type()
    await model.caught_up()

    # This update is in the inbox, and waits for the worker, when the disk fills up.
    worker = quick_worker(bot)
    worker.suspend()
    dealing.say("wasp 5")
    await tg.confirmed()
    with full_disk(bot):
        worker.resume()
        model.type(saved=False)
        await until(lambda: apologies(model) == 2 and apologies(dealing) == 1)
        await bot.kill()
    tg.deliver_again()
    await bot.start()
    for each in (model, dealing):
        each.type()
        await each.caught_up()

    with full_disk(bot):
        model.type(saved=False)
        await until(lambda: apologies(model) == 3)
    model.type()
    await model.caught_up()


async def test_a_backup_made_while_serving_can_be_restored(bot, tmp_path):
    await bot.start()
    (model,) = private_games(bot, 1)
    model.type()
    board = await model.caught_up()
    await until(lambda: not read(bot.database, "SELECT 1 FROM postings WHERE owed > shown"))
    backup = tmp_path / "backup.db"
    with locked(bot.database):  # as in the middle of a move
        assert (await bot.command("backup", backup)).returncode == 0
    model.chat.tap(board, "Undo")
    await until(lambda: "Undone" in board.text)
    await bot.tg.confirmed()
    await bot.kill()

    for leftover in tmp_path.glob("scorpion.db-*"):
        leftover.unlink()
    backup.replace(bot.database)
    await bot.start()
    model.type()
    await until(lambda: board.deleted)  # it is from after the backup, but has the same revision
    await model.caught_up()
