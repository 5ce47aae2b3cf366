import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops

from engine.deals import dealt_order, opening
from engine.model.cards import Card, Suit
from engine.model.moves import DEAL
from engine.rules import useful_moves
from engine.variants import SCORPION, VARIANTS, WASP
from language import ENGLISH
from render.art.cards import SEAM, face_rows, strip_rows
from render.board import compose_board, draw_board, warm_up
from render.marks import arrow
from render.paint.inks import Ink
from render.paint.png import MAX_BYTES
from render.paint.sheet import Box
from render.table.column_layout import PITCHES, SHORT
from render.table.sizes import GUTTER_WIDTH, HEADER_HEIGHT, WIDTH
from render.view import Arrow, Back, Background, BoardView, Cell, Marks, Slot, Theme
from tests.render.looking import bare_border, inks_in, layout_of, on_a_phone, pixels

MICE = VARIANTS["three-blind-mice"]
DECK = dealt_order(SCORPION, 1)


def with_column(variant, index, cards):
    columns = tuple(tuple(cards) if place == index else () for place in range(variant.columns))
    return replace(BoardView.of(opening(variant, 1)), columns=columns)


def changed_box(one, other):
    at_one_height = (compose_board(view, Theme(), ENGLISH, rows=12).pixels for view in (one, other))
    return ImageChops.difference(*at_one_height).getbbox()


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_hidden_cards_leave_no_trace(variant):
    position = opening(variant, 7)
    shuffled = position.with_unseen(position.unseen_cards())
    assert (shuffled != position) == bool(position.unseen)
    assert BoardView.of(shuffled) == BoardView.of(position) == BoardView.of(position.veiled())


@pytest.mark.parametrize("variant", [SCORPION, MICE], ids=["seven", "ten"])
@pytest.mark.parametrize("large_print", [False, True])
def test_every_card_has_a_strip_of_its_own_at_every_pitch(variant, large_print):
    width = layout_of(with_column(variant, 0, DECK[:1])).card_width
    for pitch in PITCHES:
        assert len({strip_rows(card, width, pitch, large_print) for card in DECK}) == 52


