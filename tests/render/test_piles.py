"""Foundations, cells, the stock, the waste and places, with their marks."""

from dataclasses import replace
from itertools import combinations

import pytest
from PIL import ImageChops

from engine.deals import dealt_order, opening
from engine.model.cards import Card, Suit
from engine.model.moves import DEAL, WASTE, Area, CardMove, Pile
from engine.rules import legal_moves, offers, play_all
from engine.variants import VARIANTS
from language import ENGLISH
from render.board import draw_board
from render.marks import arrow, last_move_marks, offer_arrow, place_of
from render.paint.inks import Ink
from render.paint.png import MAX_BYTES
from render.table.header_layout import FAN_STEP, header_of
from render.table.sizes import WIDTH
from render.view import Arrow, BoardView, Cell, Marks, Theme
from tests.render.looking import bare_border, inks_in, layout_of, pixels
from tests.support.games import cards

DRAW_THREE, FREECELL, SPIDER = (VARIANTS[id] for id in ("klondike-3", "freecell", "spider-4suits"))
TWO_CELLS = replace(FREECELL, id="two-cells", family=replace(FREECELL.family, cells=2))


def box_of(view, place):
    layout = layout_of(view)
    return layout.showing(view, place) if isinstance(place, Cell) else layout.header.piles[place]


def one_of_each_kind(record):
    """A legal move, with its position, for each pair of areas that the game's moves join."""
    return {
        (move.origin.area, move.destination.area): (position, move)
        for position in reversed(record.positions()[::4])
        for move in legal_moves(position)
        if isinstance(move, CardMove)
    }


@pytest.mark.parametrize("variant", [*VARIANTS.values(), TWO_CELLS], ids=lambda each: each.id)
def test_a_header_has_room_for_every_pile(variant):
    header, start = header_of(variant), opening(variant, 1)
    beside = [p for p in variant.family.piles(start) if p.area is not variant.family.tableau]
    assert set(header.piles) == {place_of(p, 0) for p in beside} | (
        {None} if start.stock else set()
    )
    boxes = sorted([*header.piles.values(), *(box for _, box in header.runs), header.title])
    assert boxes[0].left > 0 and boxes[-1].right < WIDTH
    assert all(one.right <= other.left for one, other in combinations(boxes, 2))


@pytest.mark.parametrize(
    ("variant_id", "kinds"),
    [
        ("klondike-3", "cc cf fc wc wf"),
        ("freecell", "cc cf cr rc rf rr"),
        ("yukon", "cc cf"),
        ("weave", "pw"),
    ],
)
def test_every_kind_of_move_can_be_marked_in_every_way(games, variant_id, kinds):
    moves = one_of_each_kind(games[variant_id][0])
    assert {"".join(areas) for areas in moves} == set(kinds.split())
    for position, move in moves.values():
        view, after = BoardView.of(position), play_all(position, [move])
        source, end = place_of(move.origin, move.row), arrow(move).target
        target = layout_of(view).exposed(view, end) if isinstance(end, int) else box_of(view, end)
        for marks, ink, boxes in (
            (Marks(hint=arrow(move)), Ink.HINT, [box_of(view, source).grown(4), target.grown(-3)]),
            (
                Marks(mistake=arrow(move)),
                Ink.MISTAKE,
                [box_of(view, source).grown(4), target.grown(9)],
            ),
            (Marks(selected=source), Ink.PICKED_PAPER, [box_of(view, source)]),
            (Marks(waiting=(source,)), Ink.WAITING_PAPER, [box_of(view, source)]),
        ):
            image = pixels(replace(view, marks=marks))
            assert all(ink in inks_in(image.crop(box)) for box in boxes)
            assert marks.selected or bare_border(image)  # that frame is thick enough to touch it
        moved = BoardView.of(after, last_move_marks(position, move))
        (arrived,) = moved.marks.arrived
        assert moved.card_at(arrived) == view.card_at(source)
        assert Ink.MOVED_PAPER in inks_in(pixels(moved).crop(box_of(moved, arrived)))


@pytest.mark.parametrize(("variant_id", "deals"), [("klondike-3", 7), ("spider-4suits", 4)])
def test_every_deal_has_a_hint_and_changes_the_stock(variant_id, deals):
    start = opening(VARIANTS[variant_id], 1)
    views = [BoardView.of(play_all(start, [DEAL] * count)) for count in range(deals + 1)]
    corner = box_of(views[0], None).grown(45)
    assert len({pixels(view).crop(corner).tobytes() for view in views}) == len(views)
    for view in (views[0], views[-1]):
        image = pixels(replace(view, marks=Marks(hint=arrow(DEAL))))
        assert Ink.HINT in inks_in(image.crop(corner._replace(left=corner.right, right=WIDTH)))
        assert bare_border(image)


