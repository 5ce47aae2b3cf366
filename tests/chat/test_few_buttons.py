"""Short menus, in which everything can still be reached, and words that say something."""

import re
from dataclasses import replace

import pytest

from bot.chat.screens.menus.guide import COMMANDS, MAIN_COMMANDS
from bot.chat.screens.menus.picker import games_of
from bot.services.chats.settings import SETTINGS
from bot.services.progress.character import character_of
from engine.model.position import Difficulty
from engine.notation.records import parse_record
from engine.rules import Status, status
from tests.support.games import random_game, set_up, winning_record
from tests.support.world import say

pytestmark = pytest.mark.usefixtures("text_boards")
RECORD = winning_record("scorpion")


async def follow(player, command, *labels):
    await player.send(command)
    for label in labels:
        await player.tap(label, player.last)
    return player.last


def commands(message):
    return re.findall(r"(?m)^/(\w+)", message.text)


async def test_help_has_the_main_commands_and_the_rest_are_a_tap_further(ann):
    assert commands(await ann.send("/help")) == list(MAIN_COMMANDS)
    assert len(MAIN_COMMANDS) == 10 and "puzzle" in MAIN_COMMANDS
    assert commands(await follow(ann, "/help", "All commands")) == list(COMMANDS)
    assert "c3:5 -> c6" in (await follow(ann, "/help", "Typing moves")).text


@pytest.mark.parametrize("in_group", [False, True])
@pytest.mark.parametrize("moves", [None, 0, 3, len(RECORD.moves)])
async def test_more_has_twelve_at_most_and_each_applies(world, ann, in_group, moves):
    (player,) = await world.group(ann) if in_group else [ann]

    async def menu():
        if moves is not None:
            await set_up(player, replace(RECORD, moves=RECORD.moves[:moves]))
        return await player.send("/more")

    labels = (await menu()).labels
    assert len(labels) <= 12
    assert ("Give up" in labels, "Restart" in labels) == (moves == 3, moves == 3)
    assert ("🏁 Race" in labels) == in_group
    for label in {"Restart", "Give up", "Solution", "📣 Share", "« Board"} & set(labels):
        assert await player.tap(label, await menu()) in (None, "", say("working-on-search"))


@pytest.mark.parametrize(
    ("path", "found"),
    [
        (["History", "2. ⏸"], {"Resume", "🎞 Replay", "Export", "Solution"}),
        (["Daily"], {"▶ Play", "Calendar", "⏰ Reminder", "🥇 Top"}),
        (["Stats"], {"🥇 Top", "🏆 Trophies"}),
        (["Settings"], {"Privacy", "🌐 Language: English"}),
    ],
)
async def test_what_has_left_more_lies_behind_it(ann, path, found):
    for text in ("/new scorpion 331", "as", "/new scorpion 331", "qh"):
        await ann.send(text)
    assert not found & set((await ann.send("/more")).labels)
    assert found <= set((await follow(ann, "/more", *path)).labels)


async def test_skip_is_under_levels_once_it_is_earned(ann):
    await ann.send("/level scorpion")
    for _ in range(3):
        assert "⏭ Skip level" not in (await follow(ann, "/more", "Levels")).labels
        await ann.play_exactly(ann.proof[:10])
        await ann.send("/restart")
    assert "Level 2" in (await follow(ann, "/more", "Levels", "Skip level")).text


@pytest.mark.parametrize("key", sorted(set(SETTINGS) - {"deals"}))
async def test_a_settings_button_says_what_it_sets_and_goes_round_its_values(ann, key):
    labels = {value: say(f"chosen-{key}", value=value) for value in SETTINGS[key].values}
    (name,) = {label.partition(": ")[0] for label in labels.values()}
    pages = [await follow(ann, "/settings", *path) for path in ([], ["Playing"], ["Picture"])]
    (page,) = (each for each in pages if set(each.labels) & set(labels.values()))
    seen = []
    for _ in labels:
        assert len(page.labels) <= 9
        before = page.snapshot()
        for _ in range(2):  # a double tap
            await ann.tap(f"{name}: ", before)
        seen.append(page.button(f"{name}: ").text)
    assert sorted(seen) == sorted(labels.values())


async def test_the_kind_of_deals_has_a_page_and_shows_on_the_first(ann):
    page = await follow(ann, "/settings", "Deals: follow my play", "Hard deals")
    assert "✓ Hard deals" in page.labels
    await ann.tap("Settings", page)
    assert page.labels[0] == "🎲 Deals: Hard"


async def test_every_list_of_games_begins_with_the_one_played_last(world, ann):
    for game in ("spiderette", "tripeaks", "spider-4suits"):
        await set_up(ann, replace(winning_record(game), moves=winning_record(game).moves[:1]))
        world.clock.advance(60)
    await ann.send("/restart")
    for command in ("/variants", "/new golf"):
        labels = (await ann.send(command)).labels
        assert labels[:4] == ["🕘 Spider 4 Suits", "🕘 TriPeaks", "Spider", "Peaks"]
    for command in ("/variants spid", "/rules spidr"):
        assert (await ann.send(command)).labels[:2] == ["Spider 4 Suits", "Spiderette"]
    family = await follow(ann, "/stats weave", "Other games", "Spider")
    assert family.labels[:2] == ["Spider 4 Suits", "Spiderette"]
    assert (await ann.send("levels")).labels[0] == "Spider 4 Suits"
    stats = (await ann.send("/stats")).text
    assert stats.index("Spider 4") < stats.index("TriPeaks") < stats.index("Spiderette")


