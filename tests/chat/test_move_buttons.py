"""The board's keyboard: few rows, all of use, and labels that say enough."""

import re

import pytest

from bot.chat.screens.screen import Button, Op
from bot.chat.screens.table.board import _room_for_moves
from bot.chat.screens.table.move_buttons import WIDTH, move_label, one_tap_rows
from engine.model.moves import DEAL, WASTE
from engine.rules import legal_moves, moving_card
from render.view import BoardView
from storage.models import BoardState, Settings
from tests.support.boards import board_of, positions_of, rows_of
from tests.support.games import winning_record
from tests.support.world import say

OPEN_TABLE = Button("Open table", url="https://example.org")


@pytest.mark.parametrize("game", ["freecell", "wasp", "klondike-3", "yukon", "simple-simon"])
def test_two_rows_hold_open_table_the_fills_and_a_move(game):
    for position in winning_record(game).positions()[:-1]:
        rows = one_tap_rows(say, position, BoardState(), [OPEN_TABLE], 2)
        ops = [button.press.op for row in rows for button in row if button.press]
        assert len(rows) <= 2 or ops.count(Op.FILL) > 3
        assert Op.TAP in ops or not ops


@pytest.mark.parametrize("game", ["scorpion-1suit", "spider-1suit", "freecell", "yukon"])
def test_a_page_that_has_a_next_is_full_and_the_pages_miss_no_move(game):
    full_pages = 0
    for position in positions_of(game):
        all_at_once = one_tap_rows(say, position, BoardState(), [], 99)
        wanted = {b.press for row in all_at_once for b in row if "→ c" not in b.label}
        for extras, room in ((0, 2), (1, 2), (2, 1), (2, 3)):
            seen = set()
            for page in range(9):
                rows = one_tap_rows(
                    say, position, BoardState(page=page), [OPEN_TABLE] * extras, room
                )
                seen |= {button.press for row in rows for button in row}
                if not any("Next" in button.label for row in rows for button in row):
                    break
                assert {len(row) for row in rows} == {WIDTH}
                full_pages += 1
            assert Op.FILL in {press.op for press in seen if press} or wanted <= seen
    assert full_pages


@pytest.mark.parametrize("game", ["spider-1suit", "spider-2suits", "spider-4suits"])
def test_a_spider_button_names_both_cards_and_the_columns_of_twins_alone(game):
    forms = set()
    for position in positions_of(game):
        moves = [move for move in legal_moves(position) if move != DEAL]
        labels = [move_label(say, position, move) for move in moves]
        assert len(set(labels)) == len(moves)
        for move, label in zip(moves, labels, strict=True):
            onto = position.top(move.destination) or move.destination
            assert re.sub("[₀-₉ ]", "", label) == f"{moving_card(position, move)}→{onto}"
            forms.add(bool(re.search("[₀-₉]", label)))
    assert forms == {True, False}


@pytest.mark.parametrize("game", ["klondike-1", "klondike-3"])
@pytest.mark.parametrize("app", ["", "https://example.org"])
def test_pick_mode_keeps_to_the_rows_that_leave_klondikes_waste_in_view(game, app):
    for position in positions_of(game, 30):
        board = board_of(position, app=app, controls="pick")
        *rows, _ = rows_of(board)
        labels = [label for row in rows for label in row]
        room = _room_for_moves(BoardView.of(position), Settings(), board.text)
        assert len(rows) <= room or len([label for label in labels if "↻" in label]) < WIDTH
        assert len(rows) <= max(room, 3)
        assert not position.waste or f"w {position.top(WASTE)}" in labels


@pytest.mark.parametrize("game", ["scorpion", "yukon", "klondike-1"])
def test_undo_and_redo_show_only_with_a_move_to_take_back_or_to_play_again(game):
    for position in positions_of(game, 3):
        for ply, undone in ((0, 0), (0, 1), (1, 0), (1, 1)):
            controls = rows_of(board_of(position, ply=ply, undone=undone))[-1]
            assert ("↶ Undo" in controls, "↷ Redo" in controls) == (ply, undone)
