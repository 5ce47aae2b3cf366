"""Where the cards go in a layout of overlapping places, such as peaks."""

from dataclasses import dataclass

from engine.model.position import Variant
from render.paint.geometry import Point
from render.paint.sheet import Box
from render.table.header_layout import DEEP_HEIGHT, Header, header_of
from render.table.sizes import WIDTH, card_height
from render.view import BoardView, Cell

NAME_HEIGHT = 54
_PITCH = 78
_MARGIN, _TOP, _FOOT = 10, 22, 6
_WIDEST_STEP = 146


def _half_step(variant: Variant) -> int:
    halves = max(left for _, left in variant.family.places) + 2
    return min((WIDTH - 2 * _MARGIN) // halves, _WIDEST_STEP // 2)


def places_height(variant: Variant) -> int:
    last_row = max(row for row, _ in variant.family.places)
    cards = last_row * _PITCH + card_height(2 * _half_step(variant) - 6)
    return _TOP + cards + NAME_HEIGHT + _FOOT + DEEP_HEIGHT


@dataclass(frozen=True, slots=True)
class PlaceLayout:
    """A place is a column of one card. The header lies below, beside the cards that go to it."""

    header: Header
    cards: tuple[Box, ...]
    large_print: bool
    pitch: int = _PITCH

    @classmethod
    def at(
        cls, header: Header, variant: Variant, half_step: int, left: int, top: int, large: bool
    ) -> "PlaceLayout":
        width = 2 * half_step - 6
        cards = tuple(
            Box.at(left + x * half_step, top + row * _PITCH, width, card_height(width))
            for row, x in variant.family.places
        )
        return cls(header, cards, large)

    @classmethod
    def fitting(cls, view: BoardView, large_print: bool, height: int) -> "PlaceLayout":
        half_step, lefts = _half_step(view.variant), [x for _, x in view.variant.family.places]
        left = (WIDTH + 6 - (min(lefts) + max(lefts) + 2) * half_step) // 2
        header = header_of(view.variant, height - DEEP_HEIGHT)
        return cls.at(header, view.variant, half_step, left, _TOP, large_print)

    @property
    def bottom(self) -> int:
        return self.header.box.bottom

    def name(self, place: int) -> Box:
        """Under an uncovered card, where the felt is always bare."""
        card = self.cards[place]
        return card._replace(top=card.bottom + 4, bottom=card.bottom + NAME_HEIGHT)

    def exposed(self, view: BoardView, column: int) -> Box:
        return self.cards[column]

    def showing(self, view: BoardView, cell: Cell) -> Box:
        card = self.cards[cell.column]
        return card._replace(bottom=card.top + _PITCH) if view.is_covered(cell.column) else card

    packet = showing

    def handle(self, cell: Cell, heading: int) -> Point:
        """Where an arrow leaves a card, for the right (1) or the left (-1)."""
        card = self.cards[cell.column]
        return card.centre[0] + heading * (card.width // 2 - 4), card.bottom - 8

    def hides_index(self, view: BoardView, point: Point) -> bool:
        x, y = point
        return any(
            card.left < x < card.right
            and (0 < y - card.top < _PITCH or 0 < y - card.bottom < NAME_HEIGHT)
            for card, place in zip(self.cards, view.columns, strict=True)
            if any(place)
        )
