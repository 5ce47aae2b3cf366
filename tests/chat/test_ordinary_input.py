"""What people really type is understood, or the answer names the cause."""

import pytest

from bot.chat.screens.table.move_buttons import move_label
from engine.rules import play, useful_moves
from tests.chat.test_typing import unclear_card
from tests.support.games import set_up, winning_record
from tests.support.world import say

RECORD = winning_record("scorpion")


@pytest.mark.parametrize(
    ("texts", "left"),
    [
        (["/undo all"], 0), (["/undo 3 moves"], 2), (["/undo three"], 2), (["undo 2"], 3),
        (["/ undo"], 4), (["Undo last move."], 4), (["/undo x2"], 3), (["/undo ２"], 3),
        (["/undo all", "/redo 3"], 3), (["/undo 4", "redo all"], 5),
    ],
)  # fmt: skip
async def test_undo_and_redo_do_what_they_say(ann, texts, left):
    await ann.send("/new scorpion 331")
    for text in [", ".join(map(str, RECORD.moves[:5])), *texts]:
        await ann.send(text)
    assert ann.saved.moves == RECORD.moves[:left]


async def test_what_would_do_something_else_than_it_says_is_refused(world, ann):
    await ann.send("/new scorpion 331")
    await ann.send("as, qh")
    before = world.sql("SELECT * FROM games")
    for text in ("/undo 0", "/undo -1", "/undo 1.5", "/undo banana", "/redo 0", "/undo 1 2"):
        assert "how many moves" in (await ann.send(text)).text, text
    for text in (
        "/export 2",
        "/solution 2",
        "/deal 331",
        "/restart wasp",
        "/resume 2",
        "/rewind 3",
    ):
        assert "takes no number or game" in (await ann.send(text)).text, text
    assert "can't read" in (await ann.send("restart is broken")).text
    assert world.sql("SELECT * FROM games") == before


async def test_in_private_a_command_needs_no_slash(ann):
    for text, expected in [
        ("help", "Commands"),
        ("New game", "An Easy deal"),
        ("new game wasp 5", "Wasp · Deal 5"),
        ("/new game mice", "Three Blind Mice"),
        ("Stats!", "Your games"),
        ("daily", "Daily ·"),
        ("/new 7 wasp", "Wasp · Deal 7"),
        ("Wasp II · Level 1", "Wasp II · Level 1"),
        ("/daily yesterday", "9 Mar"),
        ("/daily wasp 2 March", "Wasp · Daily · 2 Mar"),
        ("level wasp", "Wasp · Level 1"),
        ("time zone Москва", "Europe/Moscow"),
        *(
            ("scorpion 331", "Scorpion · Deal 331"),
            ("1. as\n2. qh", "Moves 2"),
            ("give up", "lost"),
        ),
    ]:
        assert expected in (await ann.send(text)).text, text


@pytest.mark.parametrize("command", ["/new wasp 2 37", "/level wasp", "/daily mice"])
@pytest.mark.parametrize("again", ["/new", "same"])
async def test_a_boards_title_pastes_back(world, ann, command, again):
    title = (await ann.send(command)).text.splitlines()[0]
    deal = ann.saved
    await ann.send("/new scorpion 1")
    world.clock.advance(3 * 86400)
    await ann.send(f"{command.split()[0] if again == 'same' else again} {title}")
    assert ann.saved == deal


async def test_a_solution_pastes_back_whole_before_and_after_a_win(ann, bob):
    await ann.send("/new scorpion 331")
    await ann.send("as")
    assert "You won!" in (await ann.send((await ann.send("/solution moves")).text)).text
    assert "You won!" in (await bob.send((await ann.send("/solution moves")).text)).text


@pytest.mark.parametrize("way", ["text", "/new", "/move", "file", "UTF-16 file"])
async def test_a_record_pastes_back_and_keeps_the_game_that_it_replaces(world, ann, way):
    await ann.send("/new scorpion 331")
    await ann.send("as, deal")
    record, exported = ann.saved, (await ann.send("/export")).text
    await ann.send("/new wasp 5")
    await ann.send("deal")
    if way.endswith("file"):
        ann.chat.send_document("game.txt", exported.encode("utf-16" if "16" in way else "utf-8"))
        await world.settle()
    else:
        await ann.send(exported if way == "text" else f"{way} {exported}")
    assert ann.saved == record
    assert "/resume" in ann.board.text
    assert "Wasp · Deal 5" in (await ann.send("/resume")).text


async def test_a_record_of_the_game_in_play_goes_on_with_it(world, ann):
    await ann.send("/new scorpion 331")
    for text in ("as", "scorpion 331\nas", "scorpion 331\nas\nqh"):
        await ann.send(text)
    assert world.sql("SELECT ply, ending FROM games") == [(2, None)]


