from collections import Counter
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.screens.refusals import record_error_words, refused_line_words
from engine.cards import Card
from engine.deals import MAX_DEAL, dealt_order, opening
from engine.errors import IllegalMove
from engine.moves import DEAL, ColumnMove, ReserveMove
from engine.notation import split_moves
from engine.packing import pack_line, pack_position, unpack_line, unpack_position
from engine.records import Record, RecordError, parse_record
from engine.resolve import RefusedLine, parse_move, play_typed
from engine.rules import legal_moves, play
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
