"""Finding one game among twenty, and screens that stay short with all of them."""

import re
from dataclasses import replace

import pytest

from bot.chat.screens.menus import variants as variant_screens
from bot.services.progress.achievements import FULL_HOUSE_GAMES, Achievements, Trophy
from bot.services.progress.streaks import Streak
from engine.measured import Figures
from engine.notation.names import find_variant, search_variants
from engine.variants import VARIANTS
from storage.progress.results import Best, Tally
from tests.support.games import set_up, winning_record

FAMILIES = ("Scorpion", "Spider", "Yukon", "Klondike", "Peaks")


def is_short(message):
    return len(message.labels) <= 14 and message.text.count("\n\n") <= 12


@pytest.mark.parametrize("groups", [FAMILIES, ("Easy", "Medium", "Hard")])
async def test_every_game_is_two_taps_away(ann, groups):
    menu = await ann.send("/variants")
    offered = {"FreeCell"} & set(menu.labels)
    for group in groups:
        await ann.tap(group, menu)
        assert is_short(menu)
        offered |= {label for label in menu.labels if f"{label}: " in menu.text}
        await ann.tap("All games", menu)
    assert offered == {variant.name for variant in VARIANTS.values()}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("spid", "spider-1suit spider-2suits spider-4suits spiderette"),
        ("spidr", "spider-1suit spider-2suits spider-4suits spiderette"),
        ("KLONDYKE", "klondike-1 klondike-3"),
        ("yukno", "yukon"),
        ("fre cel", "freecell"),
        ("trypeeks", "tripeaks"),
        ("golf", ""),
        ("?", ""),
    ],
)
def test_search_by_part_of_a_name_or_a_typo(text, found):
    assert [variant.id for variant in search_variants(text)] == found.split()


def test_no_name_means_two_games():
    for variant in VARIANTS.values():
        for name in (variant.id, variant.name, *variant.nicknames):
            assert find_variant(name) == variant


async def test_a_search_lists_several_and_opens_the_only_one(ann):
    found = await ann.send("/variants spid")
    await ann.tap("Spiderette", found)
    assert "Spider family" in found.labels
    assert (await ann.send("/variants yukno")).text.startswith("Yukon: ")
    await ann.tap("Yukon", await ann.send("/new yukno 12"))
    assert str(ann.saved) == "yukon 12\n"
    for data in ("pick:forget all", "pick:new spider <b>", "pick:"):
        assert "recognise" in await ann.tap_data(f"1m:::{data}", found)


@pytest.mark.parametrize(
    ("command", "labels", "chosen"),
    [
        ("/new klondike 3", ["Klondike Draw 3", "Klondike, deal 3"], "klondike-1 3\n"),
        ("/new Spider 2", ["Spider 2 Suits", "Spider 1 Suit, deal 2"], "spider-1suit 2\n"),
        ("spider 2", ["Spider 2 Suits", "Spider 1 Suit, deal 2"], "spider-1suit 2\n"),
        ("/level spider 4", ["Spider 4 Suits", "Spider 1 Suit, level 4"], None),
    ],
)
async def test_a_name_that_is_also_a_number_is_asked_about(world, ann, command, labels, chosen):
    question = await ann.send(command)
    assert (question.labels, world.sql("SELECT * FROM games")) == (labels, [])
    if chosen:
        await ann.tap(labels[1], question)
        assert str(ann.saved) == chosen


async def test_a_games_name_alone_opens_its_page_and_replaces_nothing(ann):
    assert "send /new" not in (await ann.send("/new klondike-1 1")).text
    for text, name in (
        ("FreeCell", "FreeCell"),
        ("/yukon", "Yukon"),
        ("draw 3", "Klondike Draw 3"),
    ):
        assert (await ann.send(text)).text.startswith(f"{name}: ")
    assert "20 games" in (await ann.send("/games")).text
    assert (await ann.send("stats weave")).text.startswith("Weave\n")
    assert str(ann.saved) == "klondike-1 1\n"
    for record in ("wasp 2", "klondike #3"):
        assert f"Deal {record[-1]}" in (await ann.send(record)).text


async def test_names_that_end_in_a_number_need_no_question_elsewhere(ann):
    for command in ("/rules", "/stats", "/top", "/variants"):
        assert "Klondike Draw 3" in (await ann.send(f"{command} klondike 3")).text
    for words in ("klondike 3", "klondike-3", "klondike draw 3", "draw 3", "Klondike Draw 3"):
        await ann.send(f"/new {words} random")
        assert (ann.saved.variant.id, ann.saved.number > 3) == ("klondike-3", True)


