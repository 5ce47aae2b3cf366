import re
from dataclasses import replace

import pytest

from engine.deals import dealt_order, opening
from engine.model.moves import DEAL, WASTE, Area, Pile
from engine.rules import play_all
from engine.variants import SCORPION, VARIANTS
from language import ENGLISH
from render.marks import arrow
from render.text import board_text, spaced_board_text
from render.view import Arrow, BoardView, Cell, Marks, Slot
from tests.support.games import cards


def plain(view):
    return spaced_board_text(view, ENGLISH).replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize("variant_id", [id for id, each in VARIANTS.items() if each.columns])
def test_every_card_in_sight_can_be_found_by_column_and_row(games, variant_id):
    for view in games[variant_id][1][:-1:7]:
        lines = plain(view).split("\n\n")[1:]
        for number, (line, column) in enumerate(zip(lines, view.columns, strict=True), start=1):
            assert line.startswith(f"c{number}: ")
            shown = [(str(card), str(row)) for row, card in enumerate(column, start=1) if card]
            assert re.findall(r"(\w+[♣♠♥♦]) \(row (\d+)", line) == shown


@pytest.mark.parametrize("variant_id", ["tripeaks", "weave"])
def test_every_face_up_place_has_its_number_and_says_if_it_is_covered(games, variant_id):
    for view in games[variant_id][1][:-1:7]:
        shown = [
            (str(held[0]), str(place + 1), ", covered" * view.is_covered(place))
            for place, held in enumerate(view.columns)
            if any(held)
        ]
        assert re.findall(r"(\w+[♣♠♥♦]) \(p(\d+)(, covered)?", plain(view)) == shown


def test_the_first_line_holds_the_piles_that_a_game_has():
    def first_line(variant_id, deals=0, **changes):
        position = play_all(opening(VARIANTS[variant_id], 1), [DEAL] * deals)
        return plain(replace(BoardView.of(position), **changes)).splitlines()[0]

    homes = "Foundations f1: 3♣, f2: needs A♠, f3: K♥, f4: needs A♦."
    built = {"foundations": (3, 0, 13, 0)}
    assert first_line("spider-2suits", 2) == "Runs: 0 of 8. Stock: 3 deals."
    assert first_line("simple-simon") == "Runs: 0 of 4."
    assert first_line("yukon", **built) == homes
    assert first_line("freecell", reserve=(None, *cards("9D")), **built) == (
        f"{homes} Free cells r1: empty, r2: 9♦."
    )
    assert first_line("klondike-3", 7, waste=cards("2S 5H JD"), **built) == (
        f"{homes} Stock: empty; Deal turns the waste over. Waste w: J♦, on 5♥, 2♠."
    )
    assert first_line("klondike-3", 8).endswith("Stock: 24 cards. Waste w: empty.")


def test_a_hint_with_turns_says_how_many():
    hint = Arrow(None, Pile(Area.FOUNDATION, 1), *cards("AS"), turns=2)
    view = BoardView.of(
        opening(VARIANTS["klondike-1"], 1), Marks(hint=hint, played=Arrow(WASTE, 2))
    )
    assert plain(view).splitlines()[-2:] == [
        f"Played: {view.waste[0]} from w to c3.",
        "The other way: deal 2 times, then A♠ from w to f2.",
    ]


def test_the_opening():
    assert plain(BoardView.of(opening(SCORPION, 331))).splitlines()[:3] == [
        "Runs: 0 of 4. Stock: 3 cards.",
        "",
        "c1: 3 face down, then J♦ (row 4), 7♣ (row 5), A♦ (row 6), 10♣ (row 7).",
    ]


def test_a_line_never_wraps_between_a_card_and_its_row():
    text = board_text(BoardView.of(opening(SCORPION, 331), Marks(turned_up=(Cell(0, 6),))), ENGLISH)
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
    assert len(spaced_board_text(view, ENGLISH)) < 2048


def test_the_reserve():
    view = BoardView.of(opening(VARIANTS["three-blind-mice"], 1), Marks(hint=Arrow(Slot(1), 4)))
    card = view.reserve[1]
    lines = board_text(replace(view, reserve=(None, card)), ENGLISH).splitlines()
    assert lines[0].endswith(f"Reserve r1: empty, r2: {card}.")
    assert lines[-1] == f"Hint: {card} from r2 to c5."


@pytest.mark.parametrize(("variant_id", "takes"), [("scorpion", "a King"), ("wasp", "any card")])
def test_an_empty_column_says_what_it_takes(games, variant_id, takes):
    assert f"empty, takes {takes}." in board_text(games[variant_id][1][-2], ENGLISH)


def test_a_won_board(games):
    assert board_text(games["scorpion-1suit"][1][-1], ENGLISH) == (
        "Runs: 4 of 4 (spades, spades, spades, spades).\nEvery column is cleared."
    )
