"""The line that an arrow follows, chosen to hide as little as it can."""

import math
from itertools import pairwise

from render.art.faces import tallest_index
from render.paint.geometry import Outline, Point, bezier
from render.table.layout import HEADER_HEIGHT, STOCK_BOX, WIDTH, Layout, reserve_box
from render.view import BoardView, Cell, Slot

_SEGMENT = 9  # about this many pixels lie between the points of a route
# The handsomest first.
_BOWS = (0.14, 0.18, 0.1, 0.22, 0.06, 0.28, 0.36, 0, -0.06, -0.12, -0.2, -0.3)
_PROBES = 40
_HEAD_ROOM = 56
_MARGIN = 30
_TURN = 36


def hides_index(layout: Layout, view: BoardView, point: Point) -> bool:
    """Whether a point lies on a face-up card's rank or suit."""
    column, x = divmod(round(point[0]) - layout.left, layout.step)
    if not (0 <= column < len(view.columns) and 6 < x < layout.card_width - 10):
        return False
    cards, y = view.columns[column], round(point[1])
    row = min(layout.row_at(column, y), len(cards) - 1)
    if row < 0 or cards[row] is None:
        return False
    # Only the middle of an index counts, so that an arrow crosses a column along a seam.
    edges = layout.edges(column)
    middle = min((edges[row + 1] - edges[row]) // 2, 44) if row < len(cards) - 1 else 40
    return abs(y - layout.top - edges[row] - middle) < middle * 0.7


def _curve(*controls: Point) -> Outline:
    length = sum(math.dist(start, end) for start, end in pairwise(controls))
    return bezier(controls, max(round(length / _SEGMENT), 4))


def _landing(layout: Layout, view: BoardView, column: int, heading: int) -> Point:
    """Below the index of the column's last card, or at its near edge if there is no room."""
    card = layout.exposed(view, column)
    x, y = card.centre
    if card.height < tallest_index(card.width, layout.large_print) + 20 + _HEAD_ROOM:
        return x - heading * (card.width // 2 - 10), y
    return x - heading * card.width // 16, card.bottom - min(card.height // 4, 44)


def move_route(
    layout: Layout, view: BoardView, source: Cell | Slot, target: int, avoid: Outline
) -> Outline:
    """From a card to a column's end, keeping apart from the route `avoid` where it can."""
    box = reserve_box(source) if isinstance(source, Slot) else layout.strip(source)
    heading = 1 if layout.strip(Cell(target, 0)).centre[0] > box.centre[0] else -1
    start: Point = (box.right + 4 if heading > 0 else box.left - 8, box.centre[1])
    if isinstance(source, Slot):
        start = (box.centre[0], box.bottom + 6)
    tip = _landing(layout, view, target, heading)
    across, down = tip[0] - start[0], tip[1] - start[1]

    def bend(bow: float) -> Point:
        x = start[0] + across / 2 + down * bow * heading
        y = start[1] + down / 2 - across * bow * heading
        return min(max(x, _MARGIN), WIDTH - _MARGIN), min(max(y, _MARGIN), layout.bottom - _MARGIN)

    taken = {(x // 40, y // 40) for x, y in avoid}

    def clutter(bow: float) -> int:
        return sum(
            hides_index(layout, view, (x, y)) + ((x // 40, y // 40) in taken)
            for x, y in bezier((start, bend(bow), tip), _PROBES)
        )

    return _curve(start, bend(min(_BOWS, key=clutter)), tip)


def deal_route(layout: Layout, view: BoardView, column: int) -> Outline:
    """From the stock along the header's edge, then down the gap to the right of a column."""
    card = layout.exposed(view, column)
    lane, level = card.right + 2, HEADER_HEIGHT - 2
    tip = (lane, card.bottom + 2)
    along = _curve((STOCK_BOX.right - 8, level), (lane - _TURN, level))
    turn = _curve((lane - _TURN, level), (lane, level), (lane, level + _TURN))
    _, y = _landing(layout, view, column, heading=-1)
    if y == card.centre[1]:
        return along + turn[1:] + _curve(turn[-1], tip)[1:]
    hook = _curve((lane, y - 2 * _TURN), (lane, y), (lane - 2 * _TURN, y + 8))
    return along + turn[1:] + _curve(turn[-1], hook[0])[1:] + hook[1:]
