from datetime import date

import pytest

from bot.services.chats.zone_names import find_timezones
from bot.services.timezones import still_today_somewhere
from tests.support.world import Clock


async def streak(player):
    return (await player.send("/stats")).text.partition("Daily streak ")[2].partition("\n")[0]


async def test_the_daily_is_the_same_for_everyone_and_stored(world, ann, bob):
    assert "Daily · 10 Mar 2026" in (await ann.send("/daily")).text
    await world.restart()
    await bob.send("/daily")
    assert ann.saved == bob.saved


async def test_its_number_and_record_wait_until_the_date_is_over_everywhere(world, ann):
    await ann.send("/daily")
    number = str(ann.saved.number)
    await ann.win()
    world.clock.set("2026-03-11T11:59Z")
    for command in ("/board", "/share", "/review", "/replay", "/top", "/export"):
        await ann.send(command)
    assert "stays secret" in ann.last.text
    assert not any(number in str(call.params) for call in world.tg.calls)
    world.clock.set("2026-03-11T12:00Z")
    assert number in (await ann.send("/export")).text
    assert number in (await ann.send("/board")).text


async def test_daily_again_resumes_whatever_was_played_between(ann):
    await ann.send("/daily wasp")
    await ann.send(ann.proof[0])
    daily = ann.saved
    for text in ("/new scorpion 331", "/level mice", "/new wasp 9"):
        await ann.send(text)
    assert "No finished games" in (await ann.send("/stats")).text
    await ann.send("/daily")
    assert ann.saved == daily


async def test_the_first_daily_offers_the_time_zone_and_then_follows_it(world, ann):
    world.clock.set("2026-03-10T23:30Z")
    assert "10 Mar" in (await ann.send("/daily")).text
    await ann.tap("Set the time zone")
    await ann.tap("Berlin", ann.last)
    assert "Time zone: Europe/Berlin" in ann.last.text
    assert "11 Mar" in (await ann.send("/daily")).text
    assert not any("time zone" in label for label in ann.board.labels)
    assert "don't know that time zone" in (await ann.send("/timezone ../etc/passwd")).text


@pytest.mark.parametrize(
    ("now", "today"),
    [
        ("2026-03-28T22:59Z", "28 Mar"),
        ("2026-03-28T23:00Z", "29 Mar"),
        ("2026-03-29T21:59Z", "29 Mar"),
        ("2026-03-29T22:00Z", "30 Mar"),  # a day of 23 hours
        ("2026-10-25T22:59Z", "25 Oct"),  # a day of 25
        ("2026-10-25T23:00Z", "26 Oct"),
    ],
)
async def test_the_day_follows_daylight_saving(world, ann, now, today):
    world.clock.set(now)
    assert f"Today there is {today} 2026" in (await ann.send("/timezone berlin")).text


async def test_streaks_cross_midnight_variants_and_daylight_saving_but_not_a_gap(world, ann):
    await ann.send("/timezone Europe/Berlin")
    world.clock.set("2026-03-28T22:59Z")
    await ann.send("/daily")
    assert "28 Mar" in (await ann.win(seconds=120)).text
    await ann.send("/daily wasp")
    assert "2-day streak" in (await ann.win()).text
    world.clock.set("2026-03-30T21:59Z")
    assert await streak(ann) == "2 (best 2)"
    world.clock.set("2026-03-30T22:00Z")
    assert await streak(ann) == "0 (best 2)"

    calendar = await ann.send("/calendar")
    assert "2 days won" in calendar.text
    assert {"27", "30", "Today"} <= set(calendar.labels)
    assert not {"28", "29", "April ›"} & set(calendar.labels)
    picture = calendar.photo
    await ann.tap("‹ February", calendar)
    assert "February 2026" in calendar.text
    await ann.tap("March ›", calendar)
    await ann.tap("30", calendar)
    assert "30 Mar" in (await ann.win()).text
    assert "3 days won" in (await ann.send("/calendar")).text
    assert ann.last.photo != picture
    assert await streak(ann) == "0 (best 2)"


async def test_tomorrows_daily_cannot_be_asked_for(world, ann):
    calendar = await ann.send("/calendar")
    assert "past year" in await ann.tap_data("1m:::day:2026-03-11 wasp", calendar)
    assert world.sql("SELECT * FROM dailies") == []


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Europe/Berlin", "Europe/Berlin"), ("berlin", "Europe/Berlin"), ("utc", "UTC"),
        ("new york", "America/New_York"), ("São Paulo", "America/Sao_Paulo"),
        ("+2", "UTC+02:00"), ("GMT+2", "UTC+02:00"), ("−5", "UTC-05:00"), ("+5:30", "UTC+05:30"),
        ("+5.5", "UTC+05:30"), ("+15", None), ("-13", None), ("mars", None), ("", None),
    ],
)  # fmt: skip
def test_time_zones_as_people_name_them(text, zone):
    assert find_timezones(text) == ([zone] if zone else [])


def test_a_date_lasts_until_noon_utc_of_the_next():
    day = date(2026, 3, 10)
    assert still_today_somewhere(day, Clock("2026-03-11T11:59:59Z")())
    assert not still_today_somewhere(day, Clock("2026-03-11T12:00Z")())


@pytest.mark.parametrize("before_midnight", ["/giveup", "/new 5"])
async def test_a_daily_that_was_only_looked_at_on_its_day_keeps_no_streak(
    world, ann, before_midnight
):
    await ann.send("/daily")
    await ann.send(before_midnight)
    world.clock.advance(86400)
    await ann.send("/restart" if before_midnight == "/giveup" else "/resume")
    assert "10 Mar" in (await ann.win()).text
    assert await streak(ann) == "0 (best 0)"
