from engine.deals import opening
from engine.moves import DEAL, ColumnMove, ReserveMove
from engine.variants import SCORPION
from render.marks import arrow, last_move_marks, places_of
from render.view import Arrow, Cell, Marks, Slot
from tests.support.games import cards, position


def test_each_kind_of_move_has_an_arrow():
    assert arrow(ColumnMove(0, 3, 2)) == Arrow(Cell(0, 3), 2)
    assert arrow(ReserveMove(1, 4)) == Arrow(Slot(1), 4)
    assert arrow(DEAL) == Arrow(None)


def test_a_move_marks_its_packet_and_the_card_that_turned_up():
    marks = last_move_marks(opening(SCORPION, 331), ColumnMove(0, 3, 2))
    assert marks == Marks(arrived=(Cell(2, 7),), turned_up=(Cell(0, 2),))


def test_dealing_marks_three_cards():
    assert last_move_marks(opening(SCORPION, 331), DEAL).arrived == tuple(
        Cell(c, 7) for c in range(3)
    )


def test_marks_never_point_at_a_card_that_left_with_a_run(games):
    for _, views in games.values():
        for view in views:
            cells = (*view.marks.arrived, *view.marks.turned_up)
            assert all(view.columns[column][row] for column, row in cells)


def test_cards_are_found_only_where_they_lie_face_up():
    board = position("?5S 9H 5S", "5S KD", stock="2C", reserve=(None, "9D"))
    assert places_of(board, cards("5S 9D 2C")) == (Cell(0, 2), Cell(1, 0), Slot(1))
