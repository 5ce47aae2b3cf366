"""Kinds of deal, the stock that they come from, and levels that are walls."""

import asyncio
from itertools import count

import pytest

from bot.services import shelves
from bot.services.game import deals
from engine.coach.locks import visible_lock
from engine.dealer import Kind
from engine.difficulty import win_rate
from engine.variants import SCORPION
from tests.faults.test_workers import frozen, process_of
from tests.support.games import SCORPION_FAMILY, random_game


@pytest.fixture
def small_shelves(monkeypatch):
    monkeypatch.setattr(shelves, "SPARES", 1)
    monkeypatch.setattr(shelves, "shipped_numbers", lambda variant, kind: ())


async def fill_shelves(world):
    for kind in (Kind.FAIR, shelves.DAILY):
        assert await shelves._add_one(world.database, world.workers.shelving, SCORPION, kind)


@pytest.mark.real_deals
async def test_each_kind_is_dealt_by_name_and_really_is_that_kind(ann):
    rates = {}
    for kind, words in [
        ("", "A fair"),
        ("easy", "An easy"),
        ("hard", "A hard"),
        ("winnable", "A new"),
    ]:
        assert f"{words} deal, proven winnable" in (await ann.send(f"/new scorpion-2 {kind}")).text
        rates[kind] = win_rate(ann.saved.positions()[0], seed=7, tries=60)
        assert "You won!" in (await ann.win()).text
    assert rates["easy"] > 0.5 > rates["hard"]


@pytest.mark.real_deals
async def test_a_daily_is_drawn_when_none_is_in_stock(world, ann):
    await ann.send("/daily")
    assert "You won!" in (await ann.win()).text
    assert world.sql("SELECT kind FROM dailies") == [("fair",)]


async def test_a_setting_keeps_the_kind_and_so_does_play_next(ann):
    await ann.send("/new easy")
    await ann.win()
    await ann.tap("Play next")
    assert "An easy deal" in ann.board.text
    assert "A fair deal" in (await ann.send("/new")).text
    await ann.set("Any winnable")
    assert "A new deal, proven" in (await ann.send("/new")).text


async def test_a_variant_without_a_kind_says_so(ann, monkeypatch):
    monkeypatch.setattr(deals, "kinds_of", lambda variant: (Kind.FAIR, Kind.WINNABLE))
    assert "Wasp has no hard deals" in (await ann.send("/new wasp hard")).text
    await ann.set("Hard deals")
    assert "no hard deals. A fair deal" in (await ann.send("/new wasp")).text


async def test_new_and_daily_need_no_worker_once_stocked_even_after_a_restart(
    world, ann, bob, small_shelves, real_workers
):
    await fill_shelves(world)
    await world.restart()
    with frozen(await process_of(world.workers.dealing)):
        for player in (ann, bob):  # when they ask faster than it fills, a deal serves both
            assert "A fair deal" in (await player.send("/new")).text
        assert ann.saved == bob.saved
        assert "Daily" in (await ann.send("/daily")).text
    first = bob.saved
    await bob.send("/new")
    assert bob.saved != first
    (seat,) = await world.group(ann)
    await seat.tap("Play together", await seat.send("/daily"))
    assert seat.saved != ann.saved


async def test_a_rush_for_a_new_daily_is_served_by_one_spare(world, small_shelves, real_workers):
    await fill_shelves(world)
    players = [world.player() for _ in range(6)]
    for player in players:
        await player.send("/start")
    with frozen(await process_of(world.workers.dealing)):
        for player in players:
            player.chat.send("/daily")
        await world.settle()
    assert len({player.saved for player in players}) == 1


async def test_the_stock_is_refilled_as_it_is_used(world, ann, small_shelves):
    def unused():
        return world.sql("SELECT count(*) FROM stock WHERE uses = 0 AND kind = 'fair'")[0][0]

    shelving = asyncio.create_task(shelves.keep_filled(world.database, world.workers))
    await world.until(unused)
    await ann.send("/new")
    await world.until(
        lambda: unused() and len(world.sql("SELECT 1 FROM stock WHERE kind = 'fair'")) == 2
    )
    shelving.cancel()


def test_all_of_scorpions_family_have_fair_deals():
    assert [v.id for v in SCORPION_FAMILY.values() if Kind.FAIR not in deals.kinds_of(v)] == []


async def real_try(player):
    await player.send(", ".join(player.proof[:10]))
    await player.send("/restart")


async def test_a_level_is_skipped_after_three_real_tries_and_stays_unwon(world, ann):
    await ann.send("/level")
    for _ in range(4):
        await ann.send("deal")
        await ann.send("/restart")
    for missing in (3, 2, 1):
        assert f"after {missing} more real tr" in (await ann.send("/skip")).text
        assert "⏭ Skip level" not in ann.board.labels
        await real_try(ann)
    await ann.tap("Skip level")
    assert "Level 2" in ann.board.text
    assert "Most levels won\nNobody yet" in (await ann.send("/top")).text
    assert "Trophies 0/" in (await ann.send("/stats")).text

    await ann.win()
    await world.restart()
    assert "Level 3" in (await ann.send("/level")).text
    assert "Scorpion: 1 · skipped 1" in (await ann.send("levels")).text
    assert "You: 1 in Scorpion" in (await ann.send("/top")).text
    await ann.send("/level 1")
    assert "Only the level that holds up" in (await ann.send("/skip")).text
    await ann.win()
    assert "You: 2 in Scorpion" in (await ann.send("/top")).text
    assert "Level 3" in (await ann.send("/level")).text


async def test_losing_a_level_and_going_back_is_a_real_try_too(ann):
    await ann.send("/level")
    number = ann.saved.number
    lost = (random_game("scorpion", number, visible_lock, seed) for seed in count())
    moves = next(game.moves for game in lost if game.number == number and len(game.moves) >= 10)
    for _ in range(3):
        await ann.send("/undo all")
        assert "more real" in (await ann.send("/skip")).text
        await ann.send(", ".join(map(str, moves)))
    assert {"⏭ Skip level", "Restart"} <= set(ann.board.labels)
    await ann.send("/undo all")
    assert "Level 2" in (await ann.send("/skip")).text


@pytest.mark.parametrize("words", ["hard 5", "easy hard"])
async def test_two_wishes_for_one_deal_are_refused(ann, words):
    assert "Ask for one thing" in (await ann.send(f"/new {words}")).text
