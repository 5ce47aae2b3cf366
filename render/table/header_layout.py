"""Where the piles outside the tableau go. A header is put together from those that a game has."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from engine.deals import opening
from engine.model.cards import Suit
from engine.model.moves import WASTE, Area, Pile
from engine.model.position import Goal, Variant
from render.paint.sheet import Box
from render.table.sizes import GUTTER_WIDTH, HEADER_HEIGHT, WIDTH
from render.view import Location, Slot

DEEP_HEIGHT = 184
FAN_STEP = 58
STOCK_WORDS_WIDTH = 180  # beside a slim header's stock
_CARD_HEIGHT, _CARD_STEP, _CARD_GAP, _CARD_TOP = 130, 110, 10, 44
_NARROWEST_TITLE = 170
_WASTE_APART = 190  # from the stock, which leaves room for an arrow
_MOST_TILES = 4
_MARGIN = 14


@dataclass(frozen=True, slots=True, eq=False)
class Header:
    """A slim one has tiles with their names beside them; a deep one, cards with names above."""

    box: Box
    piles: Mapping[Location | None, Box]  # None is the stock; the waste's box is its top card's
    title: Box
    runs: tuple[tuple[Suit, Box], ...] = ()
    counts_deals: bool = False  # the stock is dealt across the columns, more than once

    @property
    def deep(self) -> bool:
        return self.box.height > HEADER_HEIGHT


@lru_cache(maxsize=64)
def header_of(variant: Variant, top: int = 0) -> Header:
    """Only a deep header can be anywhere but at the top."""
    start = opening(variant, 1)
    cells = [Slot(slot) for slot in range(len(start.reserve))]
    homes = [Pile(Area.FOUNDATION, home) for home in range(len(start.foundations))]
    if variant.family.has_waste or len(cells) + len(homes) > _MOST_TILES:
        return _deep(variant, cells, homes, top)
    return _slim(variant, cells, homes, len(start.stock))


def _slim(variant: Variant, cells: list[Slot], homes: list[Pile], stock: int) -> Header:
    bar = Box(0, 0, WIDTH, HEADER_HEIGHT)
    piles: dict[Location | None, Box] = {
        cell: Box.at(GUTTER_WIDTH + 9 + cell.slot * 202, 12, 124, 68) for cell in cells
    }
    left = max((box.right for box in piles.values()), default=0)
    if stock:
        piles[None] = Box.at(left + GUTTER_WIDTH, 9, 104, 74)
        left = piles[None].right + STOCK_WORDS_WIDTH
    right = WIDTH
    for home in reversed(homes):
        piles[home] = Box(right - _MARGIN - 112, 12, right - _MARGIN, 80)
        right -= 180
    suits = [suit for suit in variant.suits for _ in range(variant.decks)]
    if variant.family.goal is not Goal.RUNS:
        suits = []
    step, gap = (70, 8) if variant.decks == 1 else (400 // max(len(suits), 1), 4)
    right -= 6 + len(suits) * step
    runs = tuple((s, Box.at(right + n * step, 9, step - gap, 74)) for n, s in enumerate(suits))
    in_the_middle = not cells and right >= WIDTH // 2 + 180
    x = WIDTH // 2 if in_the_middle else (left + right) // 2
    title = Box.around(x, HEADER_HEIGHT // 2, min(right - left - 24, 360), HEADER_HEIGHT)
    return Header(bar, piles, title, runs, counts_deals=stock > variant.columns)


def _deep(variant: Variant, cells: list[Slot], homes: list[Pile], top: int) -> Header:
    slots = len(cells) + len(homes)
    step = min((WIDTH - 2 * _MARGIN - _NARROWEST_TITLE) // max(slots, 1), _CARD_STEP)

    def card(left: int) -> Box:
        return Box.at(left, top + _CARD_TOP, step - _CARD_GAP, _CARD_HEIGHT)

    piles: dict[Location | None, Box] = {}
    left, right = _MARGIN, WIDTH - _MARGIN + _CARD_GAP
    if variant.family.has_waste:
        # With nothing else to show, the waste takes the middle.
        stock = GUTTER_WIDTH if cells or homes else (WIDTH - step + _CARD_GAP) // 2 - _WASTE_APART
        fan = (variant.family.fan() - 1) * FAN_STEP
        waste = card(stock + max(step + 24 + fan, _WASTE_APART))
        piles |= {None: card(stock), WASTE: waste}
        left = waste.right + _CARD_GAP
    for cell in cells:
        piles[cell], left = card(left), left + step
    for home in reversed(homes):
        right -= step
        piles[home] = card(right)
    title = card(0)._replace(left=left + 4, right=right - _MARGIN)
    return Header(Box.at(0, top, WIDTH, DEEP_HEIGHT), piles, title)
