"""Time zones as people name them: `Europe/Berlin`, `Москва`, `PST`, `Austin, Texas` or `+2`.

Zones and abbreviations are tzdata's. Places are in a table that `tools/make_places.py` makes from
GeoNames and CLDR.
"""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.services.timezones import EASTMOST, WESTMOST, offset_of
from engine.notation.typing_noise import normalise

TABLE = Path(__file__).with_name("places.tsv.gz")
EVERYWHERE = "*"  # the name of its row for the whole world, which nobody can type
MOST_CHOICES = 8
_OFFSET = re.compile(r"(utc|gmt)?([+-]?)(\d{1,2})(?:[:.]?(00|15|30|45)|[.,](5|75))?")
_UNSIGNED_OFFSETS = {"03:30", "04:30", "05:30", "05:45", "06:30", "08:45", "09:30"}  # in real use
_CONTINENTS = {
    normalise(name): names.split()[0]
    for names in (
        "Africa",
        "America Amerika Америка",
        "Asia Азия Азія",
        "Europe Europa Европа Європа",
    )
    for name in names.split()
}
_LONGEST_NAME = 100
_CLEAR_LEAD = 15  # a meaning with this many times the people of the next one needs no question
_TOWN = 100_000  # people


def find_timezones(text: str) -> list[str]:
    """The zones that `text` may mean, likeliest first, by the names under which to store them.

    The first look-up of a place unpacks the table, so keep it off the event loop.
    """
    if len(text) > _LONGEST_NAME:
        return []
    if match := _match_offset(text):
        name = _offset_name(match)
        time_of_day = not (match[1] or match[2]) and (match[4] or match[5])
        if name is None or (time_of_day and name[4:] not in _UNSIGNED_OFFSETS):
            return []
        return [name]
    listed = _zones().get(_zone_key(text))
    if (
        listed
        and name_key(listed) == name_key(text)
        and ("/" in listed or listed in ("UTC", "GMT"))
    ):
        return [listed]
    found = _by_abbreviation(name_key(text)) or _by_place(text)
    found = found or _by_part(normalise(text))
    if not found and listed and listed != "Factory":  # tzdata's name for "not set"
        return [listed]
    return found[:MOST_CHOICES]


def find_listed_timezone(text: str) -> str | None:
    """Any offset, or a name just as tzdata defines it: its `EST` has no summer time."""
    if match := _match_offset(text):
        return _offset_name(match)
    return _zones().get(_zone_key(text))


def _zone_key(name: str) -> str:
    return re.sub(r"[^a-z0-9+-]|-(?!\d)", "", normalise(name))


def name_key(name: str) -> str:
    return re.sub(r"[\W_]+", "", normalise(name.casefold()))


@cache
def _zones() -> dict[str, str]:
    # tzdata's own list, so that the answer does not depend on the server.
    names = (files("tzdata") / "zones").read_text(encoding="utf-8").split()
    # Region/City names go last, and so win a bare city over old aliases.
    names.sort(key=lambda name: name.startswith(("Africa", "America", "Asia", "Aus", "Europe")))
    by_city = {_zone_key(name.rpartition("/")[2]): name for name in names}
    return by_city | {_zone_key(name): name for name in names}


class _Place(NamedTuple):
    is_city: bool
    areas: set[str]  # a city's country and state, as `US` and `US-TX`; an area's own code
    people: Counter[str]  # by zone
    name: str  # its own, of all by which it is found


@cache
def _table() -> bytes:
    """Searched as it is, since dictionaries of its names would take ten times the memory."""
    return gzip.decompress(TABLE.read_bytes())


def _places(key: str) -> Iterator[_Place]:
    table, at = _table(), 0
    while key and (at := table.find(f"|{key}|".encode(), at + 1)) >= 0:
        row = table[table.rfind(b"\n", 0, at) + 1 : table.find(b"\n", at)].decode()
        kind, areas, zones, names = row.split("\t")
        people = Counter({zone: int(count) for zone, count in re.findall(r"(\S+):(\d+)", zones)})
        yield _Place(kind == "city", set(areas.split()), people, names.split("|")[1])


