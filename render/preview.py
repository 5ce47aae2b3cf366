"""The settings menu's picture: a sample board, over the backs and backgrounds to choose from."""

from dataclasses import replace

from PIL import Image

from engine.cards import Card, Suit
from engine.variants import SCORPION
from language import ENGLISH, catalogue
from render.art.cards import lay_back, lay_face
from render.art.symbols import Symbol
from render.board import compose_board
from render.overlay.badges import stamp_badge
from render.paint.inks import Ink
from render.paint.lettering import label
from render.paint.png import png
from render.paint.sheet import Box, Sheet
from render.table.layout import HEIGHT, WIDTH
from render.view import Back, Background, BoardView, Theme

_COLUMNS = (
    "?? ?? QH",
    "?? 9C 8C 7C",
    "?? 6D AS",
    "?? 4H KS",
    "KD QD JD TD",
    "8S 6S JC",
    "2H 5C 3D",
)
_SAMPLE = BoardView(
    SCORPION,
    tuple(
        tuple(None if code == "??" else Card.from_code(code) for code in column.split())
        for column in _COLUMNS
    ),
    stock=3,
    reserve=(),
    runs=(),
)
_CHOICES_TOP = 680
_ROW_HEIGHT = (HEIGHT - _CHOICES_TOP) // 2
_HEADING_HEIGHT = 72
_SWATCH = Box(0, 0, 336, 212)
_CARD = Box.at(24, 24, 116, 164)


def _swatch(name: str, theme: Theme, chosen: bool, face_up: bool) -> Image.Image:
    sheet = Sheet(_SWATCH.width, _SWATCH.height)
    if face_up:
        lay_face(sheet, Card(12, Suit.HEARTS), _CARD)
    else:
        lay_back(sheet, theme.back, _CARD)
    x, y = (_CARD.right + _SWATCH.right) // 2 - 4, _SWATCH.centre[1]
    sheet.centre(Ink.LABEL, label(name, 38), x, y - 26 * chosen)
    if chosen:
        stamp_badge(sheet, Symbol.TICK, x, y + 36, Ink.GOLD)
    sheet.rounded(Ink.GOLD if chosen else Ink.MUTED, _SWATCH, 20, thickness=8 if chosen else 2)
    return sheet.coloured(theme).convert("RGB")


def draw_preview(theme: Theme, language: str = ENGLISH) -> bytes:
    """A PNG of the board's size, with the theme's own back and background ticked."""
    say = catalogue(language)
    rows = {
        say("picture-backs"): [
            _swatch(
                say("picture-back", back=back.value),
                replace(theme, back=back),
                back == theme.back,
                face_up=False,
            )
            for back in Back
        ],
        say("picture-backgrounds"): [
            _swatch(
                say("picture-background", background=name.value),
                replace(theme, background=name),
                name == theme.background,
                face_up=True,
            )
            for name in Background
        ],
    }
    sheet = compose_board(_SAMPLE, theme, language=language)
    sheet.fill(Ink.SHADE, Box(0, _CHOICES_TOP, WIDTH, HEIGHT))
    tops = range(_CHOICES_TOP, HEIGHT, _ROW_HEIGHT)
    for heading, top in zip(rows, tops, strict=True):
        sheet.start(Ink.LABEL, label(heading, 40), 24, top + _HEADING_HEIGHT // 2 + 2)
    image = sheet.coloured(theme).convert("RGB")
    shape = Sheet(_SWATCH.width, _SWATCH.height)
    shape.rounded(Ink.GOLD, _SWATCH, 20)
    for swatches, top in zip(rows.values(), tops, strict=True):
        for place, swatch in enumerate(swatches):
            corner = (18 + place * (_SWATCH.width + 18), top + _HEADING_HEIGHT)
            image.paste(swatch, corner, shape.mask_without(Ink.TABLE))
    return png(image)
