"""Draws a view's marks over its cards. Each has a shape of its own, as well as a colour."""

from engine.variants import STOCK_COLUMNS
from render.art.cards import RADIUS, SEAM
from render.art.symbols import Symbol
from render.overlay.arrows import draw_arrow
from render.overlay.badges import stamp_badge, stamp_clasp
from render.overlay.routes import deal_route, hides_index, move_route
from render.paint.geometry import Outline
from render.paint.inks import Ink
from render.paint.sheet import Box, Sheet
from render.table.felt import column_name, column_name_box, row_number, row_number_box
from render.table.layout import STOCK_BOX, Layout, reserve_box
from render.view import Arrow, BoardView, Cell, Slot


def _frame(sheet: Sheet, ink: Ink, box: Box, thickness: int = 6) -> None:
    """Lies mostly outside the box, with a dark rim that shows it against paper."""
    box, outside = box._replace(top=box.top + SEAM), thickness - 2
    sheet.rounded(Ink.LINE, box.grown(outside + 2), RADIUS + outside + 2, thickness + 3)
    sheet.rounded(ink, box.grown(outside), RADIUS + outside, thickness)


def _source_box(layout: Layout, view: BoardView, source: Cell | Slot | None) -> Box:
    if source is None:
        return STOCK_BOX
    return reserve_box(source) if isinstance(source, Slot) else layout.packet(view, source)


def _flag_column(sheet: Sheet, layout: Layout, column: int) -> None:
    box = column_name_box(layout, column)
    sheet.rounded(Ink.SELECTION, box, box.height // 2)
    sheet.centre(Ink.LINE, column_name(column, layout.large_print), *box.centre)


def _flag_row(sheet: Sheet, layout: Layout, row: int) -> None:
    box = row_number_box(layout, row)
    sheet.rounded(Ink.SELECTION, box, 8)
    sheet.centre(Ink.LINE, row_number(row, layout.pitch, layout.large_print), *box.centre)


def _draw_last_move(sheet: Sheet, layout: Layout, view: BoardView) -> None:
    for cell in view.marks.arrived:
        packet = layout.packet(view, cell)
        sheet.tint(Ink.MOVED_PAPER, packet)
        stamp_clasp(sheet, packet)
    for cell in view.marks.turned_up:
        exposed = cell.row == len(view.columns[cell.column]) - 1
        box = layout.card(cell) if exposed else layout.strip(cell)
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
        box = _source_box(layout, view, selected)
        sheet.tint(Ink.PICKED_PAPER, box)
        _frame(sheet, Ink.SELECTION, box, thickness)
    if isinstance(selected, Cell):
        _flag_column(sheet, layout, selected.column)
        _flag_row(sheet, layout, selected.row)


def _routes(layout: Layout, view: BoardView, move: Arrow | None, avoid: Outline) -> list[Outline]:
    if move is None:
        return []
    if move.source is None or move.target is None:
        return [deal_route(layout, view, column) for column in range(STOCK_COLUMNS)]
    return [move_route(layout, view, move.source, move.target, avoid)]


def _cross_out(sheet: Sheet, layout: Layout, view: BoardView, route: Outline) -> None:
    """Stamps a cross near the middle of an arrow, where it hides least."""

    def harm(place: int) -> float:
        x, y = route[place]
        rim = ((x - 18, y), (x + 18, y), (x, y - 18), (x, y + 18))
        off_middle = abs(place / len(route) - 0.45)
        return sum(hides_index(layout, view, point) for point in rim) + off_middle

    x, y = route[min(range(1, max(len(route) - 6, 2)), key=harm)]
    stamp_badge(sheet, Symbol.CROSS, round(x), round(y), Ink.MISTAKE)


def _draw_advice(sheet: Sheet, layout: Layout, view: BoardView) -> None:
    hint, mistake = view.marks.hint, view.marks.mistake
    for move, ink in ((mistake, Ink.MISTAKE), (hint, Ink.HINT)):
        if move:
            _frame(sheet, ink, _source_box(layout, view, move.source))
    if hint and hint.target is not None:
        _frame(sheet, Ink.HINT, layout.exposed(view, hint.target))

    better = _routes(layout, view, hint, avoid=[])
    worse = _routes(layout, view, mistake, avoid=[point for route in better for point in route])
    draw_arrow(sheet, worse, Ink.MISTAKE, broken=True)
    draw_arrow(sheet, better, Ink.HINT, broken=False)
    if worse:
        _cross_out(sheet, layout, view, worse[-1])


def draw_highlights(sheet: Sheet, layout: Layout, view: BoardView) -> None:
    _draw_last_move(sheet, layout, view)
    _draw_selection(sheet, layout, view)
    _draw_advice(sheet, layout, view)
