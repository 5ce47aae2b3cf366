from dataclasses import replace
from itertools import groupby, pairwise
from statistics import mean

import pytest

from engine.deals import opening
from engine.levels import level_deal
from engine.variants import SCORPION
from language import ENGLISH
from render.board import compose_board
from render.marks import game_views
from render.paint.inks import SUIT_INKS
from render.table.felt import row_number_place
from render.table.layout import board_height
from render.table.sizes import HEADER_HEIGHT
from render.view import BoardView, Cell, Theme
from tests.render.looking import layout_of
from tests.render.phone import room_on_a_phone
from tests.support.games import SCORPION_FAMILY, cards, run_of


@pytest.fixture(scope="module", params=["Scorpion's family", "the others"])
def wins(request, games):
    """Boards up to the winning move: of the records, and of some levels of Scorpion's family."""
    if request.param == "the others":
        return [views[:-1] for id, (_, views) in games.items() if id not in SCORPION_FAMILY]
    deals = [
        (v, level_deal(v, level)) for v in SCORPION_FAMILY.values() for level in range(5, 101, 15)
    ]
    return [game_views(opening(variant, deal.number), deal.line)[:-1] for variant, deal in deals]


def shows_whole(view, lines, rows, large_print=False):
    """The header may scroll away, unless it holds a card."""
    holds_cards = any(view.reserve) or view.foundations or view.waste
    needed = board_height(view, large_print) - (0 if holds_cards else HEADER_HEIGHT)
    return needed <= room_on_a_phone(lines, rows)


def index_height(view, cell, large_print):
    strip = layout_of(view, large_print).strip(cell)
    rank = compose_board(view, Theme(large_print=large_print), ENGLISH).pixels.crop(
        strip._replace(right=strip.centre[0] - 8)
    )
    _, top, _, bottom = rank.point([value in SUIT_INKS.values() for value in range(256)]).getbbox()
    return bottom - top


def board(*columns):
    padded = (*map(cards, columns), *[()] * (SCORPION.columns - len(columns)))
    return replace(BoardView.of(opening(SCORPION, 1)), columns=padded)


@pytest.mark.parametrize("large_print", [False, True])
def test_a_phone_shows_every_opening_and_nine_boards_in_ten(wins, large_print):
    assert all(shows_whole(views[0], 4, 4, large_print) for views in wins)
    assert mean(shows_whole(view, 3, 3, large_print) for views in wins for view in views) >= 0.9


@pytest.mark.parametrize(("lines", "rows"), [(4, 3), (3, 4)])
def test_a_hint_or_one_more_row_of_buttons_still_leaves_the_labels_in_view(wins, lines, rows):
    views = [replace(view, reserve=()) for views in wins for view in views]
    assert mean(shows_whole(view, lines, rows) for view in views) >= 0.9


@pytest.mark.parametrize("large_print", [False, True])
def test_the_height_seldom_changes(wins, large_print):
    heights = [[board_height(view, large_print) for view in views] for views in wins]
    changes = sum(len(list(groupby(game))) - 1 for game in heights)
    assert changes < sum(map(len, heights)) / 12


@pytest.mark.parametrize(("rows", "least"), [(7, 50), (15, 50), (18, 44), (22, 37), (30, 30)])
def test_cropping_keeps_the_ranks_large(rows, least):
    assert index_height(board("KH " * rows), Cell(0, 1), large_print=False) >= least


def test_large_print_enlarges_a_tall_columns_loose_cards_and_spares_the_short_columns():
    tall = f"{run_of('H', low=3)} 5C {run_of('S', low=4)} 9D {run_of('C', low=7)}"
    view, alone = board("KD 4D 8D", tall), board("KD 4D 8D")
    for loose_or_end in (Cell(1, 0), Cell(1, 10), Cell(1, 11), Cell(1, 22)):
        normal, large = (index_height(view, loose_or_end, size) for size in (False, True))
        assert large >= 4 / 3 * normal
    assert index_height(view, Cell(0, 1), True) == index_height(alone, Cell(0, 1), True)


def test_in_large_print_every_card_fits_and_each_number_is_level_with_its_row(wins):
    for view in (view for views in wins for view in views[::5] if not view.variant.family.places):
        layout, normal = layout_of(view, True), layout_of(view, False)
        numbers = {}
        for index, column in enumerate(view.columns):
            cells = [Cell(index, row) for row in range(len(column))]
            strips = [layout.strip(cell) for cell in cells]
            assert all(one.bottom == other.top for one, other in pairwise(strips))
            for cell, strip in zip(cells, strips, strict=True):
                assert strip.bottom < layout.bottom
                assert not column[cell.row] or strip.height >= 0.85 * min(normal.pitch, 67)
                if place := row_number_place(layout, view, cell):
                    assert (place.top, place.bottom) == (strip.top, strip.bottom)
                    assert numbers.setdefault((place.left, cell.row), place) == place
