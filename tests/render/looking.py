"""Ways to look at a drawn board."""

from io import BytesIO

from PIL import Image

from language import ENGLISH
from render.board import compose_board
from render.paint.inks import MIXES, Ink
from render.paint.sheet import Box
from render.table.layout import board_height, layout_at
from render.table.sizes import WIDTH
from render.view import Theme


def layout_of(view, large_print=False):
    return layout_at(board_height(view, large_print), view, large_print)


def pixels(view, large_print=False):
    return compose_board(view, Theme(large_print=large_print), ENGLISH).pixels


def inks_in(image):
    return {MIXES[value].dominant for _, value in image.getcolors()}


def bare_border(image):
    height = image.height
    edges = (Box(0, 0, 1, height), Box(WIDTH - 1, 0, WIDTH, height))
    # A frame's dark rim may just touch the edge.
    allowed = {Ink.TABLE, Ink.SHADE, Ink.GLOW, Ink.LINE}
    foot = Box(0, height - 1, WIDTH, height)
    return all(inks_in(image.crop(edge)) <= allowed for edge in (*edges, foot))


def on_a_phone(png):
    jpeg = BytesIO()
    Image.open(BytesIO(png)).convert("RGB").reduce(3).save(jpeg, "JPEG", quality=80)
    return Image.open(jpeg).convert("L")
