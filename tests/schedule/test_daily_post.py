"""A group's daily post: every day, who is on it, and changes of leader."""

from tests.support.company import (
    DAY,
    GAME,
    HOUR,
    command,
    give_up,
    join_standings,
    link_of,
    rang,
    saying,
    win,
    win_daily,
)


def posts(member):
    return saying(member, "Standings\n")


async def test_it_is_posted_every_day_and_follows_its_members(world, ann, bob, family):
    admin, member = family
    assert "Only the group's admins" in (await command(member, "/remind 13")).text
    await command(admin, f"/remind {GAME} 13", anonymous=True)
    await world.reach(HOUR)
    (post,) = posts(admin)
    assert len(rang(admin)) == 1
    for player in ann, bob:
        await player.open(link_of(post))
    assert "Still playing: Ann, Bob" in post.text
    await give_up(bob)
    await win(ann)
    assert "🥇 Ann" in post.text
    assert "Gave up: Bob" in post.text
    await bob.send("/restart")
    assert "Still playing: Bob" in post.text
    assert "Gave up" not in post.text

    await world.restart()
    await world.reach(DAY)
    assert ["Yesterday's winner: Ann" in each.text for each in posts(admin)] == [False, True]
    await member.tap("Leave standings", post)
    admin.chat.leave(ann.user)
    await world.settle()
    assert [each for each in posts(admin) if "Ann" in each.text or "Bob" in each.text] == []


async def test_a_private_daily_is_not_shown_unless_its_player_has_joined(bob, family):
    post = await command(family[0], f"/daily {GAME}")
    await bob.send(f"/daily {GAME}")
    await give_up(bob)
    assert "Bob" not in post.text
    await family[1].tap("Join standings", post)
    assert "Gave up: Bob" in post.text


async def test_it_pauses_after_a_week_in_which_nobody_played(world, bob, family):
    admin = family[0]
    await command(admin, f"/remind {GAME} 12")
    for day in range(1, 13):
        await world.reach(DAY)
        if day == 2:
            await bob.open(link_of(admin.last))
    assert len(posts(admin)) == 2 + 7
    (paused,) = saying(admin, "paused")
    await admin.tap("Post it again", paused)
    await world.reach(DAY)
    assert "1 Suit daily" in posts(admin)[9].text


async def test_it_takes_the_place_of_one_that_was_asked_for_and_is_never_sent_twice(world, family):
    admin = family[0]
    await command(admin, f"/remind {GAME} 13")
    early = await command(admin, f"/daily {GAME}")
    await world.reach(HOUR)
    assert [post.id > early.id for post in posts(admin)] == [True]
    world.tg.fail_next("sendMessage", succeed_then_drop=True)
    await world.reach(DAY)
    await world.restart()
    assert len(posts(admin)) == 2


async def test_it_keeps_to_its_topic(world, ann, bob):
    general, _ = await world.group(ann, bob, forum=True)
    games = general.in_topic(7)
    await command(games, f"/remind {GAME} 13")
    await world.reach(HOUR)
    for player in ann, bob:
        await player.open(link_of(posts(games)[0]))
    await win(ann)
    await world.reach("2026-03-16T09:00Z")
    assert [len(saying(games, words)) for words in ("first to win", "champion of")] == [1, 1]
    assert len(general.messages) == 1  # the greeting


async def test_it_follows_a_group_that_becomes_a_supergroup(world, family):
    admin = family[0]
    await command(admin, f"/remind {GAME} 13")
    admin.chat.upgrade()
    await world.settle()
    await world.reach(HOUR)
    assert len(posts(admin)) == 1


async def test_a_change_of_leader_is_told_once_and_three_times_a_day_at_most(world):
    players = [world.player(name) for name in ("Ann", "Bob", "Cy", "Di", "Ed")]
    members = await world.group(*players)
    await join_standings(*members)
    await command(members[0], f"/daily {GAME}")
    for player, undos in zip(players, (3, 4, 2, 1, 0), strict=True):
        await win_daily(player, undos)
        if player is players[0]:  # a second win, though a better one, is no news
            await player.send("/restart")
            await win(player)
    assert [text.partition(" today's")[0] for text in rang(members[0])] == [
        "🥇 <b>Ann</b> is the first to win",
        "🥇 <b>Cy</b> takes the lead from Ann in",
        "🥇 <b>Di</b> takes the lead from Cy in",
    ]


async def test_an_admin_can_turn_the_news_off(world, ann, family):
    await join_standings(*family)
    await command(family[0], f"/daily {GAME}")
    await family[0].tap("No news", await command(family[0], "/remind"))
    await win_daily(ann)
    await world.reach("2026-03-16T09:00Z")
    assert rang(family[0]) == []
    assert "Ann: 1 title" in (await command(family[1], "/top titles")).text


async def test_the_game_can_be_named_before_the_hour(family):
    admin, _ = family
    await command(admin, "/remind tripeaks")
    assert "TriPeaks daily is posted every day" in (await command(admin, "/remind 13")).text
