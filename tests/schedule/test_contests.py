"""Contests name the right winner, and only people who are in the group."""

import pytest

from engine.notation.layouts import layout_text
from tests.support.company import (
    DAY,
    GAME,
    HOUR,
    command,
    join_standings,
    link_of,
    rang,
    saying,
    stock_dailies,
    win,
    win_daily,
)
from tests.support.mini_app import serving_mini_app, table_token
from tests.support.world import Player

MONDAY = "2026-03-16T09:00Z"


async def win_tripeaks(player):
    await player.send("/daily tripeaks")
    await player.win()


@pytest.mark.parametrize("ask", [f"/remind {GAME} 13", f"/daily {GAME}"])
async def test_a_group_competes_on_the_daily_that_it_posts(world, ann, bob, family, ask):
    stock_dailies(world, "tripeaks")
    await join_standings(*family)
    for _ in range(2):
        await command(family[0], ask)
        await win_tripeaks(bob)
        await win_daily(ann, undos=2)
        await world.reach(2 * HOUR)
        await world.reach(DAY - 2 * HOUR)
    await command(family[0], "/remind off")  # too late to change what those days were
    await world.reach(MONDAY)
    assert "Ann is the champion" in family[0].last.text
    assert family[0].last.text.endswith("🥇 Ann: 2 days")


async def test_a_new_schedule_changes_no_day_that_is_over(world, ann, bob, family):
    stock_dailies(world, "tripeaks")
    await join_standings(*family)
    for _ in range(2):
        await command(family[0], f"/daily {GAME}")
        await win_daily(bob)
        await world.reach(DAY)
    await win_tripeaks(ann)
    await world.reach("2026-03-16T07:00Z")
    await command(family[0], "/remind tripeaks 18")
    await world.reach(MONDAY)
    assert "Bob is the champion" in family[0].last.text


@pytest.mark.parametrize("contest", ["daily", "race"])
async def test_a_contests_cards_open_as_a_layout_only_afterwards(world, ann, bob, family, contest):
    stock_dailies(world, "freecell")
    await bob.open(link_of(await command(family[0], f"/{contest} freecell")))
    await bob.send("1a")
    for position in bob.saved.positions():
        for player in ann, bob:
            assert "still on" in (await player.send(layout_text(position))).text
    await world.reach(2 * DAY)
    assert "Pasted layout" in (await ann.send(layout_text(position))).text


async def test_a_short_game_breaks_no_tie_with_a_long_one(world):
    stock_dailies(world, "tripeaks")
    ann, bob, cy = players = [world.player(name) for name in ("Ann", "Bob", "Cy")]
    members = await world.group(*players)
    await join_standings(*members)
    await win_tripeaks(bob)
    await win_daily(cy, undos=3)
    await win_daily(ann, undos=2)
    assert len(bob.moves) < len(ann.moves)
    week = (await command(members[0], "/top")).text
    assert "🥇 Ann: 1 day · 1 rival beaten\n🥈 Bob: 1 day\n🥉 Cy: 1 day" in week


async def test_a_week_that_ended_with_no_winner_gets_none_later(world, ann, bob, family):
    await join_standings(family[0])
    await win_daily(bob)
    await world.reach(MONDAY)
    await world.reach(DAY)
    await join_standings(family[1])
    assert "Nobody in the standings won" in (await command(family[0], "/top week")).text
    await world.reach(7 * DAY)
    assert "Bob" not in (await command(family[0], "/top titles")).text


@pytest.mark.parametrize("zone", ["", "Berlin"])
async def test_a_daily_from_todays_post_is_todays_in_any_zone(world, ann, bob, family, zone):
    admin = family[0]
    await command(admin, "/timezone America/Los_Angeles")
    await command(admin, f"/remind {GAME} 18")
    await bob.send(f"/timezone {zone}")
    for day in (1, 2):
        await world.reach(f"2026-03-1{day}T01:00Z")
        assert f"Daily streak {day - 1}" in (await bob.send("/stats")).text or day == 1
        link = link_of(saying(admin, "Standings\n")[-1])
        for player, undos in (bob, 0), (ann, 1):
            assert "Today is" not in (await player.open(link)).text
            await win(player, undos)
        assert f"Daily streak {day}" in (await bob.send("/stats")).text
    assert "2–0 against Ann" in (await command(family[1], "/top vs")).text
    await world.reach("2026-03-13T07:00Z")  # the group's next day is over too
    assert "Daily streak 0" in (await bob.send("/stats")).text


