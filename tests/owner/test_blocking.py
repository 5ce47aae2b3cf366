import asyncio

import pytest

from tests.support.company import join_standings, win_daily
from tests.support.mini_app import serving_mini_app, table_token


async def test_a_blocked_person_is_shut_out_everywhere_until_unblocked(world, olga, ann, bob):
    seat, bobs_seat = await world.group(ann, bob)
    for player in (ann, seat):
        await player.send("/new scorpion 331")
    assert f"Person {ann.user.id}: 2 actions" in (await olga.send("/admin blocks")).text
    assert "is now blocked" in (await olga.send(f"/admin block {ann.user.id}")).text

    async with serving_mini_app(world) as open_page:  # which restarts the bot
        stored, shown = world.sql("SELECT * FROM inbox"), ann.messages + seat.messages
        for player in (ann, seat):
            await player.send("/deal")
            assert "has blocked you" in await player.tap("More")
        with pytest.raises((AssertionError, TimeoutError)):
            await world.tg.inline_query(ann.user, timeout=0.2)
        assert (world.sql("SELECT * FROM inbox"), ann.messages + seat.messages) == (stored, shown)
        for start in ("", table_token(seat)):
            status, answer = await open_page(ann, start).get()
            assert (status, "has blocked you" in answer["error"]) == (403, True)
        await bobs_seat.send("/deal")
        assert (ann.moves, seat.moves) == ([], ["deal"])

        await olga.tap(f"Unblock {ann.user.id}", olga.last)
        assert (await open_page(ann).get())[0] == 200
    await world.restart()
    await ann.send("/deal")
    assert ann.moves == ["deal"]
    assert (await world.tg.inline_query(ann.user)).results == []


async def test_a_blocked_group_stays_so_as_a_supergroup_and_its_members_play_on(world, olga, ann):
    (seat,) = await world.group(ann)
    await seat.send("/new scorpion 331")
    old_id = seat.chat.id
    await olga.send(f"/admin block {old_id}")
    seat.chat.upgrade()
    await seat.send("/deal")
    async with serving_mini_app(world) as open_page:
        assert (await open_page(ann, table_token(seat)).get())[0] == 403
    await seat.send("/deal")
    assert seat.moves == []
    assert "Scorpion" in (await ann.send("/new scorpion 331")).text

    assert f"{seat.chat.id} is now let in" in (await olga.send(f"/admin unblock {old_id}")).text
    await world.restart()
    await seat.send("/deal")
    assert seat.moves == ["deal"]


@pytest.mark.parametrize("news", ["a member leaves", "it becomes a supergroup"])
async def test_nothing_is_sent_to_a_blocked_group_that_is_heard_of(world, olga, ann, bob, news):
    seat, _ = await world.group(ann, bob)
    await join_standings(seat)
    await seat.send("/new scorpion 331")
    await win_daily(ann)
    await olga.send(f"/admin block {seat.chat.id}")
    seat.chat.leave(bob.user) if news == "a member leaves" else seat.chat.upgrade()
    shown = seat.messages
    await world.settle()
    await world.reach("2026-03-16T09:00Z")  # when its champion is due
    assert seat.messages == shown
    assert "group" not in str((await olga.send("/admin announce Hello")).labels)


async def test_a_blocked_persons_name_leaves_the_top_until_they_are_let_in(world, olga, ann):
    await win_daily(ann)
    await ann.tap("Show my name", await ann.send("/top"))
    await olga.send(f"/admin block {ann.user.id}")
    assert "🥇 A player" in (await olga.send("/top")).text
    await world.restart(owners=frozenset([ann.user.id]))  # an owner cannot be blocked
    assert "🥇 Ann" in (await olga.send("/top")).text
    assert "Blocked: 0" in (await ann.send("/admin blocks")).text


async def test_a_blocked_person_can_be_forgotten_and_stays_blocked(world, olga, ann):
    await ann.send("/new scorpion 331")
    await olga.send(f"/admin block {ann.user.id}")
    await ann.tap("Erase everything", await ann.send("/forget"))
    await world.restart()
    assert "erased" in (await ann.send("/new")).text
    assert world.sql("SELECT * FROM games") == []


async def test_a_block_stops_what_was_already_waiting(world, olga, ann):
    await ann.send("/new scorpion 331")
    go = asyncio.Event()
    world.runtime.queues.submit(ann.chat.id, go.wait)
    ann.chat.send("/deal")
    olga.chat.send(f"/admin block {ann.user.id}")
    await world.until(lambda: olga.messages)
    go.set()
    await world.settle()
    assert (ann.moves, world.sql("SELECT * FROM waiting_updates")) == ([], [])


async def test_a_block_that_cannot_be_meant_is_explained(world, olga):
    for wrong in ("@ann", "0", "1 2", "9" * 30):
        assert "one numeric id" in (await olga.send(f"/admin block {wrong}")).text
    assert "owner cannot" in (await olga.send(f"/admin block {olga.user.id}")).text
    assert "5 was not blocked" in (await olga.send("/admin unblock 5")).text
    assert world.sql("SELECT * FROM blocks") == []
