"""/puzzle, alone and in a group."""

import re
from dataclasses import replace

import pytest

from benchmarks.puzzles import all_puzzles
from bot.chat.screens import codec
from bot.chat.screens.puzzles import answer_screen, answer_toast, question_screen
from bot.chat.screens.table.move_buttons import move_label
from bot.services.puzzles.solving import Posed
from bot.wording.puzzles import explanation
from bot.wording.reasons import line_reason
from bot.wording.words import move_words
from engine.coach.locks import lock_after
from engine.notation.records import Record
from engine.puzzles.puzzle import Puzzle, Theme
from engine.puzzles.shipped import difficulties, shipped_puzzle
from engine.variants import SCORPION, VARIANTS
from language import catalogue, languages
from language.emphasis import plain
from storage.models import Settings
from storage.progress.puzzles import FirstAnswer
from tests.storage.test_packing import pack_all
from tests.support.games import set_up
from tests.support.world import say

pytestmark = pytest.mark.usefixtures("text_boards")
TABLES = ("puzzle_ratings", "puzzle_answers", "own_puzzles", "group_answers")
DAY = 86400


def choices(message):
    return [b for row in message.buttons for b in row if ":puzzle:answer " in (b.data or "")]


def id_in(message):
    return codec.decode(choices(message)[0].data).press.argument.split()[1]


def puzzle_in(message):
    return shipped_puzzle(id_in(message))


async def answer(player, message, right):
    place = puzzle_in(message).right - (not right)
    return await player.tap(choices(message)[place], message)


def rating_in(text):
    return int(re.search(r"Your rating: (\d+)", text)[1])


async def test_a_puzzle_leaves_the_game_in_hand_until_play_on(world, ann):
    await ann.send("/new wasp 7")
    await ann.send("/deal")
    board, game = ann.board, world.sql("SELECT * FROM games")
    before = board.text
    message = await ann.send("/puzzle scorpion")
    puzzle = puzzle_in(message)
    assert "One of these keeps the win" in message.text and puzzle.variant == SCORPION
    await answer(ann, message, right=True)
    assert line_reason(say, puzzle.position, puzzle.line) in ann.last.text
    assert ann.last.id == message.id and rating_in(ann.last.text) > 1000
    assert (ann.board.id, ann.board.text) == (board.id, before)
    assert world.sql("SELECT * FROM games") == game

    await ann.tap("Play on", ann.last)
    assert ann.last.text == say("ask-set-aside") and world.sql("SELECT * FROM games") == game
    assert world.sql("SELECT * FROM results") == []
    await ann.tap(say("agree-set-aside"), ann.last)
    assert "Puzzle" in ann.board.text and plain(say("set-aside")) in ann.board.text
    assert ann.saved.moves == (*puzzle.moves, puzzle.win[0])
    await ann.win([*puzzle.moves, *puzzle.win])
    assert world.sql("SELECT ending FROM games WHERE kind = 'puzzle'") == [("won",)]
    assert world.sql("SELECT variant FROM results") == [("wasp",)]
    assert world.sql("SELECT * FROM first_wins") == world.sql("SELECT * FROM trophies") == []
    assert "Wasp" in (await ann.send("/resume")).text


async def test_play_on_asks_nothing_where_it_costs_nothing(world, ann):
    await ann.send("/daily wasp")
    await ann.send("/deal")
    for _ in range(2):  # in place of a daily, and then of a puzzle's game
        await answer(ann, await ann.send("/puzzle scorpion"), right=True)
        await ann.tap("Play on", ann.last)
    assert len(world.sql("SELECT * FROM games WHERE kind = 'puzzle'")) == 2
    assert world.sql("SELECT * FROM results") == []


async def test_only_the_first_answer_counts_after_a_double_tap_and_a_restart(world, ann):
    message = await ann.send("/puzzle")
    puzzle, taps = puzzle_in(message), [each.data for each in choices(message)]
    assert id_in(await ann.send("/puzzle")) == puzzle.id  # asking again dodges nothing
    for _ in range(2):
        ann.chat.tap_data(message, taps[puzzle.right - 1], by=ann.user)
    await world.settle()
    text, stored = ann.messages[0].text, world.sql("SELECT * FROM puzzle_ratings")
    played = move_words(say, puzzle.position, puzzle.choices[puzzle.right - 1])
    assert f"This loses: {played}" in text
    assert rating_in(text) < 1000 and world.sql("SELECT solved FROM puzzle_answers") == [(0,)]

    await world.restart()
    await ann.tap_data(taps[puzzle.right], ann.last)
    assert "This keeps the win" in ann.last.text and "Only your first answer" in ann.last.text
    assert world.sql("SELECT * FROM puzzle_ratings") == stored
    await ann.tap("Next puzzle", ann.last)
    assert id_in(ann.last) != puzzle.id and rating_in(ann.last.text) == rating_in(text)


