import re
from dataclasses import replace

import pytest

from engine.deals import dealt_order, opening
from engine.moves import DEAL
from engine.variants import SCORPION, VARIANTS
from render.marks import arrow
from render.text import board_text, spaced_board_text
from render.view import Arrow, BoardView, Cell, Marks, Slot


def plain(view):
    return spaced_board_text(view).replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize("variant_id", VARIANTS)
def test_every_card_in_sight_can_be_found_by_column_and_row(games, variant_id):
    for view in games[variant_id][1][:-1]:
        lines = plain(view).split("\n\n")[1:]
        for number, (line, column) in enumerate(zip(lines, view.columns, strict=True), start=1):
            assert line.startswith(f"c{number}: ")
            shown = [(str(card), str(row)) for row, card in enumerate(column, start=1) if card]
            assert re.findall(r"(\w+[♣♠♥♦]) \(row (\d+)", line) == shown


def test_the_opening():
    assert plain(BoardView.of(opening(SCORPION, 331))).splitlines()[:3] == [
        "Runs: 0 of 4. Stock: 3 cards.",
        "",
        "c1: 3 face down, then J♦ (row 4), 7♣ (row 5), A♦ (row 6), 10♣ (row 7).",
    ]


def test_a_line_never_wraps_between_a_card_and_its_row():
    text = board_text(BoardView.of(opening(SCORPION, 331), Marks(turned_up=(Cell(0, 6),))))
    assert all(re.search("[♣♠♥♦]", word) for word in text.split(" ") if "row" in word)


def test_marks_are_put_into_words():
    marks = Marks((Cell(0, 4),), (Cell(0, 6),), 0, Cell(0, 5), Arrow(Cell(0, 3), 2), arrow(DEAL))
    marks = replace(marks, waiting=(Cell(0, 3), Cell(0, 4)))
    lines = plain(BoardView.of(opening(SCORPION, 331), marks)).splitlines()
    assert lines[2] == (
        "c1 (selected): 3 face down, then J♦ (row 4, waiting), 7♣ (row 5, moved, waiting), "
        "A♦ (row 6, selected), 10♣ (row 7, turned up)."
    )
    assert lines[-2:] == ["Losing move: deal the stock.", "Better: J♦ from c1:4 to c3."]


def test_a_played_move_is_not_blamed():
    marks = Marks(hint=Arrow(Cell(0, 3), 2), played=arrow(DEAL))
    lines = plain(BoardView.of(opening(SCORPION, 331), marks)).splitlines()
    assert lines[-2:] == ["Played: deal the stock.", "The other way: J♦ from c1:4 to c3."]


def test_the_longest_board_leaves_half_a_message_for_its_caption():
    cells, move = tuple(Cell(0, row) for row in range(52)), Arrow(Cell(0, 51), 9)
    view = replace(
        BoardView.of(opening(VARIANTS["three-blind-mice"], 1)),
        columns=(dealt_order(SCORPION, 1), *[()] * 9),
        marks=Marks(waiting=cells, hint=move, mistake=move),
    )
    assert len(spaced_board_text(view)) < 2048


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
