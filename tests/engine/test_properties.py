import random
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.wording.refusals import record_error_words, refused_line_words
from engine.deals import MAX_DEAL, dealt_order, opening
from engine.model.cards import Card, Suit
from engine.model.errors import AmbiguousMove, IllegalMove, Rule
from engine.model.moves import DEAL, Area, CardMove, Offer, Pile, column_move
from engine.model.position import Goal
from engine.notation.blanks import RefusedLine
from engine.notation.packing import pack_line, pack_position, unpack_line, unpack_position
from engine.notation.phrases import split_moves
from engine.notation.records import Record, RecordError, parse_record
from engine.notation.resolve import parse_move
from engine.rules import legal_moves, moving_card, offers, play, status, steps
from engine.variants import VARIANTS
from language import catalogue
from tests.support.games import play_typed, reserve_move, winning_record

FAMILIES = sorted({variant.family.id for variant in VARIANTS.values()})
each_family = pytest.mark.parametrize("family", FAMILIES)
win_of = cache(winning_record)


@st.composite
def games(draw, family=None):
    """Random play from a deal, or from part-way through a win, so that games end too."""
    ids = [id for id, variant in VARIANTS.items() if family in (None, variant.family.id)]
    variant = VARIANTS[draw(st.sampled_from(ids))]
    if draw(st.booleans()):
        win = win_of(variant.id)
        record = Record(variant, win.number, win.moves[: draw(st.integers(0, len(win.moves)))])
    else:
        record = Record(variant, draw(st.integers(1, MAX_DEAL)))
    position, moves = record.positions()[-1], list(record.moves)
    chance = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, 40))):
        if options := legal_moves(position):
            moves.append(chance.choice(options))
            position = play(position, moves[-1])
    return Record(record.variant, record.number, tuple(moves))


WORDS = [*"acdfhjkpqrstw0123459 :->,;.#\n♠♥️→с３³٣", "10", "deal", " to ", " of ", "ace", "9" * 30]
WORDS += [" home", " cell", " empty", "waste"]
texts = st.one_of(st.text(), st.lists(st.sampled_from(WORDS), max_size=12).map("".join))


@each_family
@settings(max_examples=12)
@given(data=st.data())
def test_cards_are_conserved(family, data):
    record = data.draw(games(family))
    deck, buried = Counter(dealt_order(record.variant, record.number)), []
    positions = record.positions()
    for before, position in zip([None, *positions], positions, strict=False):
        if before and record.variant.family.goal is Goal.LAYOUT:  # its waste keeps one card
            buried += before.waste
        held = [*chain(*position.columns), *position.stock, *position.waste, *position.reserve]
        suits = [*zip(Suit, position.foundations, strict=False), *((s, 13) for s in position.runs)]
        gone = [Card(rank + 1, suit) for suit, count in suits for rank in range(count)]
        assert Counter(filter(None, held + gone + buried)) == deck


def conceivable_moves(position):
    """From and to every pile, and one of each area that is not there."""
    family = position.variant.family
    piles = family.piles(position)
    absent = [Pile(area, n) for area in Area for n in (-1, family.count(position, area))]
    yield DEAL
    for origin in piles:
        for row in range(-1, len(position.cards(origin)) + 1):
            yield from (
                CardMove(origin, row, pile)
                for pile in piles
                if row == 0 or origin.area is Area.COLUMN
            )
    for pile in absent:
        yield from (CardMove(pile, 0, piles[-1]), CardMove(piles[0], 0, pile))


@each_family
@settings(max_examples=12)
@given(data=st.data())
def test_a_move_plays_exactly_when_it_is_listed_as_legal(family, data):
    position, played = data.draw(games(family)).positions()[-1], []
    for move in conceivable_moves(position):
        with suppress(IllegalMove):
            play(position, move)
            played.append(move)
    assert Counter(played) == Counter(legal_moves(position))
    assert [parse_move(position, str(move)) for move in played] == played


@each_family
@settings(max_examples=12)
@given(data=st.data())
def test_moves_and_status_do_not_depend_on_unseen_cards(family, data):
    position = data.draw(games(family)).positions()[-1]
    for ask in (legal_moves, offers, status):
        assert ask(position.veiled()) == ask(position)


