"""The keyboard keeps to the rows that the picture leaves it."""

import pytest

from bot.chat.screens.screen import Button, Op
from bot.chat.screens.table.move_buttons import one_tap_rows
from language import ENGLISH, catalogue
from storage.models import BoardState
from tests.support.games import winning_record


@pytest.mark.parametrize("game", ["freecell", "wasp", "klondike-3", "yukon", "simple-simon"])
def test_two_rows_hold_open_table_the_fills_and_a_move(game):
    extras = [Button("Open table", url="https://example.org")]
    for position in winning_record(game).positions()[:-1]:
        rows = one_tap_rows(catalogue(ENGLISH), position, BoardState(), extras, 2)
        ops = [button.press.op for row in rows for button in row if button.press]
        assert len(rows) <= 2 or ops.count(Op.FILL) > 3
        assert Op.TAP in ops or not ops
