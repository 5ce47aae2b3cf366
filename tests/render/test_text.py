import re
from dataclasses import replace

import pytest

from engine.deals import opening
from engine.moves import DEAL
from engine.variants import SCORPION, VARIANTS
from render.marks import arrow
from render.text import board_text
from render.view import Arrow, BoardView, Cell, Marks, Slot


@pytest.mark.parametrize("variant_id", VARIANTS)
def test_every_card_in_sight_can_be_found_by_column_and_row(games, variant_id):
    for view in games[variant_id][1][:-1]:
        text = board_text(view)
        assert len(text) < 2500
        lines = text.splitlines()[1:]
        for number, (line, column) in enumerate(zip(lines, view.columns, strict=True), start=1):
            assert line.startswith(f"c{number}: ")
            shown = [(str(row), str(card)) for row, card in enumerate(column, start=1) if card]
            assert re.findall(r"\b(\d+): (\w+[♣♠♥♦])", line) == shown


def test_the_opening():
    assert board_text(BoardView.of(opening(SCORPION, 331))).splitlines()[:2] == [
        "Runs: 0 of 4. Stock: 3 cards.",
        "c1: 3 face down; row 4: J♦, 5: 7♣, 6: A♦, 7: 10♣.",
    ]


def test_marks_are_put_into_words():
    marks = Marks((Cell(0, 4),), (Cell(0, 6),), 0, Cell(0, 5), Arrow(Cell(0, 3), 2), arrow(DEAL))
    lines = board_text(BoardView.of(opening(SCORPION, 331), marks)).splitlines()
    assert lines[1] == (
        "c1 (selected): 3 face down; row 4: J♦, 5: 7♣ (moved), 6: A♦ (selected), "
        "7: 10♣ (turned up)."
    )
    assert lines[-2:] == ["Losing move: deal the stock.", "Better: J♦ from c1:4 to c3."]


def test_the_reserve():
    view = BoardView.of(opening(VARIANTS["three-blind-mice"], 1), Marks(hint=Arrow(Slot(1), 4)))
    card = view.reserve[1]
    lines = board_text(replace(view, reserve=(None, card))).splitlines()
    assert lines[0].endswith(f"Reserve r1: empty, r2: {card}.")
    assert lines[-1] == f"Hint: {card} from r2 to c5."


@pytest.mark.parametrize(("variant_id", "takes"), [("scorpion", "a King"), ("wasp", "any card")])
def test_an_empty_column_says_what_it_takes(games, variant_id, takes):
    assert f"empty, takes {takes}." in board_text(games[variant_id][1][-2])


def test_a_won_board(games):
    assert board_text(games["scorpion-1suit"][1][-1]) == (
        "Runs: 4 of 4 (spades, spades, spades, spades).\nEvery column is cleared."
    )
