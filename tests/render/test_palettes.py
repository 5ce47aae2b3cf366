from itertools import product

import pytest

from render.paint.inks import MIXES, SUIT_INKS, Ink
from render.paint.palettes import colour
from render.view import Background, Theme


def contrast(theme, one, other):
    """The WCAG contrast ratio."""

    def luminance(ink):
        parts = (value / 255 for value in colour(theme, ink))
        red, green, blue = (
            p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


def test_the_inks_leave_a_value_free_for_gif_transparency():
    assert len(MIXES) <= 255


@pytest.mark.parametrize(("background", "four_colour"), list(product(Background, (False, True))))
def test_print_stands_out_from_its_ground(background, four_colour):
    theme = Theme(four_colour=four_colour, background=background)
    least = 7 if background is Background.CONTRAST else 4.5
    for ink in SUIT_INKS.values():
        assert contrast(theme, ink, Ink.PAPER) >= least
    for ink in (Ink.LABEL, Ink.MUTED):
        assert contrast(theme, ink, Ink.TABLE) >= least


def test_four_colour_suits_have_four_colours():
    assert len({colour(Theme(four_colour=True), ink) for ink in SUIT_INKS.values()}) == 4
    assert len({colour(Theme(), ink) for ink in SUIT_INKS.values()}) == 2
