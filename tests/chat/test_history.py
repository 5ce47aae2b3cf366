"""No started game is ever lost."""

import pytest

from engine.notation.records import parse_record
from tests.support.games import set_up, winning_record

RECORD = winning_record("scorpion")


async def pick(player, number):
    history = await player.send("/history")
    await player.tap(f"{number}. ", history)
    return history


@pytest.mark.parametrize("before", ["won", "given up", "untouched"])
async def test_resume_never_puts_a_finished_or_untouched_game_over_a_started_one(ann, before):
    await ann.send("/new wasp")
    if before == "won":
        await ann.win()
    elif before == "given up":
        await ann.send("/giveup")
    await ann.send("/new scorpion 331")
    await ann.send("as, qh, deal")
    assert "none to resume" in (await ann.send("/resume")).text
    assert len(ann.moves) == 3
    assert "Scorpion" not in (await ann.send("/stats")).text


async def test_a_win_between_does_not_push_a_started_game_out_of_resume(ann):
    await ann.send("/new scorpion 331")
    await ann.send("as")
    assert "/resume, /history" in (await ann.send("/new wasp")).text
    await ann.win()
    await ann.tap("Play next")
    assert "/resume" not in ann.board.text
    await ann.send("/resume")
    assert ann.moves == ["c3:5 -> c6"]


async def test_history_lists_open_games_first_in_pages_and_resumes_any(world, ann):
    assert "No game has been started" in (await ann.send("/history")).text
    for number in range(1, 7):
        await ann.send(f"/new wasp {number}")
        await ann.send("deal")
    await set_up(ann, RECORD)
    await ann.send("/new wasp 99")
    await world.restart()
    history = await ann.send("/history")
    assert history.text.splitlines()[1:7] == [
        f"{place}. ⏸ Wasp · Deal {7 - place}: open, 1 move" for place in range(1, 7)
    ]
    await ann.tap("Next ›", history)
    assert history.text.splitlines()[1:] == ["7. 🏆 Scorpion · Deal 331: won in 58 moves"]
    await ann.tap("‹ Back", history)
    await ann.tap("6. ", history)
    await ann.tap("Resume", history)
    assert str(ann.saved) == "wasp 1\ndeal\n"
    assert "Played 5" in (await ann.send("/stats")).text


async def test_an_earlier_game_is_reviewed_replayed_exported_and_shared_off_the_table(world, ann):
    await set_up(ann, RECORD)
    await ann.send("/new wasp 5")
    await ann.send("deal")
    for label, expected in [
        ("Review", "You won in 58 moves"),
        ("Replay", "Scorpion · Deal 331 · 58 moves"),
        ("Export", str(RECORD).strip()),
        ("Share", "Scorpion · Deal 331\nWon"),
    ]:
        await ann.tap(label, await pick(ann, 2))
        assert expected in ann.last.text
    assert str(ann.saved) == "wasp 5\ndeal\n"
    assert "assisted" not in (await ann.send("/board")).text


async def test_a_won_daily_is_exported_from_history_once_its_secret_is_over(world, ann):
    await ann.send("/timezone Tokyo")
    await ann.send("/daily")
    await ann.win()
    daily = ann.saved
    await ann.tap("Play next")
    assert "11 Mar 2026, 21:00 (Asia/Tokyo)" in await ann.tap("Export", await pick(ann, 1))
    world.clock.set("2026-03-11T12:00Z")
    await ann.tap("Export", await pick(ann, 1))
    assert parse_record(ann.last.text) == daily


async def test_history_reaches_no_other_tables_games(world, ann, bob):
    await set_up(bob, RECORD)
    (general,) = await world.group(ann, forum=True)
    await set_up(general.in_topic(7), RECORD)
    for player, game_id in ((ann, 1), (general, 2)):
        menu = await player.send("/history")
        for data in (
            f"1m:::history:g{game_id}",
            f"1m:::resume:g{game_id}",
            f"1m:{game_id}:2:export:",
        ):
            assert "not one of this chat's" in await player.tap_data(data, menu)


