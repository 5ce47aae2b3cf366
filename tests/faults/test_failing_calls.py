"""Telegram fails, or a chat changes under the bot."""

import asyncio
from contextlib import ExitStack
from dataclasses import replace

import pytest

from storage.chats import inbox
from storage.errors import StorageError
from tests.faults.model import locked, model_in
from tests.support.world import UNPACED, say

pytestmark = pytest.mark.filterwarnings("ignore:.*`retry_after`")  # the library's own use of it


@pytest.fixture
async def model(world, ann):
    model = model_in(ann)
    await world.settle()
    return model


@pytest.mark.parametrize("fault", ["status", "drop", "succeed_then_drop"])
async def test_every_call_of_a_move_may_fail_twice(world, ann, model, fault):
    methods = ("getUpdates", "sendPhoto", "editMessageMedia", "deleteMessage")
    for method in (*methods, "answerCallbackQuery"):
        world.tg.fail_next(method, times=2, **{fault: 502 if fault == "status" else True})
    model.type()
    await model.tap(await model.caught_up()).answered()
    await world.settle()
    model.type()  # the next update ends the poll that is waiting
    await world.until(lambda: not world.tg.unfired_faults)
    await world.settle()
    await model.caught_up()


async def test_after_a_timeout_a_board_and_a_reply_are_repeated(world, ann, model):
    await world.restart(replace(UNPACED, read=0.5))
    for method in ("sendPhoto", "editMessageMedia", "sendMessage"):
        world.tg.fail_next(method, succeed_then_hang=True)
    model.type()
    await world.settle()
    model.tap(await model.caught_up())
    await ann.send("/nonsense")
    await model.caught_up()
    assert len(world.tg.calls_to("sendMessage")) == 2


async def test_a_copy_that_was_missed_goes_when_it_is_tapped(world, ann, model):
    board = ann.board
    copy = ann.chat.post(board.sender, body=board.body, file=board.file, buttons=board.buttons)
    model.tap(copy)
    await world.settle()
    await model.caught_up()


async def test_a_copy_goes_too_when_its_tap_has_to_wait(world, ann, model):
    board = ann.board
    copy = ann.chat.post(board.sender, body=board.body, file=board.file, buttons=board.buttons)
    await ann.tap("Hint", copy)
    assert copy not in ann.messages
    assert "💡" in ann.last.text


@pytest.mark.parametrize("oddity", ["expired", "inaccessible"])
async def test_an_odd_tap_is_still_played(ann, model, oddity):
    board = ann.board
    model.tap(board, **{oddity: True})
    assert await model.caught_up() is board


async def test_a_deleted_board_is_posted_again(ann, model):
    board = ann.board
    model.tap(board)
    ann.chat.delete(board)
    ann.chat.delete(await model.caught_up())
    model.type()
    await model.caught_up()


@pytest.mark.parametrize("in_group", [False, True])
async def test_a_bot_that_is_shut_out_stops_sending_and_keeps_the_game(world, ann, in_group):
    player = (await world.group(ann))[0] if in_group else ann
    chat, model = player.chat, model_in(player)
    await world.settle()
    with chat.held():
        model.type()
        await world.until(lambda: chat.traffic.in_flight)
        chat.kick_bot() if in_group else chat.block()
    await world.settle()
    await world.restart()
    assert sum(call.status == 403 for call in world.tg.calls) == 1
    chat.add_bot() if in_group else chat.unblock()
    model.say("/help")
    await model.caught_up()


async def test_a_403_that_an_unblocking_has_overtaken_does_not_silence_the_chat(world, ann, model):
    world.tg.fail_next(
        "sendPhoto", status=403, description="Forbidden: bot was blocked by the user"
    )
    with ann.chat.held():
        model.type()
        await world.until(lambda: ann.chat.traffic.in_flight)
        model.type()
        await world.until(lambda: model.saved()[0] == 3 and not world.runtime.queues)
    await model.caught_up()


