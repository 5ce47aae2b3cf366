"""A streak follows the person."""

import pytest

from tests.support.games import quick_for

HOUR, DAY = 3600, 86400


async def streak(player):
    return (await player.send("/stats")).text.partition("Daily streak ")[2].partition("\n")[0]


async def win_daily(player):
    await player.send("/daily")
    await player.win()


@pytest.mark.parametrize(
    "zone", quick_for(["+14", "-11"], ["Auckland", "+14", "Berlin", "Los Angeles", "-11"])
)
@pytest.mark.parametrize("hours_after_a_win", [0, 18, 24])
async def test_winning_every_24_hours_keeps_it_through_a_change_of_zone(
    world, ann, zone, hours_after_a_win
):
    await win_daily(ann)
    world.clock.advance(hours_after_a_win * HOUR)
    await ann.send(f"/timezone {zone}")
    assert await streak(ann) == "1 (best 1)"
    world.clock.advance((24 - hours_after_a_win) * HOUR)
    for _ in range(2):
        await win_daily(ann)
        world.clock.advance(DAY)
    assert await streak(ann) == "3 (best 3)"


@pytest.mark.parametrize("zone", ["Berlin", "Auckland"])
async def test_a_change_of_zone_gives_no_day_off(world, ann, zone):
    await win_daily(ann)
    await ann.send(f"/timezone {zone}")
    world.clock.advance(2 * DAY)
    await win_daily(ann)
    assert await streak(ann) == "1 (best 1)"


@pytest.mark.parametrize("won_after_the_gap", [False, True])
async def test_moving_west_does_not_rescue_a_broken_streak(world, ann, won_after_the_gap):
    await win_daily(ann)
    world.clock.set("2026-03-12T02:00Z")
    if won_after_the_gap:
        await win_daily(ann)
    await ann.send("/timezone Los Angeles")
    assert await streak(ann) == f"{won_after_the_gap:d} (best 1)"
    assert "not the streak" in (await ann.send("/daily")).text
    assert "11 Mar" in (await ann.win()).text
    assert await streak(ann) == f"{won_after_the_gap:d} (best 1)"


async def test_a_newcomer_who_sets_a_western_zone_starts_a_streak_that_evening(world, ann):
    world.clock.set("2026-03-11T02:00Z")
    await ann.send("/daily")
    await ann.send("/timezone Los Angeles")
    assert "Daily · 11 Mar 2026" in ann.board.text
    assert "Today is 10 Mar 2026 here: /daily" in ann.board.text
    await win_daily(ann)
    assert await streak(ann) == "1 (best 1)"


async def test_a_daily_asked_for_before_midnight_is_that_days(world, ann):
    await win_daily(ann)
    await world.stop()
    world.clock.set("2026-03-11T23:50Z")
    ann.chat.send("/daily")
    world.clock.set("2026-03-12T00:10Z")
    await world.restart()
    assert "Daily · 11 Mar 2026" in ann.board.text
    assert await streak(ann) == "1 (best 1)"
    assert "2-day streak" in (await ann.win()).text


@pytest.mark.parametrize("between", [[], ["/daily", "/resume"], ["/restart"], ["/new", "/resume"]])
async def test_a_daily_opened_before_midnight_may_be_begun_after_it(world, ann, between):
    await win_daily(ann)
    world.clock.set("2026-03-11T23:50Z")
    await ann.send("/daily")
    world.clock.set("2026-03-12T00:05Z")
    for text in between:
        await ann.send(text)
    assert await streak(ann) == "1 (best 1)"
    assert "2-day streak" in (await ann.win()).text


async def test_changing_zone_and_back_changes_nothing(world, ann):
    await win_daily(ann)
    world.clock.advance(DAY)
    for zone in ("Auckland", "UTC"):
        await ann.send(f"/timezone {zone}")
    await win_daily(ann)
    assert await streak(ann) == "2 (best 2)"


async def test_hopping_between_zones_is_no_substitute_for_winning(world, ann):
    await win_daily(ann)
    for _ in range(3):
        world.clock.advance(DAY)
        for text in ("/timezone Auckland", "/daily", "/timezone UTC"):
            await ann.send(text)
    await win_daily(ann)
    assert await streak(ann) == "1 (best 1)"


async def test_a_friends_daily_of_tomorrow_leaves_today_open(world, ann, bob):
    await win_daily(bob)
    world.clock.advance(DAY)
    await bob.send("/daily wasp")
    await ann.send("/timezone Auckland")
    await win_daily(ann)
    await bob.send(f"/start c{ann.board.button('Share').inline_query}")
    assert "12 Mar" in (await bob.win()).text
    await win_daily(bob)
    assert await streak(bob) == "3 (best 3)"


async def test_every_topics_daily_is_explained_after_a_change_of_zone(world, ann):
    (general,) = await world.group(ann, forum=True)
    topic = general.in_topic(7)
    await topic.tap("Play together", await topic.send("/daily"))
    await topic.tap("Deal")
    await general.send("/timezone Auckland")
    assert "Today is 11 Mar 2026 here" in topic.board.text


async def test_hopping_east_for_each_win_does_not_make_every_other_day_a_streak(world, ann):
    world.clock.advance(HOUR)
    for _ in range(3):
        await ann.send("/timezone Auckland")
        await win_daily(ann)
        await ann.send("/timezone London")
        world.clock.advance(2 * DAY)
    assert (await streak(ann)).endswith("(best 1)")
