"""The seam between a game and its picture: a header, and a tableau of columns or of places."""

from render.table.column_layout import ColumnLayout, columns_height
from render.table.place_layout import PlaceLayout, places_height
from render.view import BoardView

Layout = ColumnLayout | PlaceLayout


def board_height(view: BoardView, large_print: bool, rows: int = 0) -> int:
    if view.variant.family.places:
        return places_height(view.variant)
    return columns_height(view, large_print, rows)


def layout_at(height: int, view: BoardView, large_print: bool, rows: int = 0) -> Layout:
    """For a picture of that height, spaced for at least `rows` rows."""
    if view.variant.family.places:
        return PlaceLayout.fitting(view, large_print, height)
    return ColumnLayout.fitting(view, large_print, height, rows)
