"""Many messages that are due at once, with the real waits."""

import asyncio
import time
from bisect import bisect_left
from collections import Counter

import pytest

from bot.chat.api.calls import Timing
from bot.chat.outgoing.pacing import BroadcastPacer
from tests.support.company import GAME, order_reminders

TELEGRAMS_RATE = 30


def busiest_second(times):
    return max(bisect_left(times, start + 1) - index for index, start in enumerate(times))


@pytest.mark.parametrize("count", [50, pytest.param(10_000, marks=pytest.mark.soak)])
async def test_reminders_keep_to_the_broadcast_rate_and_let_play_go_first(world, ann, count):
    tg = world.tg
    await ann.send(f"/new {GAME}")
    await world.restart(Timing())
    tg.world.clock = time.time  # so that calls are dated as they arrive
    chats = order_reminders(tg, world.sql, count, world.clock())
    tg.fail_next("sendMessage", retry_after=1, chat=chats[5])
    await world.until(lambda: chats[10].bot_messages)
    ann.chat.tap(ann.board, ann.board.buttons[0][0])
    await world.until(lambda: tg.calls_to("editMessageText", ann.chat))
    assert not chats[-1].bot_messages
    most_in_memory = 0
    while not chats[-1].bot_messages:
        most_in_memory = max(most_in_memory, len(world.runtime.delivery))
        await asyncio.sleep(0.1)
    await world.settle()

    assert Counter(len(chat.bot_messages) for chat in chats) == {1: count}
    calls = [call for call in tg.calls_to("sendMessage") if call.chat_id != ann.chat.id]
    times = [call.time for call in calls]
    (refused,) = (call.time for call in calls if call.status == 429)
    assert len([each for each in times if refused < each < refused + 1]) <= 2  # on their way
    assert busiest_second(times) <= TELEGRAMS_RATE
    assert most_in_memory < 50
    print(f"\n{count} in {times[-1] - times[0]:.0f} s, at most {busiest_second(times)} a second")


@pytest.mark.parametrize(("in_play", "left"), [(0, 20), (15, 12), (100, 5)])
def test_the_lane_takes_what_play_leaves_but_never_starves(in_play, left):
    pacer, now, sent = BroadcastPacer(Timing()), 1.0, 0
    while now < 61:
        pacer.spend(now, calls=sent + int(now * in_play))
        now, sent = now + pacer.delay(now), sent + 1
    assert sent / 60 == pytest.approx(left, abs=1)


async def test_few_are_lost_while_telegram_does_not_answer(world):
    await world.restart(Timing())
    world.tg.fail_next("sendMessage", times=1000)
    order_reminders(world.tg, world.sql, 100, world.clock())
    await world.until(lambda: world.tg.calls_to("sendMessage"))
    await asyncio.sleep(1.5)  # in which thirty would be sent
    assert len(world.tg.calls_to("sendMessage")) <= 10
    world.tg.stop_failing()


async def test_a_job_that_fails_holds_up_no_other(world, caplog):
    broken, sound = order_reminders(world.tg, world.sql, 2, world.clock() + 1)
    world.sql("UPDATE schedule SET kind = 'unknown' WHERE chat_id = (SELECT min(id) FROM chats)")
    await world.reach(1)
    assert (len(broken.bot_messages), len(sound.bot_messages)) == (0, 1)
    assert caplog.text.count("a job of the kind unknown failed") == 1
    caplog.clear()
