"""/remind, and the schedule's promises as a player meets them."""

import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.chat.api.calls import NotSent
from bot.chat.outgoing.messenger import Messenger
from storage.operations.backup import back_up, restore
from tests.support.company import DAY, GAME, HOUR, begin, command, give_up, rang, saying, win_daily


async def test_it_comes_at_the_hour_and_only_while_the_daily_is_unwon(world, ann, bob):
    await bob.send("/start")
    assert "at 18:30 (UTC)" in (await ann.send("/remind 6:30pm")).text
    await world.reach("2026-03-10T18:29Z")
    assert rang(ann) == []
    await world.reach(60)
    await world.reach(60)
    assert rang(ann) == ["📅 Today's Scorpion daily is waiting."]

    await world.reach("2026-03-11T09:00Z")
    await win_daily(ann)
    await world.reach("2026-03-11T18:30Z")
    assert len(rang(ann)) == 1
    await world.reach(DAY)
    assert "1 Suit daily to carry on your 1-day streak" in ann.last.text
    await ann.tap("Stop reminders", ann.last)
    await world.reach(DAY)
    assert (len(rang(ann)), rang(bob)) == (2, [])


@pytest.mark.parametrize(
    ("eve", "time", "expected"),
    [
        ("2026-03-27", "9", ["28 09:00", "29 09:00", "30 09:00"]),
        ("2026-03-27", "2:30", ["28 02:30", "29 03:30", "30 02:30"]),  # a time that is left out
        ("2026-10-23", "2:30", ["24 02:30", "25 02:30", "26 02:30"]),  # and one that comes twice
    ],
)
async def test_it_follows_summer_time(world, ann, eve, time, expected):
    world.clock.set(f"{eve}T12:00Z")
    await ann.send("/timezone Berlin")
    await ann.send(f"/remind {time}")
    times = []
    for _ in range(3 * 48):
        await world.reach(HOUR / 2)
        now = datetime.fromtimestamp(world.clock(), ZoneInfo("Europe/Berlin"))
        times += [f"{now:%d %H:%M}"] * (len(rang(ann)) - len(times))
    assert times == expected


async def test_it_follows_a_change_of_zone_but_never_comes_twice_in_a_day(world, ann):
    await ann.send("/remind 9")
    await ann.send("/timezone New York")  # where it is 08:00
    await world.reach(HOUR)
    assert len(rang(ann)) == 1
    await ann.send("/timezone Los Angeles")
    await world.reach("2026-03-10T16:00Z")
    assert len(rang(ann)) == 1
    await world.reach(DAY)
    assert len(rang(ann)) == 2


@pytest.mark.parametrize(("hours_late", "sent"), [(1, 1), (3, 0), (24 * 3 + 1, 1), (24 * 3 + 3, 0)])
async def test_it_survives_a_restart_but_is_skipped_when_hours_late(world, ann, hours_late, sent):
    await ann.send("/remind 13")
    await world.stop()
    world.clock.advance((1 + hours_late) * HOUR)
    await world.restart()
    await world.restart()
    assert len(rang(ann)) == sent
    await world.reach(DAY - hours_late % 24 * HOUR)
    assert len(rang(ann)) == sent + 1


async def test_it_waits_for_a_pause_in_play(world, ann):
    await ann.send("/remind 13")
    await ann.send(f"/new {GAME}")
    await world.reach(HOUR - 5)
    await begin(ann)
    await world.reach(10)
    assert rang(ann) == []
    await world.reach(60)
    assert len(rang(ann)) == 1


async def test_it_stops_when_ignored_for_a_week_and_a_daily_starts_the_week_again(world, ann, bob):
    for player in ann, bob:
        await player.send("/remind 12")
    for day in range(1, 10):
        await world.reach(DAY)
        if day == 7:
            assert all("last reminder" in player.last.text for player in (ann, bob))
            await bob.send(f"/daily {GAME}")
    assert (len(rang(ann)), len(rang(bob))) == (7, 9)
    assert "are off" in (await ann.send("/remind")).text


async def test_a_block_stops_it_for_good(world, ann):
    await ann.send("/remind 13")
    ann.chat.block()
    await world.settle()
    ann.chat.unblock()
    assert "are off" in (await ann.send("/remind")).text
    await world.reach(HOUR)
    assert rang(ann) == []