@pytest.mark.parametrize(
    ("move", "packed"),
    [
        *(
            (column_move(2, 6, 4), "2g4"),
            (column_move(9, 51, 0), "9Z0"),
            (reserve_move(1, 4), "r14"),
        ),
        (DEAL, "deal"), (column_move(0, 52, 9), "c.52c9"), (column_move(9, 103, 0), "c9.103c"),
    ],
)  # fmt: skip
def test_packed_moves_are_as_released_and_reach_every_row(move, packed):
    assert (pack_line([move]), unpack_line(packed)) == (packed, (move,))


@each_family
@settings(max_examples=15)
@given(data=st.data())
def test_records_and_packed_forms_round_trip(family, data):
    record = data.draw(games(family))
    position = record.positions()[-1]
    assert parse_record(str(record)) == record
    assert unpack_position(record.variant, pack_position(position)) == position
    assert unpack_line(pack_line(record.moves)) == record.moves


@settings(max_examples=100)
@given(games(), texts)
def test_any_text_is_played_legally_or_refused_in_a_toast(record, text):
    position, parts = record.positions()[-1], split_moves(text)
    try:
        made = play_typed(position, parts)
    except RefusedLine as refused:
        assert 0 < len(refused_line_words(catalogue("en"), refused, len(parts), position)) <= 200
    else:
        assert not made or made[0].move in legal_moves(position)


@settings(max_examples=250)
@given(st.sampled_from(["", "wasp ", "scorpion 331\n", "mice 7\n"]), texts)
def test_any_text_is_a_record_or_a_record_error(start, text):
    try:
        record = parse_record(start + text)
    except RecordError as error:
        assert record_error_words(catalogue("en"), error).startswith(f"line {error.line}")
    else:
        assert record.positions()[0] == opening(record.variant, record.number)


def reshuffled(position, chance):
    """The same to a player's eye."""
    unseen = position.unseen_cards()
    return position.with_unseen(chance.sample(unseen, len(unseen)))


def some_line(position, chance):
    """A few legal moves and a chance one, typed in any form."""
    deck, texts = dealt_order(position.variant, 1), []
    for _ in range(chance.randint(1, 4)):
        if options := legal_moves(position):
            move = DEAL if DEAL in options and chance.random() < 0.3 else chance.choice(options)
            by_name = move != DEAL and chance.random() < 0.3
            texts.append(moving_card(position, move).code if by_name else str(move))
            position = play(position, move)
    piles = position.variant.family.piles(position)
    pile = chance.choice(piles)
    row = f":{len(position.cards(pile)) - chance.randint(0, 1)}" if pile.area is Area.COLUMN else ""
    target = chance.choice([*chance.sample(piles, 2), chance.choice(deck).code, "", "", "home"])
    sources = [f"{pile}{row}", chance.choice(deck).code]
    source = chance.choice([*sources, pile] if target else sources)
    return [*texts, f"{source} to {target}" if target else source]


def refusal(position, texts):
    try:
        play_typed(position, texts)
    except RefusedLine as refused:
        return refused
    return None


@pytest.mark.parametrize("examples", [80, pytest.param(3000, marks=pytest.mark.soak)])
def test_a_refusal_is_true_of_and_the_same_for_all_that_the_unseen_cards_may_be(examples):
    chance = random.Random(examples)
    for _ in range(examples):
        start = opening(chance.choice(list(VARIANTS.values())), chance.randint(1, MAX_DEAL))
        for _ in range(chance.randrange(25)):
            start = (
                play(start, chance.choice(options)) if (options := legal_moves(start)) else start
            )
        check_refusal(start, chance)


def check_refusal(start, chance):
    texts = some_line(start, chance)
    refusals = [refusal(reshuffled(start, chance), texts) for _ in range(5)]
    told = [(each.index, each.error, each.position is None) for each in refusals if each]
    assert all(each == told[0] for each in told)
    if told and getattr(told[0][1], "rule", None) != Rule.DEPENDS_ON_UNSEEN:
        assert all(refusals), texts
    if told:
        assert refused_line_words(catalogue("en"), next(filter(None, refusals)), len(texts), start)
    if told and refusals[0] and refusals[0].position:
        assert isinstance(told[0][1], AmbiguousMove)
        for move in told[0][1].candidates:
            line = Offer(move, told[0][1].turns).moves
            made = [[*steps(each.position, line)][-1] for each in refusals]
            assert len({(each.moved[0], each.onto) for each in made}) == 1
