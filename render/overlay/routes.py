"""The line that an arrow follows, chosen to hide as little as it can."""

import math
from itertools import pairwise

from engine.model.moves import WASTE
from render.art.faces import tallest_index
from render.paint.geometry import Outline, Point, bezier
from render.paint.sheet import Box
from render.table.column_layout import NAMES_HEIGHT
from render.table.layout import Layout
from render.table.sizes import WIDTH
from render.view import BoardView, Cell, Location

_SEGMENT = 9  # about this many pixels lie between the points of a route
# The handsomest first.
_BOWS = (0.14, 0.18, 0.1, 0.22, 0.06, 0.28, 0.36, 0, -0.06, -0.12, -0.2, -0.3)
_PROBES = 40
_HEAD_ROOM = 56
_MARGIN = 30
_TURN = 36
_MOST_FORKS = 3
_INDEX_HEIGHT = 72


def hides_index(layout: Layout, view: BoardView, point: Point) -> bool:
    """Whether a point lies on a face-up card's rank or suit, or on the name of a pile."""
    x, y = point
    bar = layout.header.box
    if layout.header.deep and bar.bottom <= y < bar.bottom + NAMES_HEIGHT:
        return True  # an arrow from the header would otherwise run along the columns' names
    if not bar.top <= y < bar.bottom:
        return layout.hides_index(view, point)
    piles = layout.header.piles.values()
    return any(box.left < x < box.right and y < box.top + _INDEX_HEIGHT for box in piles)


def target_box(layout: Layout, view: BoardView, target: int | Location) -> Box:
    if isinstance(target, Cell) and view.columns[target.column]:
        return layout.showing(view, target)
    if isinstance(target, int | Cell):
        return layout.exposed(view, target if isinstance(target, int) else target.column)
    return layout.header.piles[target]


def _curve(*controls: Point) -> Outline:
    length = sum(math.dist(start, end) for start, end in pairwise(controls))
    return bezier(controls, max(round(length / _SEGMENT), 4))


def _landing(layout: Layout, card: Box, heading: int) -> Point:
    """Below a card's index, or at its near edge if there is no room."""
    x, y = card.centre
    if card.height < tallest_index(card.width, layout.large_print) + 20 + _HEAD_ROOM:
        return x - heading * (card.width // 2 - 10), y
    return x - heading * card.width // 16, card.bottom - min(card.height // 4, 44)


def _pile_landing(pile: Box, start: Point, heading: int) -> Point:
    """Clear of its index, which a short tile's foot only just is."""
    if start[1] < pile.top:
        return pile.centre[0] - heading * (pile.width // 2 - 6), pile.top + 6
    return pile.centre[0], pile.bottom - max(pile.height - 100, 6)


def move_route(
    layout: Layout, view: BoardView, source: Location | None, target: int | Location, avoid: Outline
) -> Outline:
    """From a card or the stock to a pile, keeping apart from the route `avoid` where it can."""
    end = target_box(layout, view, target)
    box = layout.showing(view, source) if isinstance(source, Cell) else layout.header.piles[source]
    heading = 1 if end.centre[0] > box.centre[0] else -1
    start: Point = (box.centre[0], box.bottom + 6)
    if isinstance(source, Cell):
        start = layout.handle(source, heading)
    if isinstance(target, int | Cell):
        tip = _landing(layout, end, heading)
    else:
        tip = _pile_landing(end, start, heading)
    across, down = tip[0] - start[0], tip[1] - start[1]

    def bend(bow: float) -> Point:
        x = start[0] + across / 2 + down * bow * heading
        y = start[1] + down / 2 - across * bow * heading
        return min(max(x, _MARGIN), WIDTH - _MARGIN), min(max(y, _MARGIN), layout.bottom - _MARGIN)

    choices: list[tuple[Point, ...]] = [(start, bend(bow), tip) for bow in _BOWS]
    if layout.header.deep and isinstance(target, int) and not isinstance(source, Cell):
        # From above, it can also drop down the gap beside the column.
        lane = end.centre[0] - heading * (end.width // 2 + 4)
        above, beside = (lane, start[1]), (lane - heading * 20, tip[1])
        choices.append((start, above, above, beside, tip))
    taken = {(x // 40, y // 40) for x, y in avoid}

    best, least = choices[0], math.inf
    for controls in choices:
        clutter = 0
        for x, y in bezier(controls, _PROBES):
            clutter += hides_index(layout, view, (x, y)) + ((x // 40, y // 40) in taken)
            if clutter >= least:
                break
        else:
            best, least = controls, clutter
    return _curve(*best)


def deal_routes(layout: Layout, view: BoardView) -> list[Outline]:
    """Between the stock and the waste, to each of a few columns, or along the top of many."""
    stock = layout.header.piles[None]
    if waste := layout.header.piles.get(WASTE):
        y = stock.bottom - (12 if len(view.waste) > 1 else 28)  # below the suits of a fan
        source, target = (waste, stock) if view.turns_over else (stock, waste)
        return [_curve((source.centre[0], y), (target.centre[0], y))]
    start = (stock.right - 8, layout.header.box.bottom - 2)
    cards = [layout.exposed(view, column) for column in range(len(view.columns))[: view.stock]]
    if len(cards) > _MOST_FORKS:
        return [_curve(start, (cards[-1].right - 10, start[1]))]
    return [_fork(layout, start, card) for card in cards]


def _fork(layout: Layout, start: Point, card: Box) -> Outline:
    """Along the header's edge, then down the gap to the right of a column."""
    lane, level = card.right + 2, start[1]
    along = _curve(start, (lane - _TURN, level))
    turn = _curve((lane - _TURN, level), (lane, level), (lane, level + _TURN))
    _, y = _landing(layout, card, heading=-1)
    if y == card.centre[1]:
        return along + turn[1:] + _curve(turn[-1], (lane, card.bottom + 2))[1:]
    hook = _curve((lane, y - 2 * _TURN), (lane, y), (lane - 2 * _TURN, y + 8))
    return along + turn[1:] + _curve(turn[-1], hook[0])[1:] + hook[1:]
