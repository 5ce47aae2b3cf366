import datetime
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from click.testing import CliRunner
from PIL import Image, ImageChops

from language import ENGLISH
from render.calendar import day_box, draw_calendar
from render.celebration import Celebration, Figures, draw_celebration
from render.paint.inks import Ink
from render.paint.palettes import colour
from render.preview import draw_preview
from render.table.sizes import HEIGHT, WIDTH
from render.view import Back, Background, Theme
from tests.render.phone import room_on_a_phone
from tools import contact_sheet

WIN = Celebration("Scorpion", "Deal 331", Figures("6:42", 58), Figures("7:15", 54), None)


def opened(png):
    image = Image.open(BytesIO(png)).convert("RGB")
    assert image.size == (WIDTH, HEIGHT)
    return image


def test_a_celebration_shows_each_fact():
    changes = [
        {},
        {"title": "Wasp"},
        {"subtitle": "Level 12"},
        {"result": Figures(None, 58)},
        {"result": Figures("6:42", 59)},
        {"best": None},
        {"record": Figures("1:00", None)},
        {"best_label": "Group best"},
        {"badges": ("Assisted",)},
    ]
    pngs = {draw_celebration(replace(WIN, **change), Theme(), ENGLISH) for change in changes}
    assert len(pngs) == len(changes)


def test_a_celebrations_longest_words_stay_on_the_canvas():
    score = Figures("166:40:00", 5000)
    badges = ("A very long streak of 1,000 days",) * 4
    facts = Celebration("Three Blind Mice", "Deal 999,999,999 " * 2, score, score, score, badges)
    image = opened(draw_celebration(facts, Theme(), ENGLISH))
    for edge in ((0, 460, 10, HEIGHT), (WIDTH - 10, 460, WIDTH, HEIGHT), (0, 1270, WIDTH, HEIGHT)):
        assert [found for _, found in image.crop(edge).getcolors()] == [colour(Theme(), Ink.TABLE)]


def test_the_kinds_of_day_differ_without_colour():
    def tenth(won, later, today):
        png = draw_calendar(2026, 12, won, later, datetime.date(2026, 12, today), Theme(), ENGLISH)
        grey = opened(png).convert("L").crop(day_box(2026, 12, 10))
        return grey.point(lambda value: 255 if value > 128 else 0)

    days = [tenth({10}, (), 20), tenth((), {10}, 20), tenth({10}, (), 10)]
    days += [tenth((), (), today) for today in (20, 10, 5)]
    for one, other in combinations(days, 2):
        assert ImageChops.difference(one, other).histogram()[255] > 100


@pytest.mark.parametrize(("year", "month", "days"), [(2027, 2, 28), (2028, 2, 29), (2026, 8, 31)])
def test_weeks_start_on_monday_and_any_month_fits(year, month, days):
    boxes = {datetime.date(year, month, d): day_box(year, month, d) for d in range(1, days + 1)}
    lefts = sorted({box.left for box in boxes.values()})
    assert all(lefts.index(box.left) == date.weekday() for date, box in boxes.items())
    assert max(box.bottom for box in boxes.values()) < HEIGHT - 100
    opened(draw_calendar(year, month, {1}, {days}, datetime.date(2026, 12, 25), Theme(), ENGLISH))


def test_each_setting_changes_the_part_of_the_preview_that_a_phone_shows():
    themes = [Theme(), Theme(four_colour=True), Theme(large_print=True)]
    themes += [Theme(back=back) for back in list(Back)[1:]]
    themes += [Theme(background=name) for name in list(Background)[1:]]
    images = [Image.open(BytesIO(draw_preview(theme, ENGLISH))).convert("RGB") for theme in themes]
    assert max(image.height for image in images) <= room_on_a_phone(lines=3, rows=7)
    for one, other in combinations(images, 2):
        difference = ImageChops.difference(one.reduce(3), other.reduce(3)).convert("L")
        assert sum(difference.histogram()[16:]) > 500


@pytest.mark.parametrize("choice", [[], ["weave", "--theme", "dark"]])
def test_the_contact_sheet_command(tmp_path, monkeypatch, games, choice):
    wins = [record for record, _ in games.values()]  # parsed already
    monkeypatch.setattr(contact_sheet, "recorded_wins", lambda: wins)
    result = CliRunner().invoke(contact_sheet.main, [str(tmp_path / "sheet.png"), *choice])
    assert result.exit_code == 0
    sheet = Image.open(tmp_path / "sheet.png")
    assert sheet.width > 4 * contact_sheet.PHONE_WIDTH
    assert (sheet.height < 500) == bool(choice)