async def test_a_daily_from_todays_post_is_still_todays_after_a_pause(world, bob, family):
    await command(family[0], "/timezone America/Los_Angeles")
    await command(family[0], f"/remind {GAME} 18")
    await world.reach("2026-03-11T01:00Z")
    await bob.open(link_of(family[0].last))
    await world.reach(4 * HOUR)
    await bob.send("/restart")
    await win(bob)
    assert "Daily streak 1" in (await bob.send("/stats")).text


async def test_a_daily_from_an_older_post_keeps_no_streak(world, bob, family):
    link = link_of(await command(family[0], f"/daily {GAME}"))
    await world.reach(DAY)
    await bob.open(link)
    await win(bob)
    assert "Daily streak 0" in (await bob.send("/stats")).text


async def test_a_daily_that_was_shared_today_is_todays(world, ann, bob, family):
    await command(family[0], "/timezone America/Los_Angeles")
    await win_daily(ann)
    await world.reach("2026-03-11T02:00Z")
    await bob.open(link_of(await command(family[0], "/share")))
    await win(bob)
    assert "Daily streak 1" in (await bob.send("/stats")).text


async def test_only_an_admin_changes_the_game_that_is_being_scheduled(family):
    admin, member = family
    await command(admin, "/remind klondike")
    await command(member, "/daily yukon")
    assert "Only the group's admins" in (await command(member, "/remind wasp")).text
    assert "Klondike daily is posted every day" in (await command(admin, "/remind 9")).text


async def test_members_who_share_a_name_are_told_apart(world):
    players = [
        world.player("Alex", last_name="Smith"),
        world.player("Alex", username="alex_k"),
        world.player("Alex"),
        world.player("Bob", last_name="Private"),
    ]
    members = await world.group(*players)
    post = await command(members[0], f"/daily {GAME}")
    race = await command(members[0], f"/race {GAME}")
    for player in players:
        await player.open(link_of(race))
        await player.open(link_of(post))
        await win(player)
    await world.reach(MONDAY)
    for text in post.text, race.text, (await command(members[0], "/top week")).text:
        for name in "Alex Smith:", "Alex (alex_k):", "Alex (3):", "Bob:":
            assert name in text
    await command(members[1], "/new scorpion 331")
    await members[1].tap("Deal")
    assert "Alex (alex_k)" in members[1].board.text


async def large_group(world, *players):
    return await world.group(*players, *(world.player("Cy") for _ in range(50)), supergroup=True)


@pytest.mark.parametrize("noticed_by", ["post", "top", "top vs", "champion", "race"])
async def test_who_has_left_a_large_group_is_not_named(world, ann, bob, noticed_by):
    admin, member, *_ = await large_group(world, ann, bob)
    await join_standings(admin, member)
    post = await command(admin, "/race " + GAME if noticed_by == "race" else f"/daily {GAME}")
    for player in ann, bob:
        await player.open(link_of(post))
    if noticed_by not in ("post", "race"):
        await win(bob)
    await win(ann, undos=1)
    before, updates = len(admin.messages), len(world.tg.updates)
    admin.chat.leave(bob.user)
    assert len(world.tg.updates) == updates  # Telegram says nothing
    if noticed_by in ("post", "race"):
        await win(bob)
    elif noticed_by == "champion":
        await world.reach(MONDAY)
        assert "Ann is the champion" in admin.last.text
    else:
        await command(admin, f"/{noticed_by}")
    assert "Ann" in post.text
    assert [each for each in (post, *admin.messages[before:]) if "Bob" in each.text] == []


async def test_nobody_is_struck_off_unless_telegram_says_that_they_left(world, ann, bob, family):
    admin, group = family[0], family[0].chat
    await join_standings(*family)
    await win_daily(bob)
    group.hide_members()
    assert "🥇 Bob" in (await command(admin, "/top")).text
    group.show_members()
    group.kick_bot()
    await world.reach(MONDAY)
    group.add_bot()
    assert "Bob: 1 title" in (await command(admin, "/top titles")).text
    assert rang(admin) == []


async def test_a_quiet_member_is_let_in_once_seen_and_for_a_month(world, ann, bob):
    cy = world.player("Cy")
    admin, *_ = await world.group(ann, bob, cy)
    await command(admin, "/new scorpion 331")
    async with serving_mini_app(world) as open_page:

        async def status(player):
            world.clock.advance(120)  # past what the routes remember
            seat = Player(world, player.user, admin.chat)
            return (await open_page(seat, start=table_token(admin)).get())[0]

        assert await status(bob) == 200
        admin.chat.hide_quiet_members()
        assert (await status(bob), await status(cy)) == (200, 403)
        await Player(world, cy.user, admin.chat).tap("Rules")
        assert await status(cy) == 200
        admin.chat.hide_quiet_members()  # Telegram has lost sight of them again
        world.clock.advance(31 * DAY)
        assert await status(cy) == 403
