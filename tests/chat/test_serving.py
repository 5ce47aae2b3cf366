"""Where a deal comes from, and what happens while none is ready."""

import asyncio
from collections import Counter
from contextlib import suppress

import pytest

from bot.services import shelves
from engine.dealer import Kind, ProvenDeal
from engine.shipped import DAILY
from engine.variants import VARIANTS

YUKON = VARIANTS["yukon"]
TABLE = (11, 12, 13, 14, 15, 16)


class Searches:
    """Stands in for the worker processes. Nothing is found until it is let go."""

    def __init__(self):
        self.go, self.asked, self.results = asyncio.Event(), [], {}

    async def run(self, job, variant, *kind_and_seed):
        self.asked.append((variant.id, kind_and_seed[0] if kind_and_seed[1:] else DAILY))
        await self.go.wait()
        await asyncio.sleep(0)
        number = next(self.results.get(variant.id, iter(())), 1000 + len(self.asked))
        return number and ProvenDeal(number, ())

    def serve(self, world):
        world.workers.dealing.run = world.workers.shelving.run = self.run


@pytest.fixture
def searches(world, monkeypatch):
    """Only Yukon ships deals, and no dailies."""
    monkeypatch.setattr(shelves, "PATIENCE_SECONDS", 0.01)
    tables = {(YUKON, Kind.EASY): TABLE, (YUKON, Kind.WINNABLE): TABLE}
    monkeypatch.setattr(shelves, "shipped_numbers", lambda *shelf: tables.get(shelf, ()))
    monkeypatch.setattr(shelves, "shipped_deal", lambda variant, number: ProvenDeal(number, ()))
    searches = Searches()
    searches.serve(world)
    return searches


async def send(player, text):
    """Without waiting for what is put off."""
    runtime = player.world.runtime
    player.chat.send(text, by=player.user)
    await player.world.tg.confirmed()
    await player.world.until(lambda: not runtime.queues and not runtime.delivery.busy)
    return player.last


async def dealt(player, times):
    numbers = []
    for _ in range(times):
        await player.send("/new yukon")
        numbers.append(player.saved.number)
    return numbers


async def test_shipped_deals_serve_unplayed_first_in_each_chats_order(ann, bob, searches):
    hers, his = await dealt(ann, 8), await dealt(bob, 6)
    assert (sorted(hers[:6]), hers[6:]) == (list(TABLE), hers[:2])
    assert (sorted(his), searches.asked) == (list(TABLE), [])
    assert his != hers[:6]


async def test_a_number_that_another_game_has_dealt_comes_later(ann, searches):
    for number in TABLE[:5]:
        await ann.send(f"/new russian {number}")
    assert await dealt(ann, 1) == [TABLE[5]]


async def test_a_fresh_deal_comes_before_the_table_and_a_used_one_after(world, ann, bob, searches):
    searches.go.set()
    await shelves._add_one(world.database, searches, YUKON, Kind.EASY)
    assert await dealt(ann, 1) == [1001]
    assert (await dealt(bob, 7)).index(1001) == len(TABLE)


async def test_a_daily_says_that_it_is_not_ready_and_is_never_one_that_new_deals(
    world, ann, bob, searches
):
    searches.results["yukon"] = iter([None, TABLE[0], 77])
    for player in (ann, ann, bob):
        assert "Yukon daily is not ready yet" in (await send(player, "/daily yukon")).text
    assert "Your games" in (await send(ann, "/stats")).text
    searches.go.set()
    await world.settle()
    assert "Yukon · Daily" in ann.last.text
    assert (ann.saved.number, bob.saved.number, len(searches.asked)) == (77, 77, 3)
    assert world.sql("SELECT event FROM waiting_updates") == []


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("meanwhile", ["/rules", "deal", "/new wasp 5"])
async def test_a_late_deal_replaces_no_game_that_was_played_meanwhile(
    world, ann, searches, meanwhile, restart, monkeypatch
):
    await ann.send("/new scorpion 331")
    assert "No such Alaska deal is ready yet" in (await send(ann, "/new alaska")).text
    await send(ann, meanwhile)
    before = ann.saved
    if restart:
        monkeypatch.setattr("bot.chat.runtime.DRAIN_SECONDS", 0)
        await world.stop()
        monkeypatch.setattr("bot.services.workers.pool.Worker.run", searches.run)
        await world.start()
    searches.go.set()
    await world.settle()
    if meanwhile != "/rules":
        assert (ann.saved, ann.last.text) == (before, "🃏 Your Alaska deal is ready.")
        await ann.tap("Play it", ann.last)
    assert ann.saved.variant.id == "alaska"
    assert sum("is ready yet" in message.text for message in ann.messages) == 1


async def test_a_posts_link_waits_for_the_daily_and_still_joins(world, ann, searches):
    (seat,) = await world.group(ann)
    post = await seat.send("/daily yukon")
    assert ("yukon", DAILY) in world.workers.shelves_to_fill
    world.tg.open_link(ann.user, post.button("Play on my own").url)
    await world.until(lambda: ann.messages)
    assert "not ready yet" in ann.last.text
    searches.go.set()
    await world.settle()
    assert "Yukon · Daily" in ann.board.text
    assert len(world.sql("SELECT * FROM members")) == 1


async def test_a_search_that_finds_nothing_ends_and_says_so(world, ann, searches):
    searches.results["alaska"] = iter([None] * 100)
    await send(ann, "/new alaska")
    searches.go.set()
    await world.settle()
    assert "could not prove such a deal of Alaska" in ann.last.text
    assert len(searches.asked) == 15
    assert "recognise" in await ann.tap_data("1m:::await:bare  alaska daily new x", ann.last)


async def stocked(world):
    shelving = asyncio.create_task(shelves.keep_filled(world.database, world.workers))
    idle = asyncio.Event()

    async def rest():
        idle.set()
        await asyncio.Event().wait()

    world.workers.shelf_used.wait = rest
    await asyncio.wait_for(idle.wait(), 30)
    shelving.cancel()
    with suppress(asyncio.CancelledError):
        await shelving
    return Counter(world.sql("SELECT variant, kind FROM stock WHERE uses = 0"))


async def test_dailies_and_shelves_asked_for_are_stocked_and_a_barren_one_starves_none(
    world, ann, searches, monkeypatch
):
    monkeypatch.setattr(shelves, "_LONGEST_REST_SECONDS", 0)
    searches.go.set()
    searches.results["yukon"] = iter([None] * 100)
    await ann.send("/new yukon")
    wanted = [("scorpion", kind) for kind in (Kind.EASY, Kind.FAIR, Kind.HARD)]
    dailies = [(id_, DAILY) for id_ in VARIANTS if id_ != "yukon"]
    full = dict.fromkeys(wanted + dailies, shelves.SPARES)
    assert await stocked(world) == full
    assert [count for (id_, _), count in Counter(searches.asked).items() if id_ == "yukon"] == [
        3,
        3,
    ]
