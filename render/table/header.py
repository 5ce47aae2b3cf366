"""The bar across the top: stock or reserve, the game's name, and the four runs."""

from functools import lru_cache

from engine.cards import Card, Suit
from engine.variants import Variant
from language import Catalogue
from render.art.cards import RADIUS, lay_back
from render.art.faces import print_index
from render.art.suits import pip
from render.paint.inks import SUIT_INKS, Ink
from render.paint.lettering import Weight, lettering
from render.paint.sheet import Box, Sheet
from render.table.layout import HEADER_HEIGHT, STOCK_BOX, WIDTH, reserve_box
from render.view import Back, BoardView, Slot, Theme

_MIDDLE = HEADER_HEIGHT // 2
_MARKER_WIDTH, _MARKER_HEIGHT, _MARKER_STEP = 62, 74, 70
_MARKERS_LEFT = WIDTH - 6 - 4 * _MARKER_STEP
_STOCK_CARD_WIDTH = 56


@lru_cache(maxsize=8)
def _bar(variant: Variant) -> Sheet:
    sheet = Sheet(WIDTH, HEADER_HEIGHT, Ink.SHADE)
    middle = (
        (reserve_box(Slot(1)).right + _MARKERS_LEFT) // 2 if variant.has_reserve else WIDTH // 2
    )
    sheet.centre(Ink.GOLD, lettering(variant.name, 42, room=360), middle, _MIDDLE)
    if variant.has_reserve:
        for slot in range(2):
            name = lettering(f"r{slot + 1}", 36)
            sheet.centre(Ink.LABEL, name, reserve_box(Slot(slot)).left - 27, _MIDDLE)
    return sheet


@lru_cache(maxsize=64)
def _stock(cards: int, back: Back, say: Catalogue) -> Sheet:
    sheet = Sheet(STOCK_BOX.right + 180, HEADER_HEIGHT, Ink.SHADE)
    place = STOCK_BOX._replace(right=STOCK_BOX.left + _STOCK_CARD_WIDTH)
    if not cards:
        sheet.rounded(Ink.TABLE, place, 8)
        left = place.right + 16
        words = lettering(say("picture-stock-dealt"), 34, Weight.MEDIUM, sheet.box.right - left)
        sheet.start(Ink.MUTED, words, left, _MIDDLE)
        return sheet
    spread = (STOCK_BOX.width - place.width) // max(cards - 1, 1)
    for card in range(cards):
        lay_back(
            sheet, back, Box.at(place.left + card * spread, place.top, place.width, place.height)
        )
    left = STOCK_BOX.right + 20
    words = lettering(say("picture-stock", cards=cards), 36, room=sheet.box.right - left)
    sheet.start(Ink.LABEL, words, left, _MIDDLE)
    return sheet


@lru_cache(maxsize=128)
def _reserve_card(card: Card | None, large_print: bool) -> Sheet:
    box = reserve_box(Slot(0))
    sheet = Sheet(box.width, box.height, Ink.SHADE)
    sheet.rounded(Ink.PAPER if card else Ink.TABLE, sheet.box, RADIUS)
    if card:
        print_index(sheet, card, sheet.box._replace(left=4), large_print)
    return sheet


@lru_cache(maxsize=8)
def _run_marker(suit: Suit, finished: bool) -> Sheet:
    sheet = Sheet(_MARKER_WIDTH, _MARKER_HEIGHT, Ink.SHADE)
    if finished:
        sheet.rounded(Ink.GOLD, sheet.box, 9)
        sheet.rounded(Ink.PAPER, sheet.box.grown(-4), 6)
        sheet.centre(SUIT_INKS[suit], pip(suit, 44), *sheet.box.centre)
    else:
        sheet.rounded(Ink.TABLE, sheet.box, 9)
        sheet.centre(Ink.MUTED, pip(suit, 30).point(lambda cover: cover // 2), *sheet.box.centre)
    return sheet


def draw_header(sheet: Sheet, view: BoardView, theme: Theme, say: Catalogue) -> None:
    sheet.put(_bar(view.variant), 0, 0)
    if not view.variant.has_reserve:
        sheet.put(_stock(view.stock, theme.back, say), 0, 0)
    for slot, card in enumerate(view.reserve):
        box = reserve_box(Slot(slot))
        sheet.put(_reserve_card(card, theme.large_print), box.left, box.top)
    suits = view.variant.suits
    for place, suit in enumerate(suits):
        marker = _run_marker(suit, finished=suits[:place].count(suit) < view.runs.count(suit))
        sheet.put(marker, _MARKERS_LEFT + place * _MARKER_STEP, _MIDDLE - _MARKER_HEIGHT // 2)
