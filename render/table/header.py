"""The bar that holds the game's name, the piles outside the tableau, and the finished runs."""

from functools import lru_cache

from engine.model.cards import Card, Suit
from language import Catalogue
from render.art.cards import RADIUS, lay_back
from render.art.faces import print_index
from render.art.suits import pip
from render.paint.inks import SUIT_INKS, Ink
from render.paint.lettering import Weight, label, lettering
from render.paint.sheet import Box, Sheet
from render.table.header_layout import STOCK_WORDS_WIDTH, Header
from render.table.piles import draw_pile, draw_vacancy
from render.table.sizes import HEADER_HEIGHT, WIDTH
from render.view import Back, BoardView, Theme, name_of

_MIDDLE = HEADER_HEIGHT // 2
_NAME_RISE = 21  # from a card's top to the middle of its name
_STOCK_CARD_WIDTH = 56
_TITLE_SIZE = 42


def _draw_title(sheet: Sheet, title: str, room: Box, may_wrap: bool) -> None:
    (x, y), lines = room.centre, [title]
    if may_wrap and lettering(title, _TITLE_SIZE).width > room.width:
        lines = title.split(maxsplit=1)
    for number, line in enumerate(lines):
        words = lettering(line, _TITLE_SIZE, room=room.width)
        sheet.centre(Ink.GOLD, words, x, y + (2 * number + 1 - len(lines)) * 25)


@lru_cache(maxsize=48)
def _bar(header: Header, title: str) -> Sheet:
    sheet, rise = Sheet(WIDTH, header.box.height, Ink.SHADE), -header.box.top
    _draw_title(sheet, title, header.title.lowered(rise), may_wrap=header.deep)
    for pile, box in header.piles.items():
        if pile is not None:
            above = box.centre[0], box.top + rise - _NAME_RISE
            x, y = above if header.deep else (box.left - 27, _MIDDLE)
            sheet.centre(Ink.LABEL, label(name_of(pile), 36), x, y)
    return sheet


@lru_cache(maxsize=64)
def _slim_stock(box: Box, backs: int, back: Back, words: str) -> Sheet:
    """From the left edge of the bar."""
    sheet = Sheet(box.right + STOCK_WORDS_WIDTH, HEADER_HEIGHT, Ink.SHADE)
    place = box._replace(right=box.left + _STOCK_CARD_WIDTH)
    if not backs:
        sheet.rounded(Ink.TABLE, place, 8)
        left = place.right + 16
        stencil = lettering(words, 34, Weight.MEDIUM, sheet.box.right - left)
        sheet.start(Ink.MUTED, stencil, left, _MIDDLE)
        return sheet
    spread = (box.width - place.width) // max(backs - 1, 1)
    for layer in range(backs):
        lay_back(sheet, back, place.shifted(layer * spread))
    left = box.right + 20
    sheet.start(Ink.LABEL, lettering(words, 36, room=sheet.box.right - left), left, _MIDDLE)
    return sheet


@lru_cache(maxsize=192)
def _stock_name(words: str) -> Sheet:
    stencil = lettering(words, 36, room=180)
    sheet = Sheet(stencil.width, stencil.height, Ink.SHADE)
    sheet.paint(Ink.LABEL, stencil, 0, 0)
    return sheet


def _draw_stock(sheet: Sheet, header: Header, view: BoardView, back: Back, say: Catalogue) -> None:
    box, backs = header.piles[None], view.stock
    words = say("picture-stock", cards=view.stock)
    if header.deep:
        name = _stock_name(words)
        place = Box.around(box.centre[0], box.top - _NAME_RISE, *name.pixels.size)
        sheet.put(name, place.left, place.top)
        return
    if not view.stock:
        words = say("picture-stock-dealt")
    elif header.counts_deals:
        backs = view.deals_left
        words = say("picture-deals", deals=backs)
    sheet.put(_slim_stock(box, backs, back, words), 0, 0)


@lru_cache(maxsize=256)
def _tile(card: Card, width: int, height: int, large_print: bool) -> Sheet:
    sheet = Sheet(width, height, Ink.SHADE)
    sheet.rounded(Ink.PAPER, sheet.box, RADIUS)
    print_index(sheet, card, sheet.box._replace(left=4), large_print)
    return sheet


@lru_cache(maxsize=16)
def _run_marker(suit: Suit, finished: bool, width: int, height: int) -> Sheet:
    sheet = Sheet(width, height, Ink.SHADE)
    if finished:
        sheet.rounded(Ink.GOLD, sheet.box, 9)
        sheet.rounded(Ink.PAPER, sheet.box.grown(-4), 6)
        sheet.centre(SUIT_INKS[suit], pip(suit, min(width - 12, 44)), *sheet.box.centre)
    else:
        sheet.rounded(Ink.TABLE, sheet.box, 9)
        sheet.centre(Ink.MUTED, pip(suit, 30).point(lambda cover: cover // 2), *sheet.box.centre)
    return sheet


def draw_header(
    sheet: Sheet, header: Header, view: BoardView, theme: Theme, say: Catalogue
) -> None:
    sheet.put(_bar(header, say.game(view.variant)), 0, header.box.top)
    if None in header.piles:
        _draw_stock(sheet, header, view, theme.back, say)
    for pile, box in header.piles.items():
        if header.deep:
            draw_pile(sheet, view, pile, box, theme)
        elif pile is not None and (card := view.card_at(pile)):
            sheet.put(_tile(card, box.width, box.height, theme.large_print), box.left, box.top)
        elif pile is not None:
            draw_vacancy(sheet, view, pile, box)
    suits = [suit for suit, _ in header.runs]
    for place, (suit, box) in enumerate(header.runs):
        finished = suits[:place].count(suit) < view.runs.count(suit)
        sheet.put(_run_marker(suit, finished, box.width, box.height), box.left, box.top)
