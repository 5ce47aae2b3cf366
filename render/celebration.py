"""The picture of a win: a fan of cards over the figures."""

import math
import random
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from engine.model.cards import ACE, KING, Card, Suit
from language import Catalogue, catalogue
from render.art.cards import RADIUS, SEAM, face_rows, lay_cards
from render.art.suits import pip
from render.art.symbols import Symbol, symbol
from render.paint.inks import Ink
from render.paint.lettering import Weight, lettering
from render.paint.palettes import colour, in_nearest_inks
from render.paint.sheet import Box, Sheet
from render.paint.stencils import Stencil, fill
from render.table.sizes import HEIGHT, WIDTH, card_height
from render.view import Theme


@dataclass(frozen=True, slots=True)
class Figures:
    time: str | None
    moves: int | None


@dataclass(frozen=True, slots=True)
class Celebration:
    title: str
    subtitle: str
    result: Figures
    best: Figures | None
    record: Figures | None
    badges: tuple[str, ...] = ()
    best_label: str | None = None  # for a best that is not the player's own


_MIDDLE = WIDTH // 2
_BANNER_HEIGHT = 450
_FAN = (
    Card(10, Suit.SPADES),
    Card(11, Suit.CLUBS),
    Card(12, Suit.DIAMONDS),
    Card(KING, Suit.HEARTS),
    Card(ACE, Suit.SPADES),
)
_FAN_CARD_WIDTH = 180
_PANEL = Box(40, 730, WIDTH - 40, 1070)
_COLUMN_CENTRES = {1: (_MIDDLE,), 2: (450, 810), 3: (370, 640, 895)}
_BADGE_HEIGHT, _BADGE_PADDING, _BADGE_GAP = 72, 60, 16


def _loose_card(card: Card, theme: Theme) -> Image.Image:
    width = _FAN_CARD_WIDTH
    box = Box.at(4, 4, width, card_height(width))
    sheet = Sheet(box.right + 4, box.bottom + 8)
    lay_cards(sheet, bytearray(face_rows(card, width, box.height, False)), box)
    sheet.rounded(Ink.LINE, box._replace(top=box.top + SEAM).grown(1), RADIUS + 1, thickness=2)
    outline = sheet.mask_without(Ink.TABLE).convert("L")
    image = sheet.coloured(theme).convert("RGBA")
    image.putalpha(outline)
    return image


def _scatter_confetti(banner: Image.Image, theme: Theme) -> None:
    chance = random.Random(7)
    inks = (Ink.GOLD, Ink.LABEL, Ink.GOLD, Ink.SELECTION, Ink.HINT, Ink.MUTED)
    for column in range(12):
        for row in range(4):
            size = chance.randrange(20, 44, 4)
            shapes = [pip(suit, size) for suit in Suit]
            shapes += [symbol(Symbol.SPARKLE, size), symbol(Symbol.STAR, size)]
            shape = chance.choice(shapes).rotate(
                chance.uniform(-40, 40), Image.Resampling.BILINEAR, expand=True
            )
            corner = (column * 88 + chance.randrange(8, 50), row * 100 + chance.randrange(10, 56))
            banner.paste(colour(theme, chance.choice(inks)), corner, shape)


