"""A game as text: the variant and deal number, then a move a line."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from engine.deals import MAX_DEAL, opening
from engine.errors import MoveError, UnreadableMove
from engine.moves import Move
from engine.notation import each_move, read_phrase
from engine.position import Position
from engine.resolve import parse_move, separate
from engine.rules import play, steps
from engine.typing_noise import bounded_int, normalise
from engine.variants import Variant, find_variant

MAX_GAME_MOVES = 5000
MAX_RECORD_BYTES = 1_000_000
_LINES_TO_HEADER = 4  # it may follow a greeting, a title and a code fence
# Matched against reversed text: a search for a number at the end takes quadratic time.
_LAST_NUMBER = re.compile(r"((?:\d{3}[,.])+\d{1,3}|\d++)(-?)(?=[ #:,;·•]|$)")
_AFTER_TITLE = re.compile(r"(deal #?[\d,.]++) ?[·•].*")
_NUMBER_LABEL = re.compile(r"\b(?:deal|game|number|no\.?)$")
_SEPARATORS = " #:,;·•"


class Flaw(Enum):
    NO_HEADER = auto()
    UNKNOWN_VARIANT = auto()
    BAD_DEAL_NUMBER = auto()
    TOO_MANY_MOVES = auto()


@dataclass
class RecordError(Exception):
    line: int
    text: str
    cause: Flaw | MoveError
    position: Position | None = None  # where a move was refused


@dataclass(frozen=True, slots=True)
class Record:
    variant: Variant
    number: int
    moves: tuple[Move, ...] = ()

    def positions(self) -> list[Position]:
        """The deal, then the position after each move."""
        start = opening(self.variant, self.number)
        return [start, *(made.after for made in steps(start, self.moves))]

    def __str__(self) -> str:
        return "".join(f"{line}\n" for line in (f"{self.variant.id} {self.number}", *self.moves))


def split_deal_name(text: str) -> tuple[str, int | None]:
    """`wasp 2 1,331` as ("wasp 2", 1331), and a title such as `Wasp · Deal 37` likewise.

    Either part may be missing; the number is unchecked.
    """
    name = _AFTER_TITLE.sub(r"\1", " ".join(normalise(text).split())).rstrip(".!,; ")
    number = None
    if match := _LAST_NUMBER.match(name[::-1]):
        number = bounded_int(re.sub(r"\D", "", match[1][::-1])) * (-1 if match[2] else 1)
        name = name[: -match.end()].strip(_SEPARATORS)
    if label := _NUMBER_LABEL.search(name):
        name = name[: label.start()].strip(_SEPARATORS)
    return name, number


class _Line(NamedTuple):
    number: int
    content: str
    comment: str = ""


class _Header(NamedTuple):
    line: _Line
    name: str
    variant: Variant | None
    deal: int | None


def _lines(text: str) -> Iterator[_Line]:
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        content, _, comment = line.partition("#")
        if content.strip() and any(each_move(content)):
            yield _Line(number, content.strip(), comment)


def _as_header(line: _Line) -> _Header:
    name, deal = split_deal_name(line.content)
    if deal is None and line.comment:  # `scorpion #331`
        words, number = split_deal_name(line.comment.partition("#")[0])
        deal = None if words else number
    return _Header(line, name, find_variant(name), deal)


def _find_header(lines: Iterator[_Line]) -> _Header:
    """Reads up to the header. If there is none, gives the line that is most like one."""
    tried: list[_Header] = []
    for line in islice(lines, _LINES_TO_HEADER):
        tried.append(header := _as_header(line))
        if header.variant and header.deal is not None:
            return header
        with suppress(UnreadableMove):
            read_phrase(next(each_move(line.content)))
            break  # a move is never skipped as prose
    return max(tried, key=lambda each: bool(each.variant), default=_as_header(_Line(1, "")))


def looks_like_record(text: str) -> bool:
    """Whether text has a record's header, however good its deal number and its moves are."""
    header = _find_header(_lines(text))
    return header.variant is not None and header.deal is not None


def parse_record(text: str) -> Record:
    """Raises RecordError."""
    lines = _lines(text)
    (line, header, _), name, variant, number = _find_header(lines)
    if not name or (variant is None and number is None):
        raise RecordError(line, header, Flaw.NO_HEADER)
    if variant is None:
        raise RecordError(line, header, Flaw.UNKNOWN_VARIANT)
    if number is None or not 1 <= number <= MAX_DEAL:
        raise RecordError(line, header, Flaw.BAD_DEAL_NUMBER)

    position = opening(variant, number)
    moves: list[Move] = []
    for line, content, comment in lines:
        if not moves:
            again = _as_header(_Line(line, content, comment))
            if (again.variant, again.deal) == (variant, number):  # the first was a title
                continue
        for words in separate(position, each_move(content)):
            if len(moves) == MAX_GAME_MOVES:
                raise RecordError(line, content, Flaw.TOO_MANY_MOVES)
            try:
                moves.append(parse_move(position, words))
            except MoveError as error:
                raise RecordError(line, content, error, position) from None
            position = play(position, moves[-1])
    return Record(variant, number, tuple(moves))
