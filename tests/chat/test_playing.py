"""Whole games, and the life of the board."""

import re

import pytest

from bot.chat.outgoing.sender import Sender
from bot.chat.screens import codec
from bot.chat.screens.screen import Op
from bot.chat.screens.table.move_buttons import move_label
from engine.coach.ranking import ranked_moves
from engine.model.moves import DEAL, Area, Deal, column_move
from engine.notation.packing import unpack_move
from engine.rules import Status, moving_card, status, useful_moves
from language import ENGLISH
from render.board import draw_board
from render.marks import last_move_marks
from render.view import BoardView, Theme
from tests.support.games import SCORPION_FAMILY, quick_for, random_game, set_up, winning_record
from tests.support.world import is_board, say


def labels(row):
    return [button.text for button in row]


def wins_announced(player):
    return sum("You won!" in message.text for message in player.messages)


async def tap_paging(player, label):
    while label not in player.board.labels:
        await player.tap("Next ›")
    await player.tap(label)


async def test_the_greeting_has_three_lines_and_play_deals_a_winnable_game(ann):
    greeting = await ann.send("/start")
    assert len(greeting.text.splitlines()) == 3
    assert greeting.labels == ["▶ Play", "How to play", "🃏 Games", "🧩 Puzzle"]
    await ann.tap("Play", greeting)
    assert "proven winnable" in ann.board.text
    dealt = ann.saved
    await ann.tap("▶ Play", greeting)
    assert ann.saved == dealt
    await ann.win()
    assert wins_announced(ann) == 1


async def test_a_typed_move_puts_the_new_board_last_and_retires_the_old(world, ann):
    await ann.send("/new scorpion 331")
    await ann.send("c3:5 -> c6")
    assert ann.chat.messages[-1] is ann.board
    assert len(ann.messages) == 1
    assert "A♠ onto 2♠" in ann.board.text
    assert "Runs 0/4 · Moves 1 · Time 0:00" in ann.board.text
    before, after = ann.saved.positions()
    marks = last_move_marks(before, column_move(2, 4, 5))
    assert ann.board.photo == draw_board(BoardView.of(after, marks), Theme(), ENGLISH)


async def test_a_board_too_old_to_delete_loses_its_buttons(ann):
    old = await ann.send("/new scorpion 331")
    ann.chat.age_messages()
    await ann.send("as")
    assert not old.deleted
    assert old.labels == []


async def test_a_tap_edits_the_board_in_place(ann):
    board = await ann.send("/new scorpion 331")
    assert labels(board.buttons[-1]) == ["Rules", "💡 Hint", "Deal", "☰ More"]
    await ann.tap("A♠ → 2♠")
    assert (ann.messages, board.edits, ann.moves) == ([board], 1, ["c3:5 -> c6"])
    await ann.tap("Deal")
    assert labels(board.buttons[-1]) == ["↶ Undo", "💡 Hint", "☰ More"]


async def test_a_game_is_won_by_typing(ann):
    record = winning_record("scorpion")
    await ann.send(f"/new scorpion {record.number}")
    captions = [(await ann.send(str(move))).text for move in record.moves]
    assert sum("You won!" in caption for caption in captions) == 1
    assert any("turning up" in caption for caption in captions)
    finished = "".join(re.findall("finishing [^,.\n]*", "\n".join(captions)))
    assert sorted(re.findall("[♣♠♥♦]", finished)) == sorted("♣♠♥♦")
    assert {"▶ Play next", "Play same"} <= set(ann.board.labels)
    assert "You won!" not in (await ann.send("/board")).text
    assert "final" in (await ann.send("/undo")).text


