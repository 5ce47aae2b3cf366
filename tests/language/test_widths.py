"""No label is cut short on a phone. test_screens.py measures whole tours of the bot too."""

import pytest

from bot.chat.screens.menus.picker import Purpose
from bot.chat.screens.screen import Button, Op
from bot.chat.screens.table.pick_buttons import pick_rows
from bot.chat.screens.widths import fitted
from engine.model.moves import CardMove
from engine.notation.packing import pack_move
from engine.rules import legal_moves
from engine.variants import VARIANTS
from language import catalogue, languages
from storage.models import BoardState, Hint, Selection
from tests.language.catalogues import messages, sayings
from tests.support.boards import board_of, positions_of, rows_of
from tests.support.keyboards import cut_labels

GAMES = (
    "wasp", "scorpion-2suits", "three-blind-mice", "spider-2suits", "yukon", "freecell",
    "klondike-3", "tripeaks",
)  # fmt: skip
STATES = (
    BoardState(),
    BoardState(page=1),
    BoardState(selection=Selection(1, filling=True)),
    BoardState(selection=Selection(1, filling=True, to_cell=True)),
    BoardState(hint=Hint("lost")),
)


def menu_rows(say):
    """Any label that a menu can have, as it lies in a row of any length."""
    keys = [key for key in messages(say.language) if key.startswith(("button-", "chosen-"))]
    labels = {
        text for key in keys for text in sayings(say.language, key) if key != "button-numbered"
    }
    labels |= {f"🕘 {each.label}" for each in Purpose(Op.NEW).choices(say, VARIANTS.values())}
    for label in labels:
        for row in fitted([[Button(label)] * count for count in (2, 3, 4)]):
            yield [label] * len(row)


def board_rows(say, game):
    for position in positions_of(game, 6):
        for state in STATES:
            yield from rows_of(board_of(position, state, say=say, app="https://example.org"))
        yield from rows_of(board_of(position, say=say, ply=0, undone=1, controls="pick"))
        for move in [each for each in legal_moves(position) if isinstance(each, CardMove)][:2]:
            advised = BoardState(hint=Hint("face up", pack_move(move)))
            yield from rows_of(board_of(position, advised, say=say))
            if game != "tripeaks":
                for chosen in (Selection(1, pickup=pack_move(move)), Selection(1, column=0)):
                    rows = pick_rows(say, position, BoardState(selection=chosen), [], 2)
                    yield from ([button.label for button in row] for row in rows)


async def test_no_label_is_cut_in_any_language():
    rows = [["Сегодня", *"123456"]]  # which shows that a cut is noticed
    for say in map(catalogue, languages()):
        rows += menu_rows(say)
        rows += [row for game in GAMES for row in board_rows(say, game)]
    assert await cut_labels([(True, row) for row in rows]) == ["Сегодня (1 of 7)"]


@pytest.mark.parametrize("language", languages())
async def test_more_keeps_its_four_rows(world, language, text_boards):
    ann = world.player(language=language)
    for text in ("/new scorpion 331", "deal"):
        await ann.send(text)
        assert list(map(len, (await ann.send("/more")).buttons)) == [3] * 4


def test_a_row_is_divided_only_if_it_must_be():
    short, long = Button("Hint"), Button("Show a winning move (no record)")
    assert fitted([[short] * 4, [], [short, short, long]]) == [[short] * 4, [short] * 2, [long]]