@pytest.mark.parametrize("height", [7, 30, 52])
def test_changing_a_card_changes_its_strip(height):
    cards = list(DECK[:height])
    view = with_column(SCORPION, 2, cards)
    before = pixels(view)
    for row, card in list(enumerate(cards))[:: -(1 + height // 10)]:
        twin = Card(card.rank, next(suit for suit in Suit if suit != card.suit))
        for other in (twin, Card(card.rank % 13 + 1, card.suit)):
            after = pixels(with_column(SCORPION, 2, [*cards[:row], other, *cards[row + 1 :]]))
            strip = layout_of(view).strip(Cell(2, row))
            assert before.crop(strip) != after.crop(strip)


@pytest.mark.parametrize(
    ("variant_id", "most"),
    [
        ("scorpion", 52),
        ("three-blind-mice", 52),
        ("yukon", 52),
        ("freecell", 19),
        ("klondike-1", 19),
        ("spider-4suits", 104),
    ],
)
@pytest.mark.parametrize("large_print", [False, True])
def test_nothing_is_clipped_at_any_column_height(variant_id, most, large_print):
    variant = VARIANTS[variant_id]
    last, deck = variant.columns - 1, dealt_order(variant, 1)
    fullest = {}
    for height in range(1, most + 1):
        view = with_column(variant, last, deck[:height])
        layout = layout_of(view, large_print)
        assert layout.exposed(view, last).height > layout.strip(Cell(last, height - 1)).height
        fullest[layout.bottom, layout.pitch // 8] = view
    for view in fullest.values():
        image, card = pixels(view, large_print), layout_of(view, large_print).exposed(view, last)
        assert bare_border(image)
        assert inks_in(image.crop(card._replace(top=card.bottom - 1))) >= {Ink.PAPER}
        assert Ink[view.columns[last][-1].suit.name] in inks_in(image.crop(card))


@pytest.mark.parametrize("variant", [SCORPION, MICE], ids=["seven", "ten"])
@pytest.mark.parametrize("large_print", [False, True])
def test_an_index_stays_clear_of_its_cards_edges(variant, large_print):
    width = layout_of(with_column(variant, 0, DECK[:1])).card_width
    for pitch, card in product(PITCHES, map(Card.from_code, ("TC", "QH", "KS"))):
        for rows in (strip_rows, face_rows):
            height = pitch if rows is strip_rows else pitch + 6
            image = Image.frombytes("L", (width, height), rows(card, width, height, large_print))
            ink = Ink[card.suit.name]
            left, top, right, bottom = image.point([v == ink for v in range(256)]).getbbox()
            assert left >= 4 and right <= width - 9
            assert top >= SEAM and bottom <= height
            assert bottom - top >= min(pitch * 0.6, 38)


def test_columns_keep_their_places_and_short_boards_get_bigger_strips():
    layouts = [layout_of(with_column(SCORPION, 0, DECK[:rows])) for rows in range(1, 53)]
    assert len({layout.strip(Cell(6, 0)).left for layout in layouts}) == 1
    assert layouts[6].pitch > 2 * layouts[29].pitch


@pytest.mark.parametrize("variant", [SCORPION, MICE], ids=["seven", "ten"])
@pytest.mark.parametrize("pair", [("9S", "9C"), ("9H", "9D"), ("6S", "8S"), ("6H", "8H")])
def test_look_alikes_differ_on_a_phone_in_a_30_card_column(variant, pair):
    views = [
        with_column(variant, 3, [*DECK[:14], Card.from_code(code), *DECK[15:30]]) for code in pair
    ]
    strip = tuple(side // 3 for side in layout_of(views[0]).strip(Cell(3, 14)))
    difference = ImageChops.difference(
        *(on_a_phone(draw_board(v, Theme(), ENGLISH)).crop(strip) for v in views)
    )
    assert sum(difference.histogram()[64:]) >= 4


def test_every_mark_shows_without_colour():
    view = BoardView.of(opening(SCORPION, 331))
    move = Arrow(Cell(0, 3), 2)
    cues = [
        Marks(),
        Marks(arrived=(Cell(0, 6),)),
        Marks(turned_up=(Cell(0, 6),)),
        Marks(selected_column=0),
        Marks(selected=Cell(0, 6)),
        Marks(hint=move),
        Marks(mistake=move),
        Marks(played=move),
        Marks(waiting=(Cell(0, 4),)),
        Marks(waiting=(Cell(1, 4),)),
        Marks(hint=arrow(DEAL)),
        Marks(mistake=arrow(DEAL)),
    ]
    greys = [on_a_phone(draw_board(replace(view, marks=marks), Theme(), ENGLISH)) for marks in cues]
    for one, other in combinations(greys, 2):
        assert sum(ImageChops.difference(one, other).histogram()[80:]) >= 20


def test_a_played_move_shows_beside_the_hint_and_is_not_blamed():
    marks = Marks(hint=Arrow(Cell(0, 3), 2), played=Arrow(Cell(4, 2), 6))
    view = BoardView.of(opening(SCORPION, 331), marks)
    cards = pixels(view).crop(Box(GUTTER_WIDTH + 20, layout_of(view).top, WIDTH, SHORT))
    assert {Ink.HINT, Ink.PLAYED} <= inks_in(cards)
    assert Ink.MISTAKE not in inks_in(cards)


@pytest.mark.parametrize("variant", [SCORPION, MICE], ids=["seven", "ten"])
@pytest.mark.parametrize("height", [7, 25, 52])
def test_a_waiting_card_is_marked_and_can_still_be_read(variant, height):
    view = with_column(variant, variant.columns - 1, DECK[:height])
    plain = pixels(view)
    for row in (0, height // 2, height - 1):
        cell, ink = Cell(variant.columns - 1, row), Ink[DECK[row].suit.name]
        box = layout_of(view).showing(view, cell)
        marked = pixels(replace(view, marks=Marks(waiting=(cell,))))
        assert {Ink.WAITING, Ink.WAITING_PAPER} <= inks_in(marked.crop(box))
        assert marked.crop(box).histogram()[ink] > 0.8 * plain.crop(box).histogram()[ink]
        assert bare_border(marked)


def test_a_reserve_card_can_be_selected_and_played_from():
    view = BoardView.of(opening(MICE, 1))
    selected = changed_box(view, replace(view, marks=Marks(selected=Slot(1))))
    assert selected[3] <= HEADER_HEIGHT
    assert changed_box(view, replace(view, marks=Marks(waiting=(Slot(1),))))[3] <= HEADER_HEIGHT
    hinted = changed_box(view, replace(view, marks=Marks(hint=Arrow(Slot(0), 9))))
    assert hinted[1] < HEADER_HEIGHT and hinted[2] > WIDTH - 100


@pytest.mark.parametrize("variant_id", VARIANTS)
def test_any_advice_in_a_real_game_stays_on_the_canvas(games, variant_id):
    record, views = games[variant_id]
    for turn, position in list(enumerate(record.positions()[:-1]))[:: len(views) // 3]:
        marks = Marks(hint=arrow(record.moves[turn]), mistake=arrow(useful_moves(position)[-1]))
        image = pixels(replace(views[turn], marks=marks), large_print=turn % 2 == 0)
        assert Ink.HINT in inks_in(image)
        assert bare_border(image)


def test_the_header_shows_stock_reserve_and_runs():
    two_suits, mice = (BoardView.of(opening(v, 1)) for v in (VARIANTS["scorpion-2suits"], MICE))
    one_run = replace(two_suits, runs=(Suit.SPADES,))
    for one, other in (
        (two_suits, replace(two_suits, stock=0)),
        (two_suits, one_run),
        (one_run, replace(two_suits, runs=(Suit.HEARTS,))),
        (one_run, replace(two_suits, runs=(Suit.SPADES, Suit.SPADES))),
        (mice, replace(mice, reserve=(None, mice.reserve[1]))),
        (mice, replace(mice, reserve=mice.reserve[::-1])),
    ):
        assert changed_box(one, other)[3] <= HEADER_HEIGHT


def test_an_empty_column_shows_a_king_only_where_kings_alone_go():
    middle = layout_of(with_column(SCORPION, 0, DECK[:1])).card(Cell(1, 0)).grown(-20)
    assert Ink.MUTED in inks_in(pixels(with_column(SCORPION, 0, DECK[:1])).crop(middle))
    assert inks_in(pixels(with_column(WASP, 0, DECK[:1])).crop(middle)) == {Ink.SHADE}


def test_every_theme_is_different_small_and_of_one_size():
    view = BoardView.of(opening(SCORPION, 331), Marks(hint=Arrow(Cell(0, 3), 1)))
    themes = [Theme(*choice) for choice in product((False, True), Back, Background, (False, True))]
    pngs = {draw_board(view, theme, ENGLISH) for theme in themes}
    assert len(pngs) == len(themes)
    assert max(map(len, pngs)) <= MAX_BYTES
    assert {Image.open(BytesIO(png)).size for png in pngs} == {(WIDTH, SHORT)}


def test_only_the_last_board_of_a_win_says_so(games):
    for _, views in games.values():
        assert [view.won for view in views[-2:]] == [False, True]
        image = pixels(views[-1])
        middle = Box.around(WIDTH // 2, image.height * 2 // 5, 200, 200)
        assert Ink.GOLD in inks_in(image.crop(middle))
        assert bare_border(image)


def test_threads_and_warm_caches_change_nothing(games):
    views = pickle.loads(pickle.dumps(games["scorpion"][1][::12]))
    strip_rows.cache_clear()
    face_rows.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda view: draw_board(view, Theme(), ENGLISH), views))
    warm_up()
    assert together == [draw_board(view, Theme(), ENGLISH) for view in views]