async def test_a_game_added_as_one_record_is_on_every_screen(ann, monkeypatch):
    freecell = VARIANTS["freecell"]
    added = replace(freecell, id="tight", name="Tight", family=replace(freecell.family, cells=2))
    monkeypatch.setitem(VARIANTS, added.id, added)
    menu = await ann.send("/variants")
    for label in ("FreeCell", "Tight"):
        await ann.tap(label, menu)
    assert "Luck" not in menu.text  # since nothing of it has been measured
    assert not any("Level" in label for label in menu.labels)
    assert "Each of the 2 free cells" in (await ann.send("/rules tight")).text
    assert (await ann.send("/level tight")).text == "Tight has no levels."
    await ann.send("/new tight 1")
    assert "Tight has no levels." in (await ann.send("levels")).text


async def test_a_game_claims_no_more_than_was_measured(ann, monkeypatch):
    monkeypatch.setattr(variant_screens, "figures_of", lambda _: Figures(0.9, 0, 0.12, 0, 50, 60))
    assert "expert play wins 12% of shuffles" in (await ann.send("/variants scorpion")).text
    assert "90%" not in ann.last.text  # which the solver wins by seeing every card


async def test_screens_stay_short_for_a_player_of_every_game(world, ann):
    (seat,) = await world.group(ann)
    await ann.set("Text board", picture=True)
    for variant in VARIANTS:
        await ann.send(f"/new {variant} 1")
    world.sql(
        "INSERT INTO results"
        " (game_id, chat_id, variant, number, proven, won, moves, undos, seconds)"
        " SELECT id, chat_id, variant, number, 1, 1, 99, 0, 400 FROM games"
    )
    world.sql("INSERT INTO level_progress SELECT chat_id, variant, id, id FROM games")
    world.sql(
        "INSERT INTO first_wins (chat_id, variant, number, day, assisted, moves, undos, seconds)"
        " SELECT chat_id, variant, number, '2026-03-10', 0, 99, 0, 400 FROM games"
    )
    await seat.tap("Join standings", await seat.send("/top"))
    assert "Also won today" in (await seat.send("/top")).text
    assert is_short(seat.last)
    assert "Today's Weave daily\n🥇 Ann" in (await seat.send("/top weave")).text
    for command in ("/top", "levels", "/rules canfield", "/stats"):
        assert is_short(await ann.send(command)), command
    stats = ann.last
    assert "All 20 games\nPlayed 20 · won 20" in stats.text
    assert "🌈🧭🃏🌍" in stats.text
    for label in ("Other games", "Yukon", "Alaska"):
        await ann.tap(label, stats)
    assert stats.text.startswith("Alaska\nPlayed 1 · won 1")


def trophies_for(*ids):
    tally = Tally(1, 1, 60, Best(60, 40), 0, random_wins=1, streak=1, best_streak=1)
    tallies = {VARIANTS[each]: tally for each in ids}
    return set(Achievements(tallies, dict.fromkeys(tallies, 0), Streak(0, 0), set()).trophies)


def test_an_easy_game_earns_no_feat_and_a_new_game_revokes_nothing(monkeypatch):
    feats = {Trophy.SWIFT, Trophy.LEAN, Trophy.AGAINST_THE_ODDS}
    assert not feats & trophies_for("tripeaks", "spider-1suit", "freecell")
    assert feats <= trophies_for("scorpion-1suit") & trophies_for("spider-4suits")
    twenty = list(VARIANTS)
    assert Trophy.FULL_HOUSE not in trophies_for(*twenty[1:])
    monkeypatch.setitem(VARIANTS, "wasp-3", replace(VARIANTS["wasp"], id="wasp-3"))
    assert Trophy.FULL_HOUSE in trophies_for(*FULL_HOUSE_GAMES)
    assert {Trophy.ALL_ROUNDER, Trophy.GRAND_TOUR} <= trophies_for(*twenty)
    assert Trophy.GRAND_TOUR not in trophies_for(*twenty[1:])


@pytest.mark.parametrize(
    ("variant", "lost"), [("tripeaks", "/28 cards cleared"), ("yukon", "/52 cards home")]
)
async def test_a_result_is_shared_and_taken_up_in_its_games_own_terms(
    world, ann, bob, variant, lost
):
    record = winning_record(variant)
    await set_up(ann, record)
    shared = await ann.send("/share")
    assert 2 <= re.search(r"\n(\S+)🏆", shared.text)[1].count("🟩") <= 4
    assert "another quarter" in shared.text
    (seat,) = await world.group(ann)
    link = (await seat.send("/share")).button("Beat this").url
    assert "To beat Ann" in (await bob.open(link)).text
    await bob.send(f"/move {record.moves[0]}")
    await bob.tap("Give up", await bob.send("/giveup"))
    given_up = (await bob.send("/share")).text
    assert lost in given_up
    assert "🟩" not in given_up  # nor in the legend