def test_an_empty_stock_shows_whether_it_can_be_turned_over():
    def sign(variant_id, deals):
        view = BoardView.of(play_all(opening(VARIANTS[variant_id], 1), [DEAL] * deals))
        assert view.stock == 0
        return Ink.LABEL in inks_in(pixels(view).crop(box_of(view, None)))

    assert sign("klondike-3", 7)
    assert not sign("tripeaks", 23)


def test_a_fan_shows_the_rank_and_suit_of_three_cards_and_a_draw_of_one_shows_one():
    view = replace(BoardView.of(opening(DRAW_THREE, 1)), waste=cards("9S 9S 9S"))
    top, before = box_of(view, WASTE), pixels(view)
    for depth in range(3):
        for other in cards("9C 8S"):
            waste = tuple(other if 2 - n == depth else card for n, card in enumerate(view.waste))
            changed = ImageChops.difference(before, pixels(replace(view, waste=waste))).getbbox()
            assert changed[0] >= top.left - depth * FAN_STEP
    later = play_all(opening(VARIANTS["klondike-1"], 1), [DEAL] * 4)
    assert BoardView.of(later).waste == later.waste[-1:]


def test_a_hint_with_turns_shows_its_card_on_the_stock():
    position = play_all(opening(DRAW_THREE, 1), [DEAL] * 8)
    hint = offer_arrow(position, next(offer for offer in offers(position) if offer.turns))
    view = BoardView.of(position, Marks(hint=hint))
    inks = inks_in(pixels(view).crop(box_of(view, None).grown(-6)))
    assert Ink[hint.card.suit.name] in inks and Ink.BACK not in inks


def test_each_foundation_and_each_of_eight_runs_shows():
    view = BoardView.of(opening(VARIANTS["yukon"], 1))
    for number, suit in enumerate(Suit):
        built = replace(view, foundations=tuple(7 if n == number else 0 for n in range(4)))
        box = box_of(view, Pile(Area.FOUNDATION, number))
        assert Ink[suit.name] in inks_in(pixels(built).crop(box))
    view, runs = BoardView.of(opening(SPIDER, 1)), tuple(Suit) * 2
    assert not replace(view, runs=runs[:4]).won
    assert len({pixels(replace(view, runs=runs[:n])).tobytes() for n in range(8)}) == 8


@pytest.mark.parametrize("variant_id", ["tripeaks", "weave"])
def test_no_place_hides_an_index_or_a_name_and_only_uncovered_cards_are_white(games, variant_id):
    for view in games[variant_id][1][:-1:6]:
        image, layout = pixels(replace(view, marks=Marks())), layout_of(view)
        held = [(place, each[0]) for place, each in enumerate(view.columns) if each]
        for place, card in held:
            index = layout.cards[place]._replace(bottom=layout.cards[place].top + 66)
            others = [layout.cards[other] for other, _ in held if other != place]
            assert not any(overlap(index, box) for box in others if box.top > index.top)
            if card:
                shown = image.crop(index.grown(-8))
                assert Ink[card.suit.name] in inks_in(shown)
                assert bool(shown.histogram()[Ink.PAPER]) != view.is_covered(place)
            if not view.is_covered(place):
                assert not any(overlap(layout.name(place), box) for box in others)
                assert inks_in(image.crop(layout.name(place))) == {Ink.TABLE, Ink.LABEL}


def overlap(one, other):
    across = one.left < other.right and other.left < one.right
    return across and one.top < other.bottom and other.top < one.bottom


@pytest.mark.parametrize("heights", [[16, 16, 14, 12, 10, 10, 8, 6, 6, 6], [104, *[0] * 9]])
def test_two_decks_face_up_with_advice_stay_small(heights):
    deck = iter(dealt_order(SPIDER, 3))
    columns = tuple(tuple(next(deck) for _ in range(height)) for height in heights)
    marks = Marks(hint=Arrow(Cell(0, 4), 9), mistake=Arrow(Cell(0, 6), 7))
    view = replace(BoardView.of(opening(SPIDER, 3), marks), columns=columns, stock=0)
    assert len(draw_board(view, Theme(large_print=True), ENGLISH)) <= MAX_BYTES


@pytest.mark.parametrize(
    ("variant_id", "joined"),
    [("scorpion", "8S"), ("spider-4suits", "8S"), ("klondike-1", "8H"), ("alaska", "8S TS")],
)
def test_only_cards_that_belong_together_are_bracketed(variant_id, joined):
    def first_strip(code):
        view = BoardView.of(opening(VARIANTS[variant_id], 1))
        view = replace(view, columns=((Card(9, Suit.SPADES), *cards(code)), *view.columns[1:]))
        return pixels(view).crop(layout_of(view).strip(Cell(0, 0)))

    loose = first_strip("2D")
    assert [code for code in ("8S", "8H", "TS") if first_strip(code) != loose] == joined.split()