@pytest.mark.parametrize(
    "variant", quick_for(["scorpion-2suits", "wasp", "three-blind-mice"], list(SCORPION_FAMILY))
)
async def test_a_game_is_won_by_one_tap_buttons(ann, variant):
    record = winning_record(variant)
    board = await ann.send(f"/new {variant} {record.number}")
    for position, move in zip(record.positions(), record.moves, strict=False):
        assert len(board.labels) == len(set(board.labels)) <= 24
        label = move_label(say, position, move)
        is_fill = (
            move != DEAL
            and move.origin.area is Area.COLUMN
            and not position.columns[move.destination.number]
        )
        if is_fill and not position.variant.kings_only and label not in board.labels:
            await ann.tap(
                "Fill column…"
                if "Fill column…" in board.labels
                else f"Fill c{move.destination.number + 1}"
            )
            label = str(moving_card(position, move))
        await tap_paging(ann, label)
    assert ann.saved == record
    assert ann.messages == [board]
    assert wins_announced(ann) == 1


@pytest.mark.parametrize("variant", ["scorpion", "three-blind-mice"])
async def test_a_game_is_won_in_pick_mode(ann, variant, text_boards):
    record = winning_record(variant)
    await ann.set("Pick mode")
    await ann.send(f"/new {variant} {record.number}")
    for position, move in zip(record.positions(), record.moves, strict=False):
        if isinstance(move, Deal):
            await ann.tap("Deal")
            continue
        card = moving_card(position, move)
        if move != DEAL and move.origin.area is Area.COLUMN:
            await ann.tap(f"c{move.origin.number + 1}")
            await tap_paging(ann, str(card))
        else:
            await ann.tap(f"r{move.origin.number + 1} {card}")
        await ann.tap(f"c{move.destination.number + 1} ")
    assert ann.saved == record
    assert wins_announced(ann) == 1


async def test_pick_mode_explains_highlights_refuses_and_cancels(ann):
    await ann.set("Pick mode")
    board = await ann.send("/new scorpion 331")
    plain = board.photo
    await ann.tap("c3")
    await ann.tap("A♠")
    assert "Selected A♠ and the 2 cards below it" in board.text
    assert board.photo != plain
    assert await ann.tap("c1 10♣") == "A♠ goes on 2♠, not on 10♣."
    await ann.tap("✓ A♠")
    assert (board.photo, ann.moves) == (plain, [])


@pytest.mark.parametrize("stock", [False, True])
async def test_in_wasp_the_likeliest_fills_take_one_tap_and_every_other_two(ann, stock):
    def crowded(position):
        many = len(useful_moves(position)) > (25 if stock else 35)
        return many and bool(position.stock) == stock and sum(position.hidden) > 0

    record = random_game("wasp", 1, crowded)
    position = record.positions()[-1]
    await set_up(ann, record)

    def on_offer():
        buttons = [codec.decode(button.data).press for row in ann.board.buttons for button in row]
        return {unpack_move(each.argument) for each in buttons if each.op in (Op.TAP, Op.PUT)}

    one_tap = offered = on_offer()
    for label in [label for label in ann.board.labels if label.startswith(("Fill", "Next"))]:
        await ann.tap(label)
        offered = offered | on_offer()
        await ann.tap("Back")
    moves = [move for move in ranked_moves(position) if not isinstance(move, Deal)]
    assert offered == set(moves) == set(useful_moves(position)) - {DEAL}
    assert (
        set([move for move in moves if not position.columns[move.destination.number]][:2])
        <= one_tap
    )


async def test_a_double_tap_plays_once_and_draws_once(world, ann):
    board = await ann.send("/new scorpion 331")
    seen = board.snapshot()
    await ann.tap("Deal", seen)
    assert "out of date" in await ann.tap("Deal", seen)
    assert "out of date" in await ann.tap("Hint", seen)
    assert (ann.moves, board.edits) == (["deal"], 1)


async def test_late_taps_cause_one_redraw_between_them(world, ann):
    board = await ann.send("/new scorpion 331")
    seen = board.snapshot()
    await ann.tap("Deal")
    world.clock.advance(60)
    for _ in range(3):
        assert "out of date" in await ann.tap("A♠ → 2♠", seen)
    assert (ann.moves, len(world.tg.calls_to("editMessageMedia"))) == (["deal"], 2)