@lru_cache(maxsize=6)
def win_banner(theme: Theme) -> Image.Image:
    size = (WIDTH, _BANNER_HEIGHT)
    banner = Image.new("RGB", size, colour(theme, Ink.TABLE))
    angles = (math.pi * index / 19 for index in range(20))
    edges = [(_MIDDLE + 900 * math.cos(a), size[1] - 900 * math.sin(a)) for a in angles]
    rays = [[(_MIDDLE, size[1]), *edges[i : i + 2]] for i in range(1, len(edges) - 1, 2)]
    banner.paste(colour(theme, Ink.GLOW), (0, 0), fill(rays, size, oversampling=2))
    _scatter_confetti(banner, theme)
    for place, card in enumerate(_FAN):
        angle = (place - len(_FAN) // 2) * 0.17
        turned = _loose_card(card, theme).rotate(
            -math.degrees(angle), Image.Resampling.BICUBIC, expand=True
        )
        x, y = _MIDDLE + 1060 * math.sin(angle), 1258 - 1060 * math.cos(angle)
        banner.paste(turned, (round(x - turned.width / 2), round(y - turned.height / 2)), turned)
    return in_nearest_inks(banner, theme)


def _draw_scores(sheet: Sheet, facts: Celebration, panel: Box, say: Catalogue) -> None:
    sheet.rounded(Ink.SHADE, panel, 28)
    heading, time, moves = panel.top + 62, panel.top + 168, panel.top + 274
    sheet.fill(Ink.TABLE, Box.around(_MIDDLE, heading + 52, panel.width - 60, 3))
    for name, y in ((say("picture-time"), time), (say("picture-moves"), moves)):
        sheet.start(Ink.MUTED, lettering(name, 42, Weight.MEDIUM, 170), panel.left + 30, y)
    named = (
        (say("picture-this-game"), facts.result),
        (facts.best_label or say("picture-your-best"), facts.best),
        (say("picture-deal-record"), facts.record),
    )
    columns = [(name, score) for name, score in named if score]
    for place, (name, score) in enumerate(columns):
        x, ours = _COLUMN_CENTRES[len(columns)][place], place == 0
        sheet.centre(Ink.GOLD if ours else Ink.MUTED, lettering(name, 42, room=236), x, heading)
        for value, y in ((score.time, time), (score.moves, moves)):
            size, weight = (84, Weight.BLACK) if ours else (62, Weight.MEDIUM)
            figure = lettering("–" if value is None else str(value), size, weight, room=240)
            sheet.centre(Ink.GOLD if ours else Ink.LABEL, figure, x, y)


def _badge_rows(badges: tuple[str, ...]) -> list[list[Stencil]]:
    """One row if they fit, else two."""
    words = [lettering(badge, 42, room=420) for badge in badges[:4]]
    if _row_width(words) <= _PANEL.width:
        return [words] if words else []
    return [words[:2], words[2:]]


def _row_width(words: list[Stencil]) -> int:
    return sum(word.width + _BADGE_PADDING + _BADGE_GAP for word in words) - _BADGE_GAP


def _draw_badges(sheet: Sheet, rows: list[list[Stencil]], top: int) -> None:
    for words in rows:
        left = _MIDDLE - _row_width(words) // 2
        for word in words:
            pill = Box.at(left, top, word.width + _BADGE_PADDING, _BADGE_HEIGHT)
            sheet.rounded(Ink.GOLD, pill, _BADGE_HEIGHT // 2)
            sheet.centre(Ink.LINE, word, *pill.centre)
            left = pill.right + _BADGE_GAP
        top += _BADGE_HEIGHT + _BADGE_GAP


def draw_celebration(facts: Celebration, theme: Theme, language: str) -> bytes:
    """A PNG of WIDTH by HEIGHT pixels."""
    sheet, say = Sheet(WIDTH, HEIGHT), catalogue(language)
    badge_rows = _badge_rows(facts.badges)
    slack = (2 - len(badge_rows)) * 22  # what missing badges leave is shared out
    heading = lettering(say("picture-won"), 140, Weight.BLACK, _PANEL.width)
    sheet.centre(Ink.LABEL, heading, _MIDDLE, 540 + slack)
    game = " · ".join(part for part in (facts.title, facts.subtitle) if part)
    sheet.centre(Ink.GOLD, lettering(game, 54, room=_PANEL.width), _MIDDLE, 662 + slack * 3 // 2)
    panel = _PANEL.lowered(slack * 5 // 2)
    _draw_scores(sheet, facts, panel, say)
    _draw_badges(sheet, badge_rows, panel.bottom + 24)
    sheet.coloured(theme).paste(win_banner(theme))
    return sheet.png(theme)
