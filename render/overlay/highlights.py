"""Draws a view's marks over its cards. Each has a shape of its own, as well as a colour."""

import math
from itertools import chain

from render.art.cards import RADIUS, SEAM
from render.art.loose import lay_loose
from render.art.symbols import Symbol
from render.overlay.arrows import draw_arrow
from render.overlay.badges import stamp_badge, stamp_clasp, stamp_number, stamp_padlock
from render.overlay.routes import deal_routes, hides_index, move_route, target_box
from render.paint.geometry import Outline
from render.paint.inks import Ink
from render.paint.sheet import Box, Sheet
from render.table.column_layout import ColumnLayout
from render.table.felt import name_box, pile_name, row_number, row_number_place
from render.table.layout import Layout
from render.view import Arrow, BoardView, Cell, Location

_CLEAR_OF_ARROWS = 70
_ONWARD_SCALE = 0.6


def _frame(sheet: Sheet, ink: Ink, box: Box, thickness: int = 6) -> None:
    """Lies mostly outside the box, with a dark rim that shows it against paper."""
    box, outside = box._replace(top=box.top + SEAM), thickness - 2
    sheet.rounded(Ink.LINE, box.grown(outside + 2), RADIUS + outside + 2, thickness + 3)
    sheet.rounded(ink, box.grown(outside), RADIUS + outside, thickness)


def _packet(layout: Layout, view: BoardView, place: Location | None) -> Box:
    return layout.packet(view, place) if isinstance(place, Cell) else layout.header.piles[place]


def _packet_head(layout: Layout, view: BoardView, place: Location | None) -> Box:
    return layout.showing(view, place) if isinstance(place, Cell) else layout.header.piles[place]


