"""Reading messages and records, which the workers do unless the text is very short."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from engine.autoplay import Autoplay
from engine.errors import RefusedLine
from engine.families.freecell.notation import looks_standard, words_of
from engine.notation import each_move
from engine.position import Position
from engine.records import MAX_GAME_MOVES, Record, RecordError, parse_record
from engine.resolve import play_texts, play_words, separate
from engine.rules import Step, steps
from engine.typed.lists import Tap

MAX_MESSAGE_MOVES = 200


class Typed(NamedTuple):
    texts: list[str]  # a move each
    standard: bool
    outcome: list[Tap] | RefusedLine | int  # or the limit that it is over


def read_moves(position: Position, text: str, autoplay: Autoplay, played: Sequence[Step]) -> Typed:
    standard = position.variant.family.has_standard_notation and looks_standard(text)
    if standard:  # a solver's solution may be longer than anyone types
        texts, most = words_of(text), MAX_GAME_MOVES
    else:
        most = MAX_MESSAGE_MOVES
        texts = separate(position, list(islice(each_move(text), most + 1)) or [""])
    if len(texts) > most:
        return Typed([], standard, most)
    play = play_words if standard else play_texts
    try:
        return Typed(texts, standard, play(position, texts, autoplay, played))
    except RefusedLine as refused:
        refused.moves = len(texts)
        return Typed(texts, standard, refused)


def read_record(text: str) -> tuple[Record, list[Step]] | RecordError:
    try:
        record = parse_record(text)
    except RecordError as error:
        return error
    return record, list(steps(record.opening(), record.moves))
