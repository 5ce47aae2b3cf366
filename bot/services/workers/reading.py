"""Reading messages and records, which the workers do unless the text is very short."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from engine.model.position import Position, Step
from engine.notation.blanks import RefusedLine
from engine.notation.lists import Tap
from engine.notation.phrases import each_move
from engine.notation.records import MAX_GAME_MOVES, Record, RecordError, parse_record
from engine.notation.resolve import play_texts, play_words, separate
from engine.notation.standard import looks_standard, words_of
from engine.rules import steps
from engine.rules.autoplay import Autoplay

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
