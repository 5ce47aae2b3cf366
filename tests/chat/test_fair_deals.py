"""Kinds of deal, the stock that they come from, and levels that are walls."""

import asyncio
from itertools import count

import pytest

from bot.services import shelves
from engine.coach.locks import visible_lock
from engine.dealer import Kind
from engine.shipped import DAILY, shipped_numbers
from engine.variants import SCORPION, VARIANTS
from tests.faults.test_workers import frozen, process_of
from tests.support.games import random_game


@pytest.fixture
def small_shelves(monkeypatch):
    monkeypatch.setattr(shelves, "SPARES", 1)
    monkeypatch.setattr(shelves, "shipped_numbers", lambda variant, kind: ())


async def fill_shelves(world):
    for kind in (Kind.EASY, DAILY):
        assert await shelves._add_one(world.database, world.workers.shelving, SCORPION, kind)


@pytest.mark.parametrize(
    ("word", "news"),
    [
        ("easy", "An Easy"),
        ("normal", "A Normal"),
        ("fair", "A Normal"),
        ("hard", "A Hard"),
        ("winnable", "A new"),
    ],
)
async def test_a_kind_that_is_asked_for_stays_in_that_game(world, ann, word, news):
    assert f"{news} deal, proven winnable" in (await ann.send(f"/new wasp {word}")).text
    for _ in range(2):
        await ann.win()
        await ann.tap("Play next")
        assert f"{news} deal" in ann.board.text
    assert "An Easy deal" in (await ann.send("/new tripeaks")).text
    await world.restart()
    assert f"{news} deal" in (await ann.send("/new wasp")).text


async def test_the_setting_holds_for_every_game_and_overrides_what_was_asked_for(ann):
    await ann.send("/new wasp easy")
    await ann.set("Hard deals")
    assert "A Hard deal" in (await ann.send("/new wasp")).text
    assert "A Hard deal" in (await ann.send("/new yukon")).text
    assert "An Easy deal" in (await ann.send("/new yukon auto")).text


async def test_new_follows_the_player_up_and_down_and_says_so(ann):
    async def after(*games):
        for won in games:
            await (ann.win() if won else ann.send(ann.proof[0]))
            await ann.send("/new")
        return ann.board.text

    assert "An Easy deal" in (await ann.send("/new tripeaks")).text
    assert "An Easy deal" in await after(False, False, True)
    assert "Two wins in a row, so up you go. A Normal deal" in await after(True)
    assert "in a row" not in await after(True, False, True)
    await ann.send("/hint solver")
    assert "A Normal deal" in await after(True)
    assert "up you go. A Hard deal" in await after(True, True)
    assert "An Easy deal" in (await ann.send("/new weave")).text
    assert "A Hard deal" in (await ann.send("/new tripeaks")).text
    assert "Two losses in a row, so a step down. A Normal deal" in await after(False, False)


@pytest.mark.real_deals
async def test_a_daily_is_drawn_when_none_is_in_stock(world, ann, small_shelves):
    await ann.send("/daily tripeaks")
    assert "You won!" in (await ann.win()).text
    assert world.sql("SELECT kind FROM dailies") == [("fair",)]


async def test_the_first_dailies_need_no_search_and_no_two_are_alike(world, ann, monkeypatch):
    monkeypatch.setattr(shelves, "search_now", None)
    await ann.send("/daily spider-4suits")
    await ann.send("/daily spider-4suits yesterday")
    (seat,) = await world.group(ann)
    await seat.tap("Play together", await seat.send("/daily spider-4suits"))
    numbers = {number for (number,) in world.sql("SELECT number FROM dailies")}
    assert len(numbers) == 3
    assert numbers <= set(shipped_numbers(VARIANTS["spider-4suits"], DAILY))


async def test_new_and_daily_need_no_worker_once_stocked_even_after_a_restart(
    world, ann, bob, small_shelves, real_workers
):
    await fill_shelves(world)
    await world.restart()
    with frozen(await process_of(world.workers.dealing)):
        for player in (ann, bob):  # when they ask faster than it fills, a deal serves both
            assert "An Easy deal" in (await player.send("/new")).text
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
        return world.sql("SELECT count(*) FROM stock WHERE uses = 0 AND kind = 'easy'")[0][0]

    shelving = asyncio.create_task(shelves.keep_filled(world.database, world.workers))
    await world.until(unused)
    await ann.send("/new")
    await world.until(
        lambda: unused() and len(world.sql("SELECT 1 FROM stock WHERE kind = 'easy'")) == 2
    )
    shelving.cancel()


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
