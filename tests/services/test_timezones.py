from datetime import datetime, timedelta
from importlib.resources import files

import pytest

from bot.services.chats.zone_names import MOST_CHOICES, find_timezones
from bot.services.timezones import zone_named


def clock(name):
    return [zone_named(name).utcoffset(datetime(2025, month, 15)) for month in (1, 7)]


@pytest.mark.parametrize(
    ("zone", "texts"),
    [
        ("America/Los_Angeles", ["PST", "pdt", "Pacific Time", "Portland, OR", "California"]),
        ("America/New_York", ["EST", "NYC", "Portland Maine"]),
        ("America/Chicago", ["Paris, Texas", "US/Central"]),
        ("America/Toronto", ["London, Ontario, Canada", "London, Ontario", "London ON"]),
        ("America/Vancouver", ["Victoria, BC", "Victoria British Columbia", "Victoria, Canada"]),
        ("America/Phoenix", ["Phoenix"]),
        ("Europe/Madrid", ["Spain", "España"]),
        ("Australia/Sydney", ["Sydney", "Sydney NSW", "Australia Victoria"]),
        ("Europe/Berlin", ["Europe Berlin", "europe-berlin", "Europa/Berlin", "Berlin time"]),
        ("Europe/Berlin", ["Europa Berlin", "Munich, Bavaria", "Europe / Berlin"]),
        ("America/New_York", ["America New York", "America New_York", "US Eastern"]),
        ("Europe/Kyiv", ["Европа/Киев", "Європа Київ", "Europe Kiev"]),
        ("Europe/Berlin", ["CEST", "CET", "Berlin, Germany", "München", "Deutschland", "Paris"]),
        ("Europe/London", ["London", "UK", "BST"]),
        ("Europe/Moscow", ["Москва", "МОСКВА", "MSK", "St Petersburg, Russia"]),
        ("Asia/Kolkata", ["Delhi", "Asia/Delhi", "India", "Calcutta", "5:30", "+5.5"]),
        ("Asia/Shanghai", ["Beijing", "北京"]),
    ],
)
def test_a_clear_name_gives_the_clock_of_its_place(zone, texts):
    for text in texts:
        assert [*map(clock, find_timezones(text))] == [clock(zone)], text


@pytest.mark.parametrize(
    ("text", "first", "also"),
    [
        ("IST", "Asia/Kolkata", "Europe/Dublin"),
        ("CST", "Asia/Shanghai", "America/Chicago"),
        ("USA", "America/New_York", "America/Los_Angeles"),
        ("Portland", "America/Los_Angeles", "America/New_York"),
        ("Georgia", "America/New_York", "Asia/Tbilisi"),
        ("Victoria", "Australia/Melbourne", "America/Vancouver"),
        ("Victoria", "Australia/Melbourne", "Asia/Hong_Kong"),
        ("Córdoba", "America/Argentina/Cordoba", "Europe/Madrid"),
        ("Tripoli", "Africa/Tripoli", "Asia/Beirut"),
        ("Ontario", "America/Toronto", "America/Los_Angeles"),
    ],
)
def test_an_unclear_name_gives_choices(text, first, also):
    found = find_timezones(text)
    assert found[0] == first
    assert also in found
    assert len(found) <= MOST_CHOICES


@pytest.mark.parametrize(
    "text",
    [
        "Factory", "12:30", "14:00", "8:15", "1230", "", "|", "*", "x" * 5000,
        "Berlin, Japan", "América Latina",
    ],
)  # fmt: skip
def test_what_names_no_zone(text):
    assert find_timezones(text) == []


def test_a_name_that_may_be_offered_means_itself():
    names = [name for name in (files("tzdata") / "zones").read_text().split() if "/" in name]
    for name in [*names, "UTC", "GMT", "UTC+12:30", "UTC-05:00"]:
        assert find_timezones(name) == [name]


def test_stored_zones_keep_their_meaning():
    assert clock("EST") == [timedelta(hours=-5)] * 2
    assert clock("Factory") == [timedelta(0)] * 2
