"""The week's champion, and the further pages of a group's /top."""

import pytest

from tests.support.company import (
    DAY,
    GAME,
    command,
    give_up,
    join_standings,
    saying,
    win,
    win_daily,
)

MONDAY = "2026-03-16T09:00Z"


async def test_weeks_end_with_a_champion_and_add_up_to_titles(world, ann, bob, family):
    admin, member = family
    await join_standings(*family)
    await win_daily(ann, undos=1)
    await win_daily(bob)
    await world.reach("2026-03-16T08:59Z")
    assert saying(admin, "champion") == []
    assert "🥇 Bob" in (await command(admin, "/top week")).text
    await world.reach(MONDAY)
    assert "Bob is the champion" in admin.last.text
    await win_daily(ann)
    await world.reach(7 * DAY)
    await world.reach(7 * DAY)  # a week without a win has no champion
    assert len(saying(admin, "is the champion")) == 2
    assert world.sql("SELECT * FROM schedule") == []

    top = await command(member, "/top")
    await member.tap("Past weeks", top)
    pages = [top.text]
    for _ in range(2):
        await member.tap("‹", top)
        pages.append(top.text)
    assert [("🥇 Ann" in page, "🥇 Bob" in page) for page in pages] == [(0, 0), (1, 0), (0, 1)]
    assert "Bob: 1 title\n🥈 Ann: 1 title" in (await command(member, "/top titles")).text


async def test_a_weeks_only_win_counts_though_it_comes_after_sundays_midnight(world, ann, family):
    await join_standings(family[0])
    await world.reach(MONDAY)
    await world.reach("2026-03-22T23:50Z")
    await ann.send(f"/daily {GAME}")
    await world.reach(1200)
    await win(ann)
    await world.reach("2026-03-23T09:00Z")
    assert "Ann is the champion" in family[0].last.text


async def test_a_title_is_not_taken_by_a_newcomer_nor_shown_after_leaving(world, ann, bob, family):
    admin, member = family
    await join_standings(admin)
    await win_daily(ann, undos=1)
    await win_daily(bob)
    await world.reach(MONDAY)
    await join_standings(member)
    assert "Bob" not in (await command(admin, "/top week")).text
    await admin.tap("Leave standings", await command(admin, "/top"))
    for page in "week", "titles":
        assert "Ann" not in (await command(member, f"/top {page}")).text


@pytest.mark.parametrize("by", ["a long stop", "a change of zone"])
async def test_a_week_whose_end_was_missed_is_ended_in_silence(world, ann, family, by):
    admin = family[0]
    await join_standings(admin)
    await win_daily(ann)
    if by == "a long stop":
        await world.stop()
        world.clock.advance(22 * DAY)
        await world.restart()
    else:
        await world.reach("2026-03-16T08:00Z")
        await command(admin, "/timezone Tokyo")
    assert saying(admin, "is the champion") == []
    assert "Ann: 1 title" in (await command(admin, "/top titles")).text


async def test_head_to_head_counts_the_dailies_that_both_played(world, ann, bob, family):
    admin, member = family
    await join_standings(admin)
    await win_daily(ann)
    await win_daily(bob, undos=1)
    assert "Join the standings first" in (await command(member, "/top vs")).text
    assert "anonymous" in (await command(admin, "/top vs", anonymous=True)).text
    assert "Bob" not in (await command(admin, "/top vs")).text
    await join_standings(member)
    await world.reach(DAY)
    await win_daily(ann)  # alone
    await world.reach(DAY)
    await win_daily(bob)
    await ann.send(f"/daily {GAME}")
    await give_up(ann)
    assert "1–0 against Bob" in (await command(admin, "/top vs")).text  # she may yet try again
    await world.reach(DAY)
    assert "1–1 against Ann" in (await command(member, "/top vs")).text


async def test_in_private_the_pages_say_that_they_are_a_groups(ann):
    for page in ("week", "titles", "vs"):
        answer = await ann.send(f"/top {page}")
        assert "belong to a group" in answer.text
        assert answer.buttons[0][0].url.endswith("?startgroup=play")
