"""The cards of a layout of places."""

from functools import lru_cache

from render.art.loose import lay_loose
from render.paint.inks import Ink
from render.paint.sheet import Sheet
from render.table.felt import pile_name
from render.table.place_layout import PlaceLayout
from render.view import Back, BoardView


@lru_cache(maxsize=256)
def _name(place: int, width: int, height: int, large_print: bool) -> Sheet:
    sheet = Sheet(width, height)
    sheet.centre(Ink.LABEL, pile_name(f"p{place + 1}", large_print), *sheet.box.centre)
    return sheet


def draw_places(sheet: Sheet, layout: PlaceLayout, view: BoardView, back: Back) -> None:
    for place, (cards, box) in enumerate(zip(view.columns, layout.cards, strict=True)):
        for card in cards:
            covered = view.is_covered(place)
            lay_loose(sheet, card or back, box, layout.large_print, dimmed=covered)
            if not covered:
                name = layout.name(place)
                sprite = _name(place, name.width, name.height, layout.large_print)
                sheet.put(sprite, name.left, name.top)
