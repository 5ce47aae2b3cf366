"""A quick player outruns Telegram's budget."""

import asyncio
import gc
import time
from dataclasses import replace

import pytest

from bot.chat.api.calls import Timing
from bot.chat.incoming import intake
from bot.chat.outgoing.pacing import Pacer
from bot.chat.outgoing.sender import Sender
from bot.services.answers import Objection, Refusal
from bot.wording.refusals import refusal_words
from engine.rules import moving_card, useful_moves
from storage.models import Seat
from tests.faults.model import model_in, revision_of
from tests.support.world import UNPACED, say

pytestmark = pytest.mark.filterwarnings("ignore:.*`retry_after`")  # the library's own use of it
SPEED = 25


def board_calls(world, chat):
    methods = ("sendPhoto", "editMessageMedia")
    return [call for method in methods for call in world.tg.calls_to(method, chat)]


def test_the_real_budget_is_a_burst_then_one_a_second_and_twenty_a_minute_in_a_group():
    def start_times(is_group):
        pacer, now, times = Pacer(Timing(), is_group), 1000, []
        for _ in range(21):
            now += pacer.delay(now)
            pacer.spend(now)
            times.append(now - 1000)
        return times

    assert start_times(False) == pytest.approx([0, 0, *(1.05 * n for n in range(19))])
    assert start_times(True) == pytest.approx([*start_times(False)[:20], 61])


async def test_a_group_that_plays_flat_out_never_meets_a_flood_limit(world, ann):
    real = Timing()
    await world.restart(
        replace(UNPACED, interval=real.interval / SPEED, group_window=real.group_window / SPEED)
    )
    (seat,) = await world.group(ann)
    world.tg.world.clock = lambda: time.monotonic() * SPEED
    world.tg.options.flood_limits = True
    seat.chat.latency = 3 / SPEED  # Telegram counts the first call late, and the next ones early
    model = model_in(seat)
    for _ in range(22):
        await seat.chat.wait_for(model.is_shown)
        seat.chat.latency = 0
        model.type()
    await model.caught_up()
    assert [call.error for call in world.tg.calls if call.status == 429] == []


async def test_moves_are_saved_and_taps_answered_while_only_the_newest_board_waits(world, ann):
    model = model_in(ann)
    board = await model.caught_up()
    with ann.chat.held():
        await model.tap(board).answered()
        await world.until(lambda: ann.chat.traffic.in_flight)
        for _ in range(8):
            model.type()
        late = await model.tap(board).answered()
        assert "out of date" in late.toast
        assert model.saved()[0] == 10
    await model.caught_up()
    await world.settle()
    assert len(board_calls(world, ann.chat)) == 3
    assert world.tg.most_in_flight_per_chat == 1


async def test_a_groups_waiting_board_is_announced_and_guards_coordinates(world, ann, bob):
    first, second = await world.group(ann, bob)
    await world.restart(replace(UNPACED, interval=600))  # any wait at all outlasts the test
    model = model_in(first)
    for _ in range(2):
        tap = await model.tap(await model.caught_up()).answered()
        assert tap.toast == ""
    board = await model.caught_up()
    tap = await model.tap(board).answered()
    assert " onto " in tap.toast
    assert tap.toast.endswith(". The picture is coming.")

    async def moves_after(player, text):
        player.chat.send(f"/move {text}", by=player.user)
        await world.tg.confirmed()
        await world.until(lambda: not world.runtime.queues)
        return len(first.moves)

    def next_move():
        position = list(first.saved.positions())[-1]
        return position, useful_moves(position)[0]

    assert await moves_after(second, next_move()[1]) == 3
    assert await moves_after(first, next_move()[1]) == 4
    assert await moves_after(second, moving_card(*next_move()).code) == 5
    assert await moves_after(first, next_move()[1]) == 5
    assert revision_of(board) == 3

    await world.restart(UNPACED)
    assert await moves_after(first, next_move()[1]) == 6
    await world.settle()
    with first.chat.held():
        await moves_after(first, "deal")
        await moves_after(second, "c1:7 -> c2")
    await world.settle()
    refusal = refusal_words(say, Refusal(Objection.BOARD_NOT_SHOWN_YET))
    assert refusal in [message.text for message in first.messages]


async def test_a_429_pauses_that_chat_alone_for_as_long_as_it_says(world, ann, bob):
    world.tg.world.clock = time.monotonic
    world.tg.fail_next("sendPhoto", chat=ann.chat, retry_after=1)
    world.tg.fail_next("sendPhoto", chat=bob.chat, retry_after=600)
    paused = model_in(bob)
    await world.tg.wait_for(lambda: board_calls(world, bob.chat))
    paused.type()
    await model_in(ann).caught_up()
    refused, sent = board_calls(world, ann.chat)
    assert sent.time - refused.time >= 1
    assert len(board_calls(world, bob.chat)) == 1
    assert paused.saved()[0] == 2


async def test_a_stuck_or_flooding_chat_holds_up_no_other(world, ann, bob, monkeypatch):
    monkeypatch.setattr(intake, "MAX_WAITING_PER_CHAT", 50)
    flooder, release = model_in(ann), asyncio.Event()
    await flooder.caught_up()
    world.runtime.queues.submit(ann.chat.id, release.wait)
    with ann.chat.held():
        for _ in range(50):
            flooder.type()
        await world.tg.confirmed()
        for _ in range(200):
            flooder.type(saved=False)
        other = model_in(bob)
        other.type()
        await other.caught_up()
        assert world.runtime.queues.waiting(ann.chat.id) == 50
    release.set()
    await flooder.caught_up()
    await world.settle()
    assert 1 <= sum(message.text == say("flooded") for message in ann.messages) <= 2


async def test_a_tap_is_answered_even_while_its_chat_is_stuck(world, ann):
    await world.restart(replace(UNPACED, tap_patience=0.01))
    model, release = model_in(ann), asyncio.Event()
    board = await model.caught_up()
    world.runtime.queues.submit(ann.chat.id, release.wait)
    await model.tap(board).answered()
    release.set()
    await model.caught_up()


def held_objects():
    gc.collect()
    return sum(type(each) in (Sender, Seat) for each in gc.get_objects())


async def test_idle_chats_hold_no_memory(world):
    await world.restart(replace(UNPACED, interval=0.05, group_window=0.1))
    before = held_objects()
    players = [world.player() for _ in range(5)]
    for model in [model_in(player) for player in (*players, *await world.group(*players[:1]))]:
        await model.tap(await model.caught_up()).answered()
    runtime = world.runtime
    await world.until(lambda: not (runtime.busy or runtime.delivery))
    assert held_objects() <= before
