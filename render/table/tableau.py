"""The cards of the tableau: its columns, or else its places."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from engine.model.builds import Build
from engine.model.cards import DECK, Card
from render.art.cards import RADIUS, SEAM, back_rows, face_rows, lay_cards, strip_rows
from render.paint.inks import SUIT_INKS, Ink, mixed
from render.paint.lettering import lettering
from render.paint.sheet import Sheet
from render.table.column_layout import ColumnLayout
from render.table.layout import Layout
from render.table.places import draw_places
from render.table.sizes import card_height
from render.view import Back, BoardView

_FAINT_SEAM = bytes([mixed(Ink.PAPER, Ink.EDGE, 1)])
_BRACKETS = {ink: bytes([mixed(Ink.PAPER, ink, 2)]) for ink in Ink}


@lru_cache(maxsize=8)
def _empty_place(width: int, kings_only: bool) -> Sheet:
    sheet = Sheet(width, card_height(width))
    place = sheet.box._replace(top=SEAM)
    sheet.rounded(Ink.SHADE, place, RADIUS)
    sheet.rounded(Ink.MUTED, place, RADIUS, thickness=2)
    if kings_only:
        sheet.centre(Ink.MUTED, lettering("K", width * 3 // 5), *place.centre)
    return sheet


@cache
def _pairs_in_order(build: Build) -> frozenset[tuple[Card | None, Card | None]]:
    return frozenset((card, child) for card in DECK for child in DECK if build.allows(child, card))


def _sequences(column: Sequence[Card | None], build: Build) -> Iterator[tuple[Ink, int, int]]:
    """Each stretch of two or more cards in order: its bracket's ink, and its first and last row."""
    first, pairs = 0, _pairs_in_order(build)
    for row, pair in enumerate(pairwise((*column, None))):
        if pair not in pairs:
            if row > first and (card := pair[0]):
                one_suit = all(each and each.suit is card.suit for each in column[first:row])
                yield SUIT_INKS[card.suit] if one_suit else Ink.ROYAL, first, row
            first = row + 1


def _join(
    rows: bytearray, width: int, edges: Sequence[int], ink: Ink, first: int, last: int
) -> None:
    """Fades the seams inside a sequence, and brackets it. Slices cost less than fills."""
    seam = _FAINT_SEAM * (width - 14)
    for top in edges[first + 1 : last + 1]:
        for start in range(top * width, (top + SEAM) * width, width):
            rows[start + 7 : start + width - 7] = seam
    inset = (edges[first + 1] - edges[first]) // 3
    top, bottom = edges[first] + inset + SEAM, edges[last + 1] - inset
    for x, rounding in enumerate((0, 1, 1, 1, 0), start=width - 9):
        start, end = top - rounding, bottom + rounding
        rows[start * width + x : end * width : width] = _BRACKETS[ink] * (end - start)


def draw_tableau(sheet: Sheet, layout: Layout, view: BoardView, back: Back) -> None:
    if isinstance(layout, ColumnLayout):
        _draw_columns(sheet, layout, view, back)
    else:
        draw_places(sheet, layout, view, back)


def _draw_columns(sheet: Sheet, layout: ColumnLayout, view: BoardView, back: Back) -> None:
    width, large_print, build = layout.card_width, layout.large_print, view.sequence_build
    for index, column in enumerate(view.columns):
        exposed = layout.exposed(view, index)
        if not column:
            sheet.put(_empty_place(width, view.variant.kings_only), exposed.left, exposed.top)
            continue
        *covered, last = column
        assert last, "an uncovered card has turned up"
        edges = layout.edges(index)
        pitches = (bottom - top for top, bottom in pairwise(edges))
        rows = [
            strip_rows(card, width, pitch, large_print) if card else back_rows(back, width, pitch)
            for card, pitch in zip(covered, pitches, strict=False)
        ]
        rows.append(face_rows(last, width, exposed.height, large_print))
        joined = bytearray().join(rows)
        for sequence in _sequences(column, build):
            _join(joined, width, edges, *sequence)
        lay_cards(sheet, joined, exposed._replace(top=layout.top))
