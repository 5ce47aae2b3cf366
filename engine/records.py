"""A game as text: the variant and deal number, then a move a line."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from engine.deals import MAX_DEAL, opening
from engine.errors import MoveError
from engine.moves import Move
from engine.notation import split_moves
from engine.position import Position
from engine.resolve import parse_move
from engine.rules import play, steps
from engine.typing_noise import bounded_int, normalise
from engine.variants import Variant, find_variant

MAX_GAME_MOVES = 5000
MAX_RECORD_BYTES = 1_000_000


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
    """`wasp 2 1,331` as ("wasp 2", 1331). Either part may be missing; the number is unchecked."""
    words = " ".join(normalise(text).split()).rstrip(".!,; ")
    match = re.search(r"(?:^|(?<=[ #:,;]))(-?)(\d{1,3}(?:[,.]\d{3})++|\d++)$", words)
    if match is None:
        return words, None
    number = bounded_int(re.sub(r"\D", "", match[2]))
    return words[: match.start()].strip(" #:,;"), -number if match[1] else number


def parse_record(text: str) -> Record:
    """Raises RecordError."""
    lines = (
        (number, content)
        for number, line in enumerate(re.split(r"\r\n|\r|\n", text), start=1)
        if (content := line.partition("#")[0].strip()) and split_moves(content)
    )
    line, header = next(lines, (1, ""))
    name, number = split_deal_name(header)
    variant = find_variant(name)
    if not name or (variant is None and number is None):
        raise RecordError(line, header, Flaw.NO_HEADER)
    if variant is None:
        raise RecordError(line, header, Flaw.UNKNOWN_VARIANT)
    if number is None or not 1 <= number <= MAX_DEAL:
        raise RecordError(line, header, Flaw.BAD_DEAL_NUMBER)

    position = opening(variant, number)
    moves: list[Move] = []
    for line, content in lines:
        for words in split_moves(content):
            if len(moves) == MAX_GAME_MOVES:
                raise RecordError(line, content, Flaw.TOO_MANY_MOVES)
            try:
                moves.append(parse_move(position, words))
            except MoveError as error:
                raise RecordError(line, content, error, position) from None
            position = play(position, moves[-1])
    return Record(variant, number, tuple(moves))