async def test_puzzles_get_harder_for_one_who_solves_them(ann):
    levels = []
    await ann.send("/puzzle")
    for _ in range(8):
        levels.append(puzzle_in(ann.last).difficulty)
        await answer(ann, ann.last, right=True)
        await ann.tap("Next puzzle", ann.last)
    assert levels[-1] > levels[0] + 200


async def test_a_game_with_none_left_offers_its_kin_and_then_says_so(world, ann):
    await ann.send("/start")

    def use_up(*games):
        ids = str([id_ for game in games for id_ in difficulties(game)]).replace("'", '"')
        rows = "SELECT chats.id, value, 0, 1, 0 FROM chats, json_each(?)"
        world.sql(f"INSERT OR IGNORE INTO puzzle_answers {rows}", ids)

    use_up(VARIANTS["tripeaks"])
    message = await ann.send("/puzzle tripeaks")
    assert puzzle_in(message).variant.id == "weave" and "TriPeaks has no new" in message.text
    use_up(*VARIANTS.values())
    assert (await ann.send("/puzzle")).text == say("refusal-no-puzzles-left")


async def test_a_misspelt_game_and_a_button_that_fits_no_puzzle(world, ann):
    await ann.tap("FreeCell", await ann.send("/puzzle frecel"))
    puzzle = puzzle_in(message := ann.last)
    assert puzzle.variant.id == "freecell"
    for argument, refusal in (
        ("answer 0123456789 0", "no-such-puzzle"),
        (f"answer {puzzle.id} -1", "bad-button"),
        (f"answer {puzzle.id} x", "bad-button"),
        (f"play {puzzle.id}", "bad-button"),
    ):
        assert await ann.tap_data(f"1m:::puzzle:{argument}", message) == say(f"refusal-{refusal}")
    assert world.sql("SELECT * FROM puzzle_answers") == world.sql("SELECT * FROM games") == []


def test_a_question_is_the_same_whichever_move_is_right():
    puzzle = all_puzzles()[0]
    other = replace(puzzle, win=(puzzle.choices[puzzle.right - 1],), theme=Theme.KING, difficulty=1)
    one, two = (question_screen(say, Posed(each, 1000), Settings()) for each in (puzzle, other))
    assert (one.text_only(), one.rows, one.picture()) == (two.text_only(), two.rows, two.picture())


def test_no_two_choices_read_alike():
    for puzzle in all_puzzles():
        for worded in move_words, move_label:
            words = {worded(say, puzzle.position, move) for move in puzzle.choices}
            assert len(words) == len(puzzle.choices), puzzle.id


def test_most_refutations_in_peaks_name_the_cards_that_lack_neighbours():
    puzzles = [each for each in all_puzzles() if each.variant.family.id == "peaks"]
    told = [explanation(say, each, 0 if each.right else 1) for each in puzzles]
    assert sum("one rank up or down" in words for words in told) > len(told) / 2


def test_a_question_tells_what_only_a_player_of_the_whole_game_could_know():
    told = set()
    for game in "weave", "tripeaks", "klondike-1", "klondike-3":
        for puzzle in map(shipped_puzzle, difficulties(VARIANTS[game])):
            position = puzzle.position
            text = question_screen(say, Posed(puzzle, 1000), Settings()).text
            named = set(re.findall(r"\w+[♣♠♥♦]", text))
            if position.foundations:
                shown = position.waste[-position.variant.family.fan() :]
                seen = {*position.waste, *(position.stock if position.stock_seen else ())}
                assert {str(c) for c in seen - set(shown)} <= named <= set(map(str, seen))
            else:  # in an order that tells nothing
                assert " ".join(map(str, position.unseen_cards())) in text
            told.add(len(named))
    assert 0 < max(told) <= 10


def test_every_answer_fits_its_caption_and_its_toast_in_every_language():
    for number, puzzle in enumerate(all_puzzles()[::13]):
        words = catalogue(list(languages())[number % len(languages())])
        posed = Posed(puzzle, 1000, FirstAnswer(0, False, -12))
        for choice in range(len(puzzle.choices)):
            _, why, *_ = lines = answer_screen(words, posed, Settings(), choice).text.split("\n")
            assert why and len("".join(lines)) < 1000
            assert len(answer_toast(words, posed, choice)) <= 200