async def test_a_games_page_marks_the_next_kind_and_leads_back_to_following(ann):
    async def ticked():
        return [each for each in (await ann.send("/variants wasp")).labels if "✓" in each]

    assert await ticked() == ["✓ Easy"]
    await ann.tap("Random", ann.last)
    assert await ticked() == ["✓ 🎲 Random"]
    await ann.tap("Follow my play", ann.last)
    assert await ticked() == ["✓ Easy"]


async def test_the_list_gives_each_games_length_and_luck(ann):
    games = [game for level in Difficulty for game in games_of(level)]
    text = "".join([(await ann.send(f"/variants {level}")).text for level in Difficulty])
    wanted = [f"~{c.minutes} min · Luck: {c.luck}" for c in map(character_of, games) if c]
    assert re.findall(r"~\d+ min · Luck: \w+", text) == wanted != []


async def test_hint_leaves_the_board_when_it_has_nothing_to_add(ann):
    assert "💡 Hint" in (await ann.send("/new scorpion 331")).labels
    assert "💡 Hint" not in (await ann.send("/hint")).labels
    assert "Solution" in (await ann.send("/hint solver")).labels
    await ann.tap("Play it")
    assert "💡 Hint" in ann.board.labels
    await set_up(ann, random_game("scorpion", 331, lambda each: status(each) == Status.STUCK))
    assert "💡 Hint" not in ann.board.labels


async def test_on_the_text_board_what_the_coach_says_is_next_to_the_buttons(ann):
    def after_the_cards(message):
        return message.text.rpartition("\nc7: ")[2]

    await ann.send("/new scorpion 331")
    assert "💡 Try: " in after_the_cards(await ann.send("/hint"))
    await set_up(ann, random_game("scorpion", 331, lambda each: status(each) == Status.STUCK))
    assert "Stuck" in after_the_cards(ann.board)
    review = (await ann.send("/review")).text
    assert "\nc7: " in review
    assert review.rpartition("\n\n")[2].startswith("🔍")


async def test_a_solution_is_offered_to_be_watched_and_asked_about_once(world, ann, bob):
    seats = await world.group(ann, bob)
    await set_up(seats[1], replace(RECORD, moves=RECORD.moves[:-8]))
    offer = await follow(seats[0], "/solution", "Ask the solver")
    assert "->" not in offer.text
    assert offer.labels[:2] == ["🎞 Watch the win", "List the moves"]
    await seats[0].tap("Watch the win", offer)
    assert seats[0].last.animation.startswith(b"GIF")
    await seats[0].tap("List the moves", seats[0].last)
    assert parse_record(f"{seats[0].saved}{seats[0].last.text}").positions()[-1].won
    assert "->" in (await follow(seats[0], "/solution moves", "Ask the solver")).text


async def test_a_win_names_no_record_that_is_missing_or_its_own(ann, bob):
    await set_up(ann, RECORD)
    assert "Your best" not in ann.board.text
    await bob.send("/new scorpion 331")
    await bob.send("/hint solver")
    text = (await bob.win(RECORD.moves)).text
    assert f"\nDeal record: {len(RECORD.moves)} moves\n" in text
    assert "Your best" not in text


async def test_top_with_a_game_ranks_that_game_alone(ann, bob):
    for player, game, wins in ((ann, "scorpion", 2), (bob, "wasp", 1)):
        await player.set("Name public")
        for _ in range(wins):
            await player.send(f"/level {game}")
            await player.win()
    assert "🥇 Ann (you): 2 wins\n🥈 Bob: 1 win" in (await ann.send("/top")).text
    wasp = (await ann.send("/top wasp")).text
    assert "🥇 Bob: 1 win" in wasp
    assert "🥇 Bob: 1 in Wasp" in wasp
    assert "Ann" not in wasp


async def test_a_groups_top_with_a_game_counts_its_week_alone(world, ann):
    (seat,) = await world.group(ann)
    await seat.tap("Join standings", await seat.send("/top"))
    await ann.send("/daily scorpion")
    await ann.win()
    assert "Ann: 1 day" in (await seat.send("/top scorpion")).text
    assert "Ann" not in (await seat.send("/top wasp")).text


async def test_only_the_very_first_board_says_what_a_run_is(ann):
    assert "build runs: King down" in (await follow(ann, "/start", "▶ Play")).text
    assert "build runs" not in (await ann.send("deal")).text
    assert "build runs" not in (await ann.send("/new")).text


@pytest.mark.parametrize(
    ("data", "answer"),
    [
        ("set:hints face-up", "Settings"),
        ("set:deals winnable", "Deals"),
        ("set:controls pick", "Playing"),
        ("settings:picture", "Picture"),
        ("new:hard", "A Hard deal"),
        ("calendar:", "March 2026"),
        ("export:", "scorpion 331"),
        ("solution:", "A win from here"),
        ("privacy:", "What is kept"),
    ],
)
async def test_the_buttons_of_the_long_menus_still_answer(ann, data, answer):
    await ann.send("/new scorpion 331")
    await ann.tap_data(f"1m:::{data}", await ann.send("/more"))
    assert answer in ann.last.text
