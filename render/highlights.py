"""Draws a view's marks over its cards. Each has a shape of its own, as well as a colour."""

from engine.variants import STOCK_COLUMNS
from render.arrows import draw_arrow, draw_badge
from render.art.symbols import Symbol, symbol
from render.cards import RADIUS
from render.inks import Ink
from render.layout import STOCK_BOX, Layout, reserve_box
from render.sheet import Box, Sheet
from render.table import column_name, column_name_box, row_number, row_number_box
from render.view import Arrow, BoardView, Cell, Slot


def _frame(sheet: Sheet, ink: Ink, box: Box, thickness: int) -> None:
    """Lies mostly outside the box, with a dark rim that shows it against paper."""
    outside = thickness - 1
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
        sheet.rounded(Ink.GOLD, packet.grown(3), RADIUS + 3, thickness=4)
        notch = (packet.right - 12, packet.top + 1)
        sheet.centre(Ink.LINE, symbol(Symbol.DOWN, 30), notch[0], notch[1] + 1)
        sheet.centre(Ink.GOLD, symbol(Symbol.DOWN, 20), *notch)
    for cell in view.marks.turned_up:
        exposed = cell.row == len(view.columns[cell.column]) - 1
        box = layout.card(cell) if exposed else layout.strip(cell)
        sheet.tint(Ink.MOVED_PAPER, box)
        draw_badge(sheet, Symbol.SPARKLE, box.right - 18, box.bottom - 18, Ink.GOLD, Ink.LINE)


def _draw_selection(sheet: Sheet, layout: Layout, view: BoardView) -> None:
    column, selected = view.marks.selected_column, view.marks.selected
    if column is not None:
        _flag_column(sheet, layout, column)
        if selected is None:
            _frame(sheet, Ink.SELECTION, layout.packet(view, Cell(column, 0)), 6)
    if selected is not None:
        box = _source_box(layout, view, selected)
        sheet.tint(Ink.PICKED_PAPER, box)
        _frame(sheet, Ink.SELECTION, box, 6)
    if isinstance(selected, Cell):
        _flag_column(sheet, layout, selected.column)
        _flag_row(sheet, layout, selected.row)


def _landing(layout: Layout, view: BoardView, column: int) -> tuple[int, int]:
    """Low on the column's last card, clear of its index."""
    card = layout.exposed(view, column)
    return card.centre[0], card.bottom - min(card.height // 4, 44)


def _draw_deal(sheet: Sheet, layout: Layout, view: BoardView, mistaken: bool) -> None:
    """An arrow down to each column that the stock would cover."""
    for column in range(STOCK_COLUMNS):
        card = layout.exposed(view, column)
        start = (STOCK_BOX.centre[0] + 24 * (column - 1), STOCK_BOX.bottom - 6)
        lane = card.right + 4
        tip = (card.right - 20, _landing(layout, view, column)[1])
        draw_arrow(sheet, start, (lane + 24 + 16 * column, start[1] + 30), tip, mistaken)


def _draw_move(sheet: Sheet, layout: Layout, view: BoardView, move: Arrow, mistaken: bool) -> None:
    if move.target is None:
        _draw_deal(sheet, layout, view, mistaken)
        return
    source = _source_box(layout, view, move.source)
    x, y = _landing(layout, view, move.target)
    heading = 1 if x > source.centre[0] else -1
    if isinstance(move.source, Cell):
        edge = source.right + 6 if heading > 0 else source.left - 8
        start = (edge, source.top + min(layout.pitch, 74) // 2)
    else:
        start = (source.centre[0], source.bottom + 4)
    tip = (x - heading * layout.card_width // 8, y)
    # The two arrows of a review bow opposite ways, since they may share an end.
    across, down = tip[0] - start[0], tip[1] - start[1]
    bow = heading * (-0.16 if mistaken else 0.16)
    bend = (start[0] + across / 2 + down * bow, start[1] + down / 2 - across * bow)
    limits = sheet.box.grown(-24)
    bend = (min(max(bend[0], limits.left), limits.right), min(bend[1], limits.bottom))
    draw_arrow(sheet, start, bend, tip, mistaken)


def draw_highlights(sheet: Sheet, layout: Layout, view: BoardView) -> None:
    _draw_last_move(sheet, layout, view)
    hint, mistake = view.marks.hint, view.marks.mistake
    if mistake:
        _frame(sheet, Ink.MISTAKE, _source_box(layout, view, mistake.source), 4)
    if hint:
        _frame(sheet, Ink.HINT, _source_box(layout, view, hint.source), 6)
        if hint.target is not None:
            _frame(sheet, Ink.HINT, layout.exposed(view, hint.target), 4)
    _draw_selection(sheet, layout, view)
    if mistake:
        _draw_move(sheet, layout, view, mistake, mistaken=True)
    if hint:
        _draw_move(sheet, layout, view, hint, mistaken=False)
