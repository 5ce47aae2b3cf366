"""A game as text: the variant and deal number, or a FreeCell layout, then a move a line."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from hashlib import sha256
from itertools import islice, pairwise
from typing import NamedTuple

from engine.deals import (
    MICROSOFT,
    deal_number,
    dealt_order,
    has_namesake,
    is_microsofts,
    lay_out,
    number_text,
)
from engine.model.cards import Card
from engine.model.errors import MoveError, UnreadableMove
from engine.model.moves import Move
from engine.model.position import Position, Variant
from engine.notation import lists
from engine.notation.blanks import RefusedLine
from engine.notation.layouts import (
    BadLayout,
    LayoutFlaw,
    layout_length,
    layout_text,
    move_between,
    read_layout,
)
from engine.notation.names import find_variant, split_deal_name
from engine.notation.packing import pack_position
from engine.notation.phrases import each_move, read_phrase
from engine.notation.resolve import parse_move, play_words, separate
from engine.notation.standard import is_remark, looks_standard, words_of
from engine.rules import play, positions_along
from engine.rules.freecell import order_of
from engine.variants import FREECELL

MAX_GAME_MOVES = 5000
MAX_RECORD_BYTES = 1_000_000
_LINES_TO_HEADER = 4  # it may follow a greeting, a title and a code fence
_LONGEST_HEADER = 200
_LONGEST_GLANCE = 4096  # characters: a whole message
_LINES_AT_A_GLANCE = 70
_LONGEST_LINE = 20 * MAX_GAME_MOVES  # characters
_MOST_LINES = 4 * MAX_GAME_MOVES
_LINE = re.compile(r"\r\n|\r|\n")
_COLUMN_NUMBERS = re.compile(r"\W*+" + r"\W++".join(f"[cC]?{n}" for n in range(1, 9)) + r"\W*+")
_FILLER = " \t.,;•·!?…`~*_=-"


class Flaw(Enum):
    NO_HEADER = auto()
    UNKNOWN_VARIANT = auto()
    BAD_DEAL_NUMBER = auto()
    NOT_MICROSOFTS = auto()
    TOO_MANY_MOVES = auto()
    LINE_TOO_LONG = auto()


@dataclass
class RecordError(Exception):
    line: int
    text: str
    cause: Flaw | MoveError | BadLayout
    position: Position | None = None  # where a move was refused
    namesake: int | None = None  # Microsoft's deal, for which these moves may have been written


@dataclass(frozen=True, slots=True)
class Record:
    variant: Variant
    number: int
    moves: tuple[Move, ...] = ()
    layout: Position | None = None  # one that was pasted, and so has no number to deal it by

    @property
    def order(self) -> tuple[Card, ...]:
        return order_of(self.layout) if self.layout else dealt_order(self.variant, self.number)

    @property
    def name(self) -> str:
        """`wasp 37`, or `freecell layout`."""
        return f"{self.variant.id} {'layout' if self.layout else number_text(self.number)}"

    def opening(self) -> Position:
        return lay_out(self.variant, self.order)

    def positions(self) -> list[Position]:
        """The deal, then the position after each move."""
        start = self.opening()
        return positions_along(start, self.moves)

    def __str__(self) -> str:
        header = f"{self.variant.id}\n{layout_text(self.layout)}" if self.layout else self.name
        return "".join(f"{line}\n" for line in (header, *self.moves))


class _Line(NamedTuple):
    number: int
    content: str  # with its indent, which places the cards of a layout
    comment: str = ""

    def error(self, cause: Flaw | MoveError, position: Position | None = None) -> RecordError:
        return RecordError(self.number, self.content.strip()[:_LONGEST_HEADER], cause, position)


class _Header(NamedTuple):
    line: _Line
    name: str = ""
    variant: Variant | None = None
    deal: int | None = None
    layout: Sequence[_Line] = ()
    length: int = 0  # in lines, with any prose before it and its layout

    @property
    def is_whole(self) -> bool:
        return bool(self.layout) or (self.variant is not None and self.deal is not None)


def _lines(text: str) -> Iterator[_Line]:
    for number, line in enumerate(_LINE.split(text), start=1):
        content, _, comment = line.partition("#")
        is_blank = not content.strip(_FILLER) or content.isspace()
        if not (is_blank or is_remark(content) or _COLUMN_NUMBERS.fullmatch(content)):
            yield _Line(number, content, comment)


def _as_header(line: _Line) -> _Header:
    if len(line.content.strip()) > _LONGEST_HEADER:
        return _Header(line)
    name, deal = split_deal_name(line.content)
    if deal is None and line.comment:  # `scorpion #331`
        comment = line.comment.partition("#")[0][:_LONGEST_HEADER]
        if split_deal_name(comment)[0] in ("", FREECELL.id):
            name, deal = split_deal_name(f"{line.content} #{comment}")
    return _Header(line, name, find_variant(name), deal)


def _layout_at(lines: Sequence[_Line], start: int) -> Sequence[_Line]:
    near = lines[start : start + _LINES_AT_A_GLANCE]
    return near[: layout_length([line.content for line in near])]


def _find_header(lines: Sequence[_Line]) -> _Header:
    """If there is none, gives the line that is most like one."""
    tried: list[_Header] = []
    for index, line in enumerate(lines[:_LINES_TO_HEADER]):
        header = _as_header(line)._replace(length=index + 1)
        if header.is_whole and header.variant == FREECELL:
            layout = _layout_at(lines, index + 1)
            header = header._replace(layout=layout, length=index + 1 + len(layout))
        elif not header.is_whole and (layout := _layout_at(lines, index)):
            header = _Header(line, layout=layout, length=index + len(layout))
        if header.is_whole:  # but a move is never skipped as prose
            return next((each for each in tried if _starts_with_a_move(each.line)), header)
        tried.append(header)
    return max(tried, key=lambda each: bool(each.variant), default=_Header(_Line(1, "")))


def _starts_with_a_move(line: _Line) -> bool:
    with suppress(UnreadableMove):
        return bool(read_phrase(next(each_move(line.content.strip()[:40]), "")))
    return False


def _is_prose(lines: Sequence[_Line]) -> bool:
    """A few words after a layout, such as `Any ideas?`"""
    return len(lines) <= _LINES_TO_HEADER and not any(
        re.search(r"\d", line.content) or looks_standard(line.content) or _starts_with_a_move(line)
        for line in lines
    )


def looks_like_record(text: str) -> bool:
    """Whether text starts with a header or a layout, however good that and its moves are."""
    return _find_header(list(islice(_lines(text[:_LONGEST_GLANCE]), _LINES_AT_A_GLANCE))).is_whole


def parse_record(text: str) -> Record:
    """Raises RecordError."""
    lines = list(islice(_lines(text), _MOST_LINES + 1))
    header = _find_header(lines)
    record, body = _dealt(header), lines[header.length :]
    for line in body[:_LINES_TO_HEADER]:  # the first header may have been a title
        again = _as_header(line)
        if not again.is_whole or (again.variant, again.deal) != (header.variant, header.deal):
            break
        body = body[1:]
    if too_long := next((line for line in body if len(line.content) > _LONGEST_LINE), None):
        raise too_long.error(Flaw.LINE_TOO_LONG)
    if header.layout:
        body = [] if _is_prose(body) else _without_boards(record.opening(), body)
    moves = _standard_moves(record, body) or _exact_moves(record.opening(), body)
    if len(lines) > _MOST_LINES:
        raise lines[-1].error(Flaw.TOO_MANY_MOVES)
    return replace(record, moves=tuple(moves))


def _dealt(header: _Header) -> Record:
    line, name, variant, named, layout_lines, _ = header
    number = deal_number(variant, named) if variant and named is not None else None
    if layout_lines:
        layout = _read_layout(layout_lines)
        if layout.won:
            raise RecordError(line.number, "", BadLayout(LayoutFlaw.ALL_HOME, line.number))
        if number and Record(FREECELL, number).opening() == layout:
            return Record(FREECELL, number)
        return Record(FREECELL, layout_number(layout), layout=layout)
    if not name or (variant is None and named is None):
        raise line.error(Flaw.NO_HEADER)
    if variant is None:
        raise line.error(Flaw.UNKNOWN_VARIANT)
    if number is None:
        elsewhere = not variant.family.has_microsoft_deals and is_microsofts(named or 0)
        raise line.error(Flaw.NOT_MICROSOFTS if elsewhere else Flaw.BAD_DEAL_NUMBER)
    return Record(variant, number)


def _read_layout(lines: Sequence[_Line]) -> Position:
    try:
        return read_layout({line.number: line.content for line in lines})
    except BadLayout as bad:
        raise RecordError(bad.line, "", bad) from None


def _without_boards(start: Position, body: Sequence[_Line]) -> list[_Line]:
    """fc-solve may print the board after each move, or instead of it."""
    moves: list[_Line] = []
    boards: list[Sequence[_Line]] = []
    index = 0
    while index < len(body):
        # Only a board has a colon, or a foundation such as `H-0`.
        board = _layout_at(body, index) if re.search(":|H-", body[index].content) else ()
        if board:
            boards.append(board)
        else:
            moves.append(body[index])
        index += len(board) or 1
    if moves:
        return moves
    shown = pairwise([start, *map(_read_layout, boards)])
    return [
        _Line(board[0].number, move_between(*pair))
        for board, pair in zip(boards, shown, strict=True)
    ]


def _standard_moves(record: Record, body: Sequence[_Line]) -> list[Move]:
    """Empty unless the body is in FreeCell's standard notation."""
    start_of_body = "\n".join(line.content for line in body[:_LONGEST_GLANCE])
    if not record.variant.family.has_standard_notation or not looks_standard(start_of_body):
        return []
    each_word = ((line, word) for line in body for word in words_of(line.content))
    found = list(islice(each_word, MAX_GAME_MOVES + 1))
    words = [word for _, word in found]
    if len(words) > MAX_GAME_MOVES:
        raise found[-1][0].error(Flaw.TOO_MANY_MOVES)
    start = record.opening()
    try:
        taps = play_words(start, words, lists.MICROSOFTS_RULE)
    except RefusedLine as refused:
        line, word = found[refused.index]
        namesake = (
            MICROSOFT + record.number if has_namesake(record.variant, record.number) else None
        )
        raise RecordError(line.number, word, refused.error, start, namesake) from None
    made = [each for tap in taps for each in tap.steps]
    is_written = sum(len(tap.chosen) for tap in taps) < len(words)  # it spells automatic moves out
    if not made[-1].after.won and not is_written:  # like any record, it stops at its last move
        made = made[: len(made) - len(taps[-1].followed)]
    moves = [each.move for each in made]
    if len(moves) > MAX_GAME_MOVES:
        raise found[-1][0].error(Flaw.TOO_MANY_MOVES)
    return moves


def _exact_moves(position: Position, body: Sequence[_Line]) -> list[Move]:
    moves: list[Move] = []
    for line in body:
        for text in each_move(line.content):
            for words in separate(position, [text]):
                if len(moves) == MAX_GAME_MOVES:
                    raise line.error(Flaw.TOO_MANY_MOVES)
                try:
                    moves.append(parse_move(position, words))
                except MoveError as error:
                    raise line.error(error, position) from None
                position = play(position, moves[-1])
    return moves


def layout_number(layout: Position) -> int:
    return -1 - int.from_bytes(sha256(pack_position(layout).encode()).digest()[:7])