@pytest.mark.parametrize(
    ("fault", "arrived"),
    [
        ({"succeed_then_drop": True}, 1),
        ({"drop": True}, 0),
        ({"retry_after": 1}, 1),
        ({"status": 502, "times": 12}, 1),
        ({"status": 504}, 0),
    ],
)
async def test_it_is_repeated_only_if_it_certainly_was_not_sent(world, ann, fault, arrived):
    await ann.send("/remind 13")
    world.tg.fail_next("sendMessage", **fault)
    await world.reach(HOUR)
    await world.restart()
    assert len(saying(ann, "is waiting")) == arrived


async def test_it_is_offered_once_after_a_second_daily(world, ann):
    offers = []
    for day in range(3):
        await ann.send(f"/daily {GAME}")
        await (give_up(ann) if day == 1 else ann.win())
        await world.reach(5)
        offers.append(len(saying(ann, "Would you like a reminder")))
        await world.reach(DAY)
    assert (offers, rang(ann)) == ([0, 1, 1], [])
    await ann.tap("at this hour", saying(ann, "Would you like")[0])
    await world.reach(DAY)
    assert len(rang(ann)) == 1


@pytest.mark.parametrize(("noticed", "restarts"), [(False, False), (False, True), (True, True)])
async def test_an_outage_loses_none(world, ann, bob, caplog, monkeypatch, noticed, restarts):
    for player in ann, bob:
        await player.send("/remind 13")
    health = world.service.office.health
    if not noticed:  # as behind a webhook
        monkeypatch.setattr(health, "note", lambda *_: None)
    await world.tg.go_unreachable()
    await world.until(lambda: health.faults or not noticed)
    world.clock.advance(HOUR)
    world.runtime.broadcast.wake()
    if noticed:
        await world.until(lambda: not world.runtime.busy)
    else:
        await world.until(lambda: caplog.text.count("delivery will retry") == 2)
    if restarts:
        await world.stop()
    await world.tg.come_back()
    if restarts:
        await world.start()
    await world.settle()
    assert (len(rang(ann)), len(rang(bob))) == (1, 1)


async def test_one_that_fails_just_after_a_stop_began_is_kept(world, ann, monkeypatch):
    await ann.send("/remind 13")
    broadcast, tries, stopping = world.runtime.broadcast, [], asyncio.Event()
    put_back = broadcast.put_back_unsent

    async def fail_late(*_):
        tries.append(1)
        await stopping.wait()
        raise NotSent("no route")

    async def note_the_stop():
        stopping.set()
        await put_back()

    with monkeypatch.context() as patch:
        patch.setattr(Messenger, "send", fail_late)
        patch.setattr(broadcast, "put_back_unsent", note_the_stop)
        world.clock.advance(HOUR)
        broadcast.wake()
        await world.until(lambda: tries)
        await world.stop()
    await world.start()
    await world.settle()
    assert len(rang(ann)) == 1


@pytest.mark.parametrize("in_group", [False, True])
async def test_one_comes_a_day_however_it_is_changed_and_the_bot_says_so(
    world, ann, family, in_group
):
    asker = family[0] if in_group else ann
    assert "tomorrow" not in (await command(asker, "/remind 13")).text
    await world.reach(HOUR)
    assert "next one comes tomorrow" in (await command(asker, "/remind 14")).text
    await command(asker, "/remind off")
    assert "next one comes tomorrow" in (await command(asker, "/remind 15")).text
    await world.reach(2 * HOUR)
    assert len(rang(asker)) == 1
    await world.reach(DAY)
    assert len(rang(asker)) == 2


async def test_one_that_was_skipped_can_be_moved_to_later_today(world, ann):
    await ann.send("/remind 13")
    await world.reach(4 * HOUR)
    assert "tomorrow" not in (await ann.send("/remind 17")).text
    await world.reach(HOUR)
    assert len(rang(ann)) == 1


async def test_a_chat_that_is_not_found_is_out_of_reach_until_it_writes(world, ann):
    await ann.send("/remind 13")
    ann.chat.lose()
    await world.reach(HOUR)
    await world.reach(DAY)
    assert [call.status for call in world.tg.calls_to("sendMessage")] == [200, 400]
    assert world.sql("SELECT reachable FROM chats") == [(0,)]
    assert "are off" in (await ann.send("/remind")).text


@pytest.mark.parametrize("days_old", [0, 3])
async def test_a_restore_sends_none_again(world, ann, tmp_path, days_old):
    await ann.send("/remind 13")
    back_up(world.config.database, tmp_path / "backup.db")
    await world.reach(days_old * DAY + HOUR)
    await world.stop()
    restore(tmp_path / "backup.db", world.config.database)
    world.clock.advance(600)
    await world.restart()
    await world.restart()
    assert len(rang(ann)) == 1
    await world.reach(DAY)
    assert len(rang(ann)) == 2