async def test_a_board_that_arrives_just_before_a_block_stays_the_only_one(world, ann, model):
    with ann.chat.held():
        model.type()
        await world.until(lambda: ann.chat.traffic.in_flight)
        ann.chat.block()
        await world.until(lambda: world.sql("SELECT 1 FROM chats WHERE NOT reachable"))
        ann.chat.unblock()
    await world.settle()
    model.type()
    await world.settle()
    await model.caught_up()


async def test_without_the_right_to_send_photos_the_board_is_text_and_says_why(world, ann):
    (seat,) = await world.group(ann)
    model = model_in(seat)
    board = await model.caught_up()
    seat.chat.forbid_photos()
    model.tap(board)
    board = await model.caught_up()
    assert board.photo is None
    assert say("no-photos") in board.text
    model.tap(board)
    assert await model.caught_up() is board
    assert (await seat.send("/replay")).text == say("no-files")

    seat.chat.allow_photos()
    world.clock.advance(601)
    model.tap(board)
    assert (await model.caught_up()).photo


async def test_a_muted_bot_does_not_keep_trying(world, ann):
    await ann.set("Text", picture=True)
    model = model_in(ann)
    board = await model.caught_up()
    muted = "Bad Request: not enough rights to send text messages to the chat"
    for method in ("editMessageText", "sendMessage"):
        world.tg.fail_next(method, status=400, description=muted, times=10**6)
    model.tap(board)
    await world.settle()
    world.tg.stop_failing()
    model.type()
    await model.caught_up()


@pytest.mark.parametrize("learnt_by", ["message", "error", "message while locked"])
async def test_game_settings_and_standings_follow_a_group_that_upgrades(world, ann, learnt_by):
    (seat,) = await world.group(ann)
    card = await seat.send("/daily")
    await ann.open(card.button("Play on my own").url)
    await ann.win()
    await seat.send("/timezone Asia/Tokyo")
    group, model = seat.chat, model_in(seat)
    await world.settle()

    if learnt_by == "message while locked":
        with locked(world.config.database):
            group.upgrade()
            await world.tg.confirmed()
    elif learnt_by == "error":
        model.tap(seat.board)
        world.tg.world.updates.allowed = ["callback_query"]  # the service messages get lost
        group.upgrade()
    else:
        model.tap(seat.board)
        group.upgrade()
        model.type()
    await world.settle()
    model.tap(await model.caught_up())
    await model.caught_up()
    assert any("🥇 Ann" in message.text for message in seat.messages)
    assert "Asia/Tokyo" in (await seat.send("/timezone")).text


async def test_updates_are_told_apart_by_id_even_when_ids_restart_lower(world, model):
    tg, first = world.tg, world.tg.last_update_id
    tg.restart_update_ids()
    model.type()
    assert tg.last_update_id < first
    await world.settle()
    tg.deliver_again()
    model.type()
    await world.settle()
    await model.caught_up()


async def test_not_saved_is_said_even_if_the_tap_has_expired_but_not_of_a_repeat(world, ann, model):
    with locked(world.config.database):
        world.tg.deliver_again()
        await world.tg.confirmed()
        ann.chat.tap(ann.board, "Deal", expired=True)
        tap = await ann.chat.tap(ann.board, "Deal").answered()
        await ann.chat.wait_for_message(say("not-saved"))
    await world.settle()
    assert tap.toast == say("not-saved")
    assert [message.text for message in ann.messages].count(say("not-saved")) == 1
    model.tap(ann.board)
    await model.caught_up()


async def test_a_board_that_could_not_be_recorded_is_not_sent_again(world, ann, model, caplog):
    with ExitStack() as lock:
        with ann.chat.held():
            model.type()
            await world.until(lambda: ann.chat.traffic.in_flight)
            lock.enter_context(locked(world.config.database))
        await world.until(lambda: "not recorded yet" in caplog.text)
        await model.caught_up()
    await world.settle()
    await world.restart()
    assert len(world.tg.calls_to("sendPhoto")) == 2


async def test_writers_in_a_queue_sit_out_one_lock_together(world):
    async def write():
        async with world.database.session() as session:
            await inbox.mark_handled(session, 1)

    with locked(world.config.database):
        outcomes = await asyncio.gather(*(write() for _ in range(20)), return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {StorageError}
    assert world.database.writer.lockouts == 1
    await write()
