"""A line's numbered moves, and the chart of a whole game."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from engine.coach.odds import reshuffles
from engine.coach.shortcuts import taps_of
from engine.review.strip import strip_of
from render.board import draw_board
from render.marks import advice_marks
from render.paint.inks import Ink
from render.review import Chart, draw_review
from render.view import BoardView, Theme
from tests.support.games import winning_record


@pytest.mark.parametrize(
    "variant", ["three-blind-mice", "spider-4suits", "yukon", "freecell", "klondike-3", "weave"]
)
def test_the_moves_to_a_payoff_are_drawn_from_the_cards_in_sight(variant):
    record, drawn = winning_record(variant), 0
    for ply, position in list(enumerate(record.positions()[:-1]))[::9]:
        line = taps_of(position, record.moves[ply:], 8)
        marks = advice_marks(position, line)
        assert marks == advice_marks(next(reshuffles(position)), line)
        if marks.onward:
            views = (BoardView.of(position, each) for each in (marks, replace(marks, onward=())))
            assert len({draw_board(view, Theme(), "en") for view in views}) == 2
            drawn += 1
    assert drawn


@pytest.mark.parametrize("plies", [4, 100, 5000])
def test_the_chart_gives_each_stretch_its_share_and_flags_the_turning_point(plies):
    view = BoardView.of(winning_record("scorpion").opening())
    last_winnable = plies // 4 - 1
    chart = Chart(strip_of([0.5] * plies, last_winnable, plies // 2), last_winnable)
    picture = Image.open(BytesIO(draw_review(view, chart, Theme(), "de")))
    band = [picture.getpixel((x, 216)) for x in range(picture.width)]
    assert band.count(Ink.LABEL) == pytest.approx(255, abs=8)
    assert band.count(Ink.MISTAKE) == pytest.approx(510, abs=8)
    assert band.index(Ink.HINT) == pytest.approx(30 + 255, abs=8)