def _flag_column(sheet: Sheet, layout: Layout, column: int) -> None:
    if isinstance(layout, ColumnLayout):
        box, name = name_box(layout.strip(Cell(column, 0))), f"c{column + 1}"
    else:
        box, name = layout.name(column), f"p{column + 1}"
    sheet.rounded(Ink.SELECTION, box, box.height // 2)
    sheet.centre(Ink.LINE, pile_name(name, layout.large_print), *box.centre)


def _flag_row(sheet: Sheet, layout: ColumnLayout, view: BoardView, cell: Cell) -> None:
    if place := row_number_place(layout, view, cell):
        x, y = place.centre
        box = Box.around(x - 1, y + 1, place.width - 6, min(place.height + 2, 48))
        sheet.rounded(Ink.SELECTION, box, 8)
        sheet.centre(Ink.LINE, row_number(cell.row, place.height, layout.large_print), *box.centre)


def _draw_last_move(sheet: Sheet, layout: Layout, view: BoardView) -> None:
    for place in view.marks.arrived:
        packet = _packet(layout, view, place)
        sheet.tint(Ink.MOVED_PAPER, packet)
        stamp_clasp(sheet, packet)
    for cell in view.marks.turned_up:
        box = layout.showing(view, cell)
        sheet.tint(Ink.MOVED_PAPER, box)
        stamp_badge(sheet, Symbol.SPARKLE, box.right - 16, box.bottom - 17, Ink.GOLD)


def _draw_selection(sheet: Sheet, layout: Layout, view: BoardView) -> None:
    column, selected = view.marks.selected_column, view.marks.selected
    thickness = 8 if layout.pitch > 44 else 6  # a thick frame would eat into a low strip
    if column is not None:
        _flag_column(sheet, layout, column)
        if selected is None:
            _frame(sheet, Ink.SELECTION, layout.packet(view, Cell(column, 0)), thickness)
    if selected is not None:
        box = _packet(layout, view, selected)
        sheet.tint(Ink.PICKED_PAPER, box)
        _frame(sheet, Ink.SELECTION, box, thickness)
    if isinstance(selected, Cell) and not view.is_covered(selected.column):
        _flag_column(sheet, layout, selected.column)
    if isinstance(selected, Cell) and isinstance(layout, ColumnLayout):
        _flag_row(sheet, layout, view, selected)


def _routes(layout: Layout, view: BoardView, move: Arrow | None, avoid: Outline) -> list[Outline]:
    if move is None:
        return []
    if move.target is None:
        return deal_routes(layout, view)
    return [move_route(layout, view, move.source, move.target, avoid)]


def _badge_place(
    layout: Layout, view: BoardView, route: Outline, avoid: Outline
) -> tuple[int, int]:
    """Near the middle of an arrow, where a badge hides least."""

    def harm(place: int) -> float:
        x, y = route[place]
        rim = ((x - 18, y), (x + 18, y), (x, y - 18), (x, y + 18))
        off_middle = abs(place / len(route) - 0.45)
        on_arrow = 4 if any(math.dist((x, y), point) < 40 for point in avoid) else 0
        return sum(hides_index(layout, view, point) for point in rim) + off_middle + on_arrow

    x, y = route[min(range(1, max(len(route) - 6, 2)), key=harm)]
    return round(x), round(y)


def _hang_padlock(sheet: Sheet, card: Box, arrows: Outline) -> None:
    """On a card's right edge, or on its left if that keeps it further from an arrow."""
    y = card.top + min(card.height, 74) // 2

    def clearance(x: int) -> float:
        return min([_CLEAR_OF_ARROWS] + [math.dist((x, y), point) for point in arrows])

    stamp_padlock(sheet, max(card.right, card.left - 6, key=clearance), y)


def _draw_advice(sheet: Sheet, layout: Layout, view: BoardView, waiting: list[Box]) -> None:
    hint, played, mistake = view.marks.hint, view.marks.played, view.marks.mistake
    for card in waiting:
        # A padlock hangs between two columns, and this outline says whose it is.
        sheet.rounded(Ink.LINE, card.grown(3), 8, thickness=6)
        sheet.rounded(Ink.WAITING, card.grown(1), 6, thickness=3)
    for move, ink in ((played, Ink.PLAYED), (mistake, Ink.MISTAKE), (hint, Ink.HINT)):
        if move and move.card:  # it shows on the stock, which has to be dealt to reach it
            lay_loose(sheet, move.card, layout.header.piles[None], layout.large_print)
        if move:
            _frame(sheet, ink, _packet(layout, view, move.source))
    if hint and hint.target is not None:
        _frame(sheet, Ink.HINT, target_box(layout, view, hint.target))

    better = _routes(layout, view, hint, avoid=[])
    taken = [*chain(*better)]
    neutral, worse = (_routes(layout, view, move, taken) for move in (played, mistake))
    for card in waiting:
        _hang_padlock(sheet, card, [*chain(taken, *neutral, *worse)])
    later = Ink.HINT if hint else Ink.PLAYED
    for move in view.marks.onward:
        if move.source is not None and move.target is not None:
            route = move_route(layout, view, move.source, move.target, taken)
            draw_arrow(sheet, [route], later, broken=False, scale=_ONWARD_SCALE)
    draw_arrow(sheet, neutral, Ink.PLAYED, broken=True)
    draw_arrow(sheet, worse, Ink.MISTAKE, broken=True)
    draw_arrow(sheet, better, Ink.HINT, broken=False)
    if worse:
        stamp_badge(sheet, Symbol.CROSS, *_badge_place(layout, view, worse[-1], taken), Ink.MISTAKE)
    if view.marks.onward:
        _number(sheet, layout, view, [*filter(None, [hint]), *view.marks.onward], later)


def _number(sheet: Sheet, layout: Layout, view: BoardView, moves: list[Arrow], ink: Ink) -> None:
    """At the right edge of each move's card. A card that moves again gets its next one below."""
    seen: list[Location | None] = []
    for number, move in enumerate(moves, start=1):
        place = move.source
        box = _packet_head(layout, view, place)
        x, y = min(box.right, sheet.box.right - 24), box.top + min(box.height, 60) // 2
        stamp_number(sheet, number, x, y + 40 * seen.count(place), ink)
        seen.append(place)


def _draw_choices(sheet: Sheet, layout: Layout, view: BoardView) -> None:
    """The whole board has to be read, so only a move to a column gets an arrow.

    That bears its number. Any other move is of a card that shows whole, and has room for it.
    """
    choices, routes = view.marks.choices, dict[Arrow, Outline]()
    for move in choices:
        _frame(sheet, Ink.HINT, _packet_head(layout, view, move.source))
        if isinstance(move.target, int):
            taken = [*chain(*routes.values())]
            routes[move] = move_route(layout, view, move.source, move.target, taken)
    for route in routes.values():
        draw_arrow(sheet, [route], Ink.HINT, broken=False, scale=_ONWARD_SCALE)
    places: dict[Arrow, tuple[int, int]] = {}
    for move in (each for each in choices if each not in routes):
        box = _packet_head(layout, view, move.source)
        earlier = sum(each.source == move.source for each in places)
        places[move] = box.centre[0], box.bottom - 14 + 42 * earlier
    for move, route in routes.items():
        others = [point for each in routes if each != move for point in routes[each]]
        places[move] = _badge_place(layout, view, route, [*others, *places.values()])
    for number, move in enumerate(choices, start=1):
        stamp_number(sheet, number, *places[move], Ink.HINT)


def draw_highlights(sheet: Sheet, layout: Layout, view: BoardView) -> None:
    waiting = [_packet_head(layout, view, place) for place in view.marks.waiting]
    for card in waiting:
        sheet.tint(Ink.WAITING_PAPER, card)  # first, since only white paper takes a tint
    _draw_last_move(sheet, layout, view)
    _draw_selection(sheet, layout, view)
    marks = view.marks
    if waiting or marks.hint or marks.played or marks.mistake or marks.onward:
        _draw_advice(sheet, layout, view, waiting)
    _draw_choices(sheet, layout, view)
