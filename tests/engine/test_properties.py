from collections import Counter
from contextlib import suppress
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.screens.refusals import record_error_words, refused_line_words
from engine.cards import Card
from engine.deals import MAX_DEAL, dealt_order, opening
from engine.errors import AmbiguousMove, IllegalMove, Rule
from engine.moves import DEAL, ColumnMove, ReserveMove
from engine.notation import split_moves
from engine.packing import pack_line, pack_position, unpack_line, unpack_position
from engine.records import Record, RecordError, parse_record
from engine.resolve import RefusedLine, parse_move, play_typed
from engine.rules import legal_moves, moving_card, play, steps
from engine.variants import VARIANTS
from language import catalogue
from tests.support.games import winning_record

WINS = [winning_record(variant) for variant in VARIANTS]


@st.composite
def games(draw):
    """Random play from a deal, or from part-way through a win, so that runs finish too."""
    if draw(st.booleans()):
        win = draw(st.sampled_from(WINS))
        record = Record(win.variant, win.number, win.moves[: draw(st.integers(0, len(win.moves)))])
    else:
        record = Record(
            draw(st.sampled_from(list(VARIANTS.values()))), draw(st.integers(1, MAX_DEAL))
        )
    position, moves = record.positions()[-1], list(record.moves)
    for choice in draw(st.lists(st.integers(0, 500), max_size=40)):
        if options := legal_moves(position):
            moves.append(options[choice % len(options)])
            position = play(position, moves[-1])
    return Record(record.variant, record.number, tuple(moves))


WORDS = [*"acdhjkqrst0123459 :->,;.#\n♠♥️→с３³٣", "10", "deal", " to ", " of ", "ace", "9" * 30]
texts = st.one_of(st.text(), st.lists(st.sampled_from(WORDS), max_size=12).map("".join))


@given(games())
def test_cards_are_conserved(record):
    deck = Counter(dealt_order(record.variant, record.number))
    for position in record.positions():
        held = [*sum(position.columns, ()), *position.stock, *filter(None, position.reserve)]
        gone = [Card(rank, suit) for suit in position.runs for rank in range(1, 14)]
        assert Counter(held + gone) == deck


@given(games())
def test_a_move_plays_exactly_when_it_is_listed_as_legal(record):
    position = record.positions()[-1]
    columns = range(-1, record.variant.columns + 1)
    rows = range(-1, max(map(len, position.columns)) + 1)
    candidates = [
        DEAL,
        *(ReserveMove(slot, target) for slot in range(-1, 3) for target in columns),
        *(ColumnMove(s, row, t) for s in columns for row in rows for t in columns),
    ]
    played = []
    for move in candidates:
        with suppress(IllegalMove):
            play(position, move)
            played.append(move)
    assert Counter(played) == Counter(legal_moves(position))
    assert [parse_move(position, str(move)) for move in played] == played


@given(games())
def test_records_and_packed_forms_round_trip(record):
    position = record.positions()[-1]
    assert parse_record(str(record)) == record
    assert unpack_position(record.variant, pack_position(position)) == position
    assert unpack_line(pack_line(record.moves)) == record.moves


@settings(max_examples=500)
@given(games(), texts)
def test_any_text_is_played_legally_or_refused_in_a_toast(record, text):
    position, parts = record.positions()[-1], split_moves(text)
    try:
        made = play_typed(position, parts)
    except RefusedLine as refused:
        assert 0 < len(refused_line_words(catalogue(), refused, len(parts), position)) <= 200
    else:
        assert not made or made[0].move in legal_moves(position)


@settings(max_examples=500)
@given(st.sampled_from(["", "wasp ", "scorpion 331\n", "mice 7\n"]), texts)
def test_any_text_is_a_record_or_a_record_error(start, text):
    try:
        record = parse_record(start + text)
    except RecordError as error:
        assert record_error_words(catalogue(), error).startswith(f"line {error.line}")
    else:
        assert record.positions()[0] == opening(record.variant, record.number)


def reshuffled(position, chance):
    """The same to a player's eye."""
    columns = list(zip(position.columns, position.hidden, strict=True))
    unseen = [*position.stock, *(card for column, n in columns for card in column[:n])]
    chance.shuffle(unseen)
    dealt = tuple((*(unseen.pop() for _ in range(n)), *column[n:]) for column, n in columns)
    return replace(position, columns=dealt, stock=tuple(unseen))


def some_line(position, chance):
    """A few legal moves and a chance one, typed in any form."""
    deck, columns, texts = dealt_order(position.variant, 1), position.variant.columns, []
    for _ in range(chance.randint(1, 4)):
        if options := legal_moves(position):
            move = chance.choice(options)
            by_name = move != DEAL and chance.random() < 0.3
            texts.append(moving_card(position, move).code if by_name else str(move))
            position = play(position, move)
    column = chance.randrange(columns)
    cell = f"c{column + 1}:{len(position.columns[column])}"
    target = chance.choice([f"c{chance.randint(1, columns)}", chance.choice(deck).code, ""])
    source = chance.choice([cell, chance.choice(deck).code, *[f"c{column + 1}"] * bool(target)])
    return [*texts, f"{source} {target}"]


def refusal(position, texts):
    try:
        play_typed(position, texts)
    except RefusedLine as refused:
        return refused
    return None


@settings(max_examples=150, deadline=None)
@given(games(), st.randoms(use_true_random=True))
def test_a_refusal_is_true_of_and_the_same_for_all_that_the_unseen_cards_may_be(record, chance):
    start = chance.choice(record.positions()[:25])
    texts = some_line(start, chance)
    refusals = [refusal(reshuffled(start, chance), texts) for _ in range(8)]
    told = [(each.index, each.error, each.position is None) for each in refusals if each]
    assert all(each == told[0] for each in told)
    if told and getattr(told[0][1], "rule", None) != Rule.DEPENDS_ON_UNSEEN:
        assert all(refusals)
    if told and refusals[0] and refusals[0].position:
        assert isinstance(told[0][1], AmbiguousMove)
        for move in told[0][1].candidates:
            made = [next(steps(each.position, [move])) for each in refusals]
            assert len({(each.moved[0], each.onto) for each in made}) == 1
