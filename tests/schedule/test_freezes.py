"""Seven days of streak earn a freeze, which covers a missed day."""

from datetime import date, timedelta

import pytest

from tests.support.company import DAY, GAME, HOUR, begin, win_daily

TODAY = date(2026, 3, 10)


async def with_past(player, days):
    """`days` ends with yesterday: x for a day won, and . for one missed."""
    await player.send("/start")
    for ago, mark in enumerate(reversed(days), 1):
        if mark == "x":
            day = str(TODAY - timedelta(days=ago))
            player.world.sql("INSERT INTO daily_wins SELECT id, ?, 1 FROM chats", day)


async def standing(player):
    """The streak, and the freezes in hand."""
    text = (await player.send("/calendar")).text
    return int(text.partition("Streak ")[2].split()[0]), int(text.partition("Freezes ")[2][0])


async def test_how_freezes_are_earned_and_spent(world, ann):
    week = "x" * 7
    for days, expected in {
        "xxxxxx.": (0, 0),
        week: (7, 1),
        f"{week}.": (7, 0),
        f"{week}..": (0, 0),
        f"{week}.x": (8, 0),
        f"{week}.x.x": (1, 0),
        f"{week}.{week}": (14, 1),
        week * 3: (21, 2),
        f"{week * 3}..x": (22, 0),
        f"{week * 3}...x": (1, 0),
    }.items():
        world.sql("DELETE FROM daily_wins")
        await with_past(ann, days)
        assert await standing(ann) == expected, days


async def test_the_player_is_told_of_earning_one_and_of_spending_it(world, ann):
    await with_past(ann, "x" * 6)
    await ann.send("/remind 11")
    assert "You have a freeze" in (await win_daily(ann)).text
    await world.reach(DAY - HOUR)
    assert "freeze" not in ann.last.text
    await world.reach(DAY)
    assert "7-day streak.\n🧊 A freeze covered yesterday" in ann.last.text
    assert "Covered by a freeze: 11." in (await ann.send("/calendar")).text


async def test_a_daily_that_is_won_after_midnight_costs_none(world, ann):
    await with_past(ann, "x" * 7)
    await ann.send(f"/daily {GAME}")
    await begin(ann)
    await world.reach(DAY)
    await ann.win()
    assert await standing(ann) == (8, 1)


@pytest.mark.parametrize("zone", ["Auckland", "Los Angeles"])
async def test_a_change_of_zone_gives_none_back(ann, zone):
    await with_past(ann, "x" * 7 + ".")
    await ann.send(f"/timezone {zone}")
    await win_daily(ann)
    assert await standing(ann) == (8, 0)
