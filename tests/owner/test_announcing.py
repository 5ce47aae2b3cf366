from dataclasses import replace

import pytest

from bot.owner.admin.announcing import REPORT_SECONDS
from tests.support.world import UNPACED

TEXT = "New™ games…\n\n<b>Spider</b> & more, at @scorpion_demo_bot"


@pytest.fixture
async def crowd(world, olga):
    players = [world.player(f"P{n}") for n in range(12)]
    for player in players:
        player.chat.send("/privacy")
    await world.settle()
    return players


def copies(players):
    return [sum(message.text == TEXT for message in player.messages) for player in players]


async def go_on(world, seconds=0):
    world.clock.advance(seconds)
    world.runtime.broadcast.wake()
    await world.settle()


async def test_it_is_previewed_sent_once_to_those_chosen_and_reported(world, olga, crowd):
    (group,) = await world.group(crowd[0])
    await olga.send(f"/admin block {crowd[1].user.id}")
    await crowd[1].send("/forget")
    outdated = await olga.send("/admin announce A typo")
    preview = await olga.send(f"/admin announce\n{TEXT}")
    assert preview.labels == ["Send to 12 people", "Send to 12 people and 1 group", "Discard"]
    assert "out of date" in await olga.tap("Send to 12 people", outdated)
    await go_on(world)
    assert copies([olga, group, *crowd]) == [1] + [0] * 13

    world.tg.fail_next("sendMessage", status=403, description="Forbidden", chat=crowd[2].chat)
    send = preview.buttons[0][0].data
    for _ in range(2):
        await olga.tap_data(send, preview)
        await go_on(world)
    assert copies([olga, group, *crowd]) == [2, 0, 1, 0, 0] + [1] * 9
    await go_on(world, REPORT_SECONDS)
    assert "Announcement sent" in olga.last.text
    assert "Delivered to 11 of 12 chats" in olga.last.text


async def start_slowly(world, olga, crowd):
    """Returns its progress, paused when some have it."""
    await world.restart(replace(UNPACED, interval=1.05, burst=20))
    preview = await olga.send(f"/admin announce {TEXT}")
    olga.chat.tap(preview, "Send to 13 people")
    await world.until(lambda: "Pause" in preview.labels)
    world.runtime.broadcast.wake()
    await world.until(lambda: any(copies(crowd)))
    await olga.tap("Pause", preview)
    return preview


async def test_it_is_paced_and_outlasts_a_pause_and_a_restart(world, olga, crowd):
    progress = await start_slowly(world, olga, crowd)
    so_far = copies(crowd)
    await world.restart(UNPACED)
    await go_on(world, 3 * 24 * 3600)
    assert 0 in copies(crowd) == so_far
    another = await olga.send("/admin announce More")
    assert "under way" in await olga.tap("Send to 13 people", another)

    world.runtime.broadcast.stop()
    await olga.tap("Resume", progress)
    await world.restart()
    await go_on(world)
    assert copies(crowd) == [1] * 12
    assert "Delivered to 13 of 13" in (await olga.send("/admin announce")).text


async def test_it_can_be_cancelled_halfway_or_discarded(world, olga, crowd):
    progress = await start_slowly(world, olga, crowd)
    resume, so_far = progress.button("Resume").data, copies(crowd)
    await olga.tap("Cancel", progress)
    await olga.tap_data(resume, progress)
    await olga.tap("Discard", await olga.send("/admin announce Never mind"))
    await go_on(world, REPORT_SECONDS)
    assert "Announcement cancelled" in progress.text
    assert 0 in copies(crowd) == so_far
    assert world.sql("SELECT state FROM announcements") == [("cancelled",)]
    assert world.sql("SELECT * FROM schedule WHERE kind LIKE 'announcement%'") == []