@pytest.mark.parametrize("command", ["/export", "/solution moves"])
@pytest.mark.parametrize("label", ["« Board", "☰ More"])
async def test_a_record_or_solution_outlives_its_own_buttons(ann, command, label):
    await ann.send("/new scorpion 331")
    message = await ann.send(command)
    await ann.tap(label, message)
    assert (message.deleted, message.edits) == (False, 0)
    assert ann.last is not message


@pytest.fixture
async def table(world, ann, bob):
    """Bob has made five moves in the group's game."""
    seats = await world.group(ann, bob)
    await seats[0].send("/new scorpion 331")
    await seats[1].send(f"/move {', '.join(map(str, RECORD.moves[:5]))}")
    return seats


@pytest.mark.parametrize(("command", "left"), [("/undo 99", 0), ("/undo all", 0), ("/undo 2", 3)])
async def test_taking_back_several_of_the_others_moves_asks_first(table, command, left):
    ann, _ = table
    question = await ann.send(command)
    assert f"takes back {5 - left} moves that others made" in question.text
    assert len(ann.moves) == 5
    await ann.tap("Take back", question)
    assert len(ann.moves) == left


async def test_each_undo_of_anothers_move_asks_and_none_of_ones_own(table):
    ann, bob = table
    await ann.send("/move deal")
    await ann.send("/undo")
    for left in 5, 4:
        await ann.tap("Undo")
        assert len(ann.moves) == left
        await ann.tap("Take back", ann.last)
    assert len(ann.moves) == 3
    await bob.send("/undo all")
    assert ann.moves == []


async def test_a_rewind_asks_even_in_a_game_that_is_assisted_already(table):
    ann, bob = table
    await bob.send("/hint solver")
    assert "assisted" in ann.board.text
    assert "may take their moves back" in (await ann.send("/rewind")).text


@pytest.mark.parametrize("command", ["/giveup", "/new wasp 5", "/undo 3", "/restart"])
async def test_a_yes_to_an_old_question_is_asked_again(world, table, command):
    ann, bob = table
    question = await ann.send(command)
    await bob.send("/move deal")
    assert "ask again" in await ann.tap(question.labels[0], question)
    assert world.sql("SELECT ply, ending FROM games") == [(6, None)]
    await ann.tap(question.labels[0], question)
    assert world.sql("SELECT ply, ending FROM games WHERE id = 1") != [(6, None)]


async def test_a_won_daily_is_shown_beside_a_started_game_and_not_in_its_place(ann):
    await ann.send("/daily")
    await ann.win()
    await ann.send("/new wasp 5")
    await ann.send("deal")
    result = await ann.send("/daily")
    assert "Daily · 10 Mar 2026\nWon" in result.text
    assert "📣 Share" in result.labels
    assert str(ann.saved) == "wasp 5\ndeal\n"


async def test_only_a_resume_that_was_just_made_is_taken_back_by_another(world, ann):
    for text in ("/new 331", "as", "/new 5", "/resume"):
        await ann.send(text)
    world.clock.advance(3600)
    assert "none to resume" in (await ann.send("/resume")).text


async def test_an_open_game_has_no_review_and_a_restarted_one_asks(world, ann):
    for text in ("/new 331", "as", "/restart", "qh", "/new 5"):
        await ann.send(text)
    assert "🔍 Review" not in (await pick(ann, 1)).labels
    await ann.tap("Review", await pick(ann, 2))
    assert "Ask the solver?" in ann.last.text
    assert world.sql("SELECT * FROM advised_deals") == []
    await ann.tap("Ask the solver", ann.last)
    assert "could still be won" in ann.last.text


async def test_a_record_sent_as_a_menu_by_the_first_release_stays_too(ann):
    await ann.send("/new scorpion 331")
    record = await ann.send("/export")
    await ann.tap_data("1m:::board:", record)
    assert not record.deleted