async def test_an_undone_move_does_not_revive_its_old_buttons(ann):
    seen = (await ann.send("/new scorpion 331")).snapshot()
    await ann.tap("Deal")
    await ann.tap("Undo")
    assert "out of date" in await ann.tap("Deal", seen)


async def test_a_double_tap_on_a_menu_acts_once(ann):
    await ann.send("/new scorpion 331")
    await ann.tap("More")
    menu = ann.last.snapshot()
    await ann.tap("New", menu)
    dealt = ann.saved
    assert "out of date" in await ann.tap("New", menu)
    assert ann.saved == dealt
    assert ann.messages == [ann.board]


async def test_stuck_is_announced_exactly_when_it_is_so(ann):
    record = random_game("scorpion", 331, lambda position: status(position) == Status.STUCK)
    await ann.send(f"/new scorpion {record.number}")
    said = ["Stuck" in (await ann.send(str(move))).text for move in record.moves]
    assert said == [False] * (len(said) - 1) + [True]
    assert {"↶ Undo", "Restart", "New"} <= set(ann.board.labels)
    await ann.tap("Undo")
    assert "Stuck" not in ann.board.text


async def test_undo_and_redo_are_unlimited_and_survive_a_restart(world, ann):
    record = winning_record("wasp")
    opening = (await ann.send(f"/new wasp {record.number}")).photo
    await ann.send(", ".join(map(str, record.moves[:12])))
    await world.restart()
    for _ in range(12):
        await ann.tap("Undo")
    assert ann.board.photo == opening
    assert (await ann.send("/undo")).text == "There is no move to undo."
    await world.restart()
    for _ in range(3):
        await ann.send("/redo")
    assert ann.saved.moves == record.moves[:3]
    await ann.send("u")
    await ann.send("d")
    assert "no undone move" in (await ann.send("/redo")).text


async def test_time_starts_with_the_first_move_and_caps_each_gap(world, ann):
    await ann.send("/new scorpion 331")
    for wait, text, time in [(50, "as", "0:00"), (25, "qh", "0:25"), (9000, "u", "2:25")]:
        world.clock.advance(wait)
        assert f"Time {time}" in (await ann.send(text)).text


async def test_the_text_board_plays_a_whole_game(world, ann):
    record = winning_record("three-blind-mice")
    await ann.send(f"/new mice {record.number}")
    await ann.set("Text board", picture=True)
    assert ann.board.photo is None
    assert len([line for line in ann.board.text.splitlines() if line.startswith("c")]) == 10
    await ann.tap(move_label(say, record.positions()[0], record.moves[0]))
    await ann.win(record.moves)
    assert wins_announced(ann) == 1
    assert not any(message.photo for message in ann.messages if is_board(message))


async def test_undo_takes_a_number(ann):
    await ann.send("/new scorpion 331")
    await ann.send("as, qh, deal")
    assert "Undone: 2 moves" in (await ann.send("/undo 2")).text
    await ann.send("/undo 99")
    assert ann.moves == []


async def test_a_late_tap_does_not_announce_a_win_again(world, ann):
    old = (await ann.send("/new")).snapshot()
    await ann.win()
    await ann.tap("Deal", old)
    assert "Finished" in ann.board.text


async def test_a_move_made_while_a_board_is_being_fetched_costs_no_second_board(
    world, ann, monkeypatch
):
    compose = Sender._compose

    async def after_a_move(*arguments):
        if not ann.moves:
            ann.chat.send("as")
            await world.until(lambda: ann.moves)
        return await compose(*arguments)

    monkeypatch.setattr(Sender, "_compose", after_a_move)
    assert "Moves 1" in (await ann.send("/new scorpion 331")).text
    assert len(world.tg.calls_to("sendPhoto")) == 1