def _by_place(text: str) -> list[str]:
    key = name_key(text)
    people: Counter[str] = Counter()
    called_so: set[str] = (
        set()
    )  # the main zone of each place, larger than a town, of that very name
    for place in list(_places(key)) or _cities_in_area(text):
        people |= place.people
        if not place.is_city or (place.name == key and place.people.total() >= _TOWN):
            called_so.update(zone for zone, _ in place.people.most_common(1))
    ranked = _by_clock(people).most_common()
    if len(ranked) > 1:
        (first, most), (_, next_most) = ranked[:2]
        has_rival = any(zone in called_so for zone, _ in ranked[1:])
        # A zone's own city, such as London, is better known than its size says.
        is_famous = name_key(first.rpartition("/")[2]) == key
        lead = _CLEAR_LEAD / 3 if is_famous and not has_rival else _CLEAR_LEAD
        if most >= lead * next_most and (is_famous or not has_rival):
            return [first]
    return [zone for zone, _ in ranked]


def _by_part(text: str) -> list[str]:
    """`Berlin time`, `Asia/Delhi` or `Europa Berlin`; but `América Latina` is not in Italy."""
    match = re.fullmatch(r"(\w+)( ?/| )(.+)", text)
    if match is None or match[1] not in _CONTINENTS:
        return _by_place(text.removesuffix(" time")) if text.endswith(" time") else []
    continent = "" if "/" in match[2] else _CONTINENTS[match[1]]
    return [zone for zone in _by_place(match[3]) if zone.startswith(continent)]


def _cities_in_area(text: str) -> list[_Place]:
    """`Berlin, Germany`, `Portland OR`, `Germany/Berlin` or `Toronto, Ontario, Canada`."""
    parts, words = text.split(","), re.split(r"[\s,/]+", text)
    cuts = range(1, min(len(words), 6))
    pairs = [("".join(words[:cut]), "".join(words[cut:])) for cut in cuts]
    pairs += [pair[::-1] for pair in pairs] + [(parts[0], part) for part in parts[1:4]]
    for name, area in pairs:
        codes = {
            code for each in _places(name_key(area)) if not each.is_city for code in each.areas
        }
        if codes and (
            found := [c for c in _places(name_key(name)) if c.is_city and c.areas & codes]
        ):
            return found
    return []


def _by_abbreviation(key: str) -> list[str]:
    """`EST` means the places that use it, and so has their summer time."""
    if not re.fullmatch("[a-z]{3,5}", key):
        return []
    meanings: defaultdict[timedelta | None, Counter[str]] = defaultdict(Counter)
    for zone, people in next(_places(EVERYWHERE)).people.items():
        # tzdata gives Manila a PST too, which few who type it mean.
        for moment in _year_in(zone, step=26) if zone != "Asia/Manila" else ():
            if moment.tzname() == key.upper():
                meanings[moment.utcoffset()][zone] = people
    ranked = sorted(meanings.values(), key=Counter.total, reverse=True)
    return [zone for people in ranked for zone in _leaders(_by_clock(people))]


def _leaders(people: Counter[str]) -> list[str]:
    ranked = people.most_common()
    is_clear = len(ranked) > 1 and ranked[0][1] >= 4 * ranked[1][1]
    return [zone for zone, _ in (ranked[:1] if is_clear else ranked)]


def _year_in(zone: str, step: int) -> list[datetime]:
    """Moments `step` weeks apart, over this year."""
    start, clock = datetime(datetime.now(UTC).year, 1, 15, tzinfo=UTC), ZoneInfo(zone)
    return [(start + timedelta(weeks=week)).astimezone(clock) for week in range(0, 52, step)]


def _by_clock(people: Counter[str]) -> Counter[str]:
    """Zones whose clocks agree all year count as one, under the name of the largest."""
    largest: dict[tuple[timedelta | None, ...], str] = {}
    merged: Counter[str] = Counter()
    for zone, count in (+people).most_common():
        offsets = tuple(moment.utcoffset() for moment in _year_in(zone, step=1))
        merged[largest.setdefault(offsets, zone)] += count
    return merged


def _match_offset(text: str) -> re.Match[str] | None:
    return _OFFSET.fullmatch(normalise(text).replace(" ", "").rstrip("."))


def _offset_name(match: re.Match[str]) -> str | None:
    minutes = int(match[4] or 0) + {None: 0, "5": 30, "75": 45}[match[5]]
    name = f"UTC{match[2] or '+'}{int(match[3]):02}:{minutes:02}"
    return name if WESTMOST <= offset_of(name) <= EASTMOST else None