async def test_a_bad_record_or_file_is_named_and_changes_nothing(world, ann):
    await ann.send("/new wasp 5")
    before = world.sql("SELECT * FROM games")
    assert "line 3 ('c3:9 -> c6')" in (await ann.send("scorpion 331\nas\nc3:9 -> c6")).text
    world.tg.fail_next("download", status=502)
    for content, cause in [
        (b"wasp 1", "could not fetch"),
        (b"Dear diary", "starts with a variant"),
        (b"PK\x03\x04\0\0\0", "not text"),
        ("# партия\nwasp 1\nдама пик".encode("cp1251"), "Line 3 of that file"),
        ("wasp 1\nc1 –> c2".encode("cp1252"), "save it as UTF-8"),
        (b"#" * 1_000_001, "at most 1,000,000 bytes"),
    ]:
        ann.chat.send_document("game.txt", content)
        await world.settle()
        assert cause in ann.last.text
    assert world.sql("SELECT * FROM games") == before


async def test_a_record_replaces_a_groups_game_only_after_asking(world, ann, bob):
    first, second = await world.group(ann, bob)
    await first.send("/new wasp 5")
    await second.tap("Deal")
    question = await first.send("scorpion 331\nas", reply_to=first.board)
    assert first.saved.number == 5
    await first.tap("Replace it", question)
    assert str(first.saved) == "scorpion 331\nc3:5 -> c6\n"


async def test_a_later_moves_cause_and_choices_are_given_in_cards(ann):
    await ann.send("/new scorpion 331")
    assert "hidden" not in (await ann.send("jd, c2:7 -> c5")).text
    await ann.send("/new 1 suit 331")
    position = ann.saved.positions()[-1]
    for first in useful_moves(position)[:-1]:
        after = play(position, first)
        card, choices = unclear_card(after)
        if after.unseen == position.unseen and len(choices) > 1:
            break
    question = await ann.send(f"{first}, {card}")
    assert "Which one is move 2" in question.text
    assert question.labels[:-1] == [move_label(say, after, move) for move in choices]


async def test_a_name_that_fits_several_time_zones_is_asked_about(ann):
    question = await ann.send("/timezone CST")
    assert "several time zones" in question.text
    await ann.tap("America/Chicago · 07:00", question)
    assert "Time zone: America/Chicago" in question.text


@pytest.fixture
async def seat(world, ann):
    (seat,) = await world.group(ann, bot_is_admin=True)
    await seat.send("/new scorpion 331")
    return seat


async def test_a_group_ignores_what_is_for_another_bot_or_was_forwarded(world, seat):
    board = await seat.send("/move as")
    for text in ("/undo @other_bot", "/new wasp @OtherBot", "/undo@other_bot", "/ undo"):
        await seat.send(text)
    await seat.send("/restart", forwarded=True)
    assert (seat.last, len(seat.moves)) == (board, 1)
    assert "Standings" in (await seat.send(f"/daily @{world.tg.username}")).text
    assert "Wasp daily" in (await seat.send(f"/daily @{world.tg.username} wasp")).text


async def test_a_reply_that_is_also_a_word_is_offered_if_playable_and_else_ignored(seat):
    board = seat.board
    for word in ("Ah", "u", "ad", "ah ah"):
        assert await seat.send(word, reply_to=board) is board
    for word, label, moves in (("As", "A♠ → 2♠", 1), ("Deal", "Deal", 2), ("u", "↶ Undo", 1)):
        before = seat.moves
        offer = await seat.send(word, reply_to=seat.board)
        assert (offer.labels, offer.reply_to.text, seat.moves) == ([label], word, before)
        await seat.tap(label, offer)
        assert (offer.deleted, len(seat.moves)) == (True, moves)


async def test_a_refusal_in_a_group_quotes_what_it_answers(seat):
    for text in ("/move 3c", "/undo", "/redo 0"):
        assert (await seat.send(text)).reply_to.text == text


@pytest.mark.parametrize(("label", "method"), [("▶ Play", "sendPhoto"), ("Daily", "sendMessage")])
async def test_five_taps_on_the_greeting_post_one_answer(world, ann, label, method):
    (seat,) = await world.group(ann)
    greeting, before = seat.last, len(world.tg.calls_to(method))
    toasts = [await seat.tap(label, greeting) for _ in range(5)]
    assert len(world.tg.calls_to(method)) == before + 1
    assert "further down" in toasts[-1]
    world.clock.advance(31)
    await seat.tap(label, greeting)
    assert len(world.tg.calls_to(method)) == before + 2


async def test_a_kept_button_works_again_once_its_answer_is_gone(ann):
    await ann.send("/new scorpion 331")
    record = await ann.send("/export")
    for _ in range(2):
        await ann.tap("More", record)
        await ann.tap("« Board", ann.last)
        assert ann.messages == [record, ann.board]


async def test_a_reaction_is_not_an_edit(world, ann):
    await set_up(ann, RECORD)
    board = ann.board
    for _ in range(2):
        ann.chat.react(ann.chat.messages[0])
        await world.settle()
        await world.restart()
    assert ann.last is board