async def test_a_group_shares_a_puzzle_and_each_learns_in_private(world, ann, bob):
    here_ann, here_bob = await world.group(ann, bob)
    message = await here_ann.send("/puzzle")
    puzzle, question, buttons = puzzle_in(message), message.text.split("\n"), message.buttons
    count = len(here_ann.messages)
    assert "This keeps the win" in await answer(here_ann, message, right=True)
    assert "This loses" in await answer(here_bob, message, right=False)
    assert "Only your first answer" in await answer(here_bob, message, right=True)
    assert len(here_ann.messages) == count and here_ann.last.buttons == buttons
    assert set(here_ann.last.text.split("\n")) - set(question) == {"Solved: 1 of 2"}
    refused = await here_ann.tap_data(f"1m:::puzzle:play {puzzle.id}", message)
    assert refused == say("refusal-bad-button")

    explained = await bob.open(buttons[-1][0].url)
    assert "This loses" in explained.text and rating_in(explained.text) < 1000
    await here_ann.tap("Next puzzle", message)
    assert await here_bob.tap("Next puzzle", message) == say("refusal-newer-puzzle")
    assert [id_in(each) == puzzle.id for each in here_ann.messages[count - 1 :]] == [True, False]


async def test_an_answer_through_the_groups_link_counts_there(world, ann, bob):
    here_ann, _ = await world.group(ann, bob)
    message = await here_ann.send("/puzzle")
    await answer(bob, await bob.open(message.buttons[-1][0].url), right=False)
    await answer(here_ann, message, right=True)
    assert "Solved: 1 of 2" in here_ann.last.text


def a_trap():
    """It marks a move that a review would not, so that its mistake is no shipped puzzle."""
    trap = next(
        each
        for each in map(shipped_puzzle, difficulties(SCORPION))
        if each.theme is Theme.SUIT
        and lock_after(each.position, each.choices[each.right - 1])
        and sum(not lock_after(each.position, move) for move in each.choices) > 1
    )
    return trap, trap.choices[trap.right - 1]


@pytest.mark.parametrize("then", ["nothing", "packed", "forgotten"])
async def test_a_mistake_in_a_group_is_its_movers_alone(world, ann, bob, then):
    """Neither has ever written in private."""
    (here_ann, here_bob), (trap, played) = await world.group(ann, bob), a_trap()
    await here_ann.send(f"/new scorpion {trap.deal}")
    await here_ann.play_exactly(trap.moves)
    await here_bob.play_exactly([played])
    if then == "packed":
        question = await here_bob.send("/giveup")
        await here_bob.tap(question.buttons[0][0], question)
        await pack_all(world.database)
        assert world.sql("SELECT * FROM moves") == []
    if then == "forgotten":
        question = await bob.send("/forget")
        await bob.tap(question.buttons[0][0], question)
    question = await here_ann.send("/review")
    if say("ask-solver") in question.text:
        await here_ann.tap(question.buttons[0][0], question)
    assert "A mistake" in here_ann.last.text
    owners = world.sql("SELECT telegram_id FROM own_puzzles JOIN chats ON id = player_id")
    assert owners == ([] if then == "forgotten" else [(bob.user.id,)])


async def lose_by_a_mistake(player):
    """Falls into a shipped trap, some moves after which the review is asked for."""
    trap, played = a_trap()
    await set_up(player, Record(SCORPION, trap.deal, (*trap.moves, played)))
    assert "A mistake" in (await player.send("/review")).text
    return trap, played


async def test_a_mistake_comes_back_a_day_later_to_its_player_alone(world, ann, bob):
    trap, played = await lose_by_a_mistake(ann)
    ((row,),) = world.sql("SELECT packed FROM own_puzzles")
    own = Puzzle.unpacked(tuple(row.split("\t")))
    assert own.position == trap.position and played in set(own.choices) - {own.win[0]}
    await world.reach(DAY - 1)
    assert "your own games" not in (await ann.send("/puzzle")).text
    await world.reach(1)
    (in_group, _) = await world.group(ann, bob)
    for player, command in (bob, "/puzzle"), (in_group, "/puzzle"), (ann, "/puzzle yukon"):
        assert "your own games" not in (await player.send(command)).text
    message = await ann.send("/puzzle")
    assert "your own games" in message.text and id_in(message) == own.id
    tap = choices(message)[own.right].data
    for player in bob, in_group:
        assert await player.tap_data(tap, player.last) == say("refusal-no-such-puzzle")
    await ann.tap_data(tap, message)
    assert "not rated" in ann.last.text and world.sql("SELECT * FROM puzzle_ratings") == []
    assert "your own games" not in (await ann.send("/puzzle")).text


async def test_forget_erases_it_all(world, ann, bob):
    await lose_by_a_mistake(ann)
    (in_group, _) = await world.group(ann, bob)
    await answer(in_group, await in_group.send("/puzzle"), right=True)
    assert all(world.sql(f"SELECT * FROM {table}") for table in TABLES)
    question = await ann.send("/forget")
    await ann.tap(question.buttons[0][0], question)
    assert not any(world.sql(f"SELECT * FROM {table}") for table in TABLES)
