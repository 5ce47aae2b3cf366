"""A FreeCell position as text: a column a line, or by rows as it lies on a screen."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from engine.model.cards import DECK, RANK_CODES, Card, Suit
from engine.model.position import FOUNDATION_SUITS, Column, Position
from engine.notation.standard import is_standard, words_of
from engine.notation.typing_noise import normalise
from engine.notation.vocabulary import RANKS, SUIT_LETTERS
from engine.variants import FREECELL

_COLUMNS, _CELLS = FREECELL.columns, 4
_WIDTH = 4  # of a card, as fc-solve aligns them
_LONGEST_LINE = 300
_MOST_LINES = 60
_FEWEST_BARE_CARDS = 20  # with no label or colon, fewer are taken for moves
_NEARLY_A_DECK = 48

_SUITS = SUIT_LETTERS | {suit.symbol: suit for suit in Suit}
_RANK, _SUIT = "(10|[2-9atjqk])", f"([{''.join(_SUITS)}])"
_CARDS = (re.compile(_RANK + _SUIT), re.compile(_SUIT + _RANK))
_HOME = re.compile(rf"{_SUIT}[-:=](1[0-3]|[0-9atjqk])")
_LABEL = re.compile(
    r"\s*+(?:(?P<homes>foundations?|founds?|homes?) ?:|(?P<cells>free ?cells?|cells?|fc) ?:"
    r"|(?:(?:column|col|c)? ?\d ?)?:|\d[.)](?= ))",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\s,;|\[\]]++")


class LayoutFlaw(Enum):
    NOT_A_CARD = auto()
    DOUBLED = auto()
    MISSING = auto()
    DOUBLED_AND_MISSING = auto()
    COLUMNS = auto()
    CELLS = auto()
    OUT_OF_LINE = auto()
    ALL_HOME = auto()


@dataclass
class BadLayout(Exception):
    flaw: LayoutFlaw
    line: int
    doubled: tuple[Card, ...] = ()
    missing: tuple[Card, ...] = ()
    word: str = ""


class _LineRole(Enum):
    HOMES = auto()
    CELLS = auto()
    HEADER = auto()  # cells and foundations on one line, as fc-solve draws them over its rows
    COLUMN = auto()
    BARE = auto()  # a column or a row


class _Mark(NamedTuple):
    end: int  # in characters
    card: Card | None  # None for a dash that keeps a place


class _LayoutLine(NamedTuple):
    kind: _LineRole
    spots: tuple[_Mark, ...]
    homes: tuple[Card, ...]  # every card that it says is home
    unread: tuple[str, ...]

    @property
    def cards(self) -> Column:
        return tuple(spot.card for spot in self.spots if spot.card)


def layout_length(texts: Sequence[str]) -> int:
    """How many of the first lines are a layout, however faulty. 0 if they are none."""
    lines: list[_LayoutLine] = []
    cards: set[Card] = set()
    for text in texts[:_MOST_LINES]:
        line, kinds = _read_line(text), {each.kind for each in lines}
        if line is None or (line.kind in kinds - {_LineRole.COLUMN, _LineRole.BARE}):
            break
        # What follows a whole layout may be moves that look like cards.
        if line.kind is _LineRole.BARE and (len(cards) == len(DECK) or _LineRole.COLUMN in kinds):
            break
        lines.append(line)
        cards.update(line.cards, line.homes)
    if any(line.homes or line.kind in (_LineRole.HOMES, _LineRole.HEADER) for line in lines):
        return len(lines)
    count, has_commas = sum(len(line.cards) for line in lines), "," in "".join(texts[: len(lines)])
    if len(lines) == 1:
        return int(count >= _NEARLY_A_DECK and not has_commas)
    fewest = _NEARLY_A_DECK if has_commas else _FEWEST_BARE_CARDS
    return len(lines) if count >= fewest and count > 2 * len(lines) else 0


def read_layout(texts: dict[int, str]) -> Position:
    """From the lines that `layout_length` has counted, by their numbers. Raises BadLayout."""
    lines = {number: line for number, text in texts.items() if (line := _read_line(text))}
    _check_cards(lines)
    cells: list[Card | None] = []
    for number, line in lines.items():
        if line.kind in (_LineRole.CELLS, _LineRole.HEADER):
            cells = _cells(line.spots)
            if any(cells[_CELLS:]):
                raise BadLayout(LayoutFlaw.CELLS, number)
    columns = _columns(lines)
    if len(columns) > _COLUMNS:
        raise BadLayout(LayoutFlaw.COLUMNS, max(lines))
    at_home = Counter(card.suit for line in lines.values() for card in line.homes)
    return Position(
        FREECELL,
        (*columns, *[()] * (_COLUMNS - len(columns))),
        (0,) * _COLUMNS,
        reserve=(*cells, *[None] * _CELLS)[:_CELLS],
        foundations=tuple(at_home[suit] for suit in FOUNDATION_SUITS),
    )


def layout_text(position: Position) -> str:
    """As fc-solve writes it, but with a dash for a free cell before a taken one."""
    counts = dict(zip(FOUNDATION_SUITS, position.foundations, strict=True))
    homes = " ".join(f"{suit}-{('0' + RANK_CODES)[counts[Suit(suit)]]}" for suit in "HCDS")
    cells = "".join(f"{card.code if card else '-':>{_WIDTH}}" for card in position.reserve)
    columns = (" ".join([":", *(card.code for card in column)]) for column in position.columns)
    return "\n".join([f"Foundations: {homes}", f"Freecells:{cells.rstrip(' -')}", *columns])


def move_between(before: Position, after: Position) -> str:
    """In fc-solve's words, for its output of boards alone."""

    def sizes(position: Position) -> dict[str, int]:
        columns = {f"stack {n}": len(column) for n, column in enumerate(position.columns)}
        cells = {f"freecell {n}": bool(card) for n, card in enumerate(position.reserve)}
        return columns | cells | {"the foundations": sum(position.foundations)}

    old = sizes(before)
    gains = {pile: size - old[pile] for pile, size in sizes(after).items()}
    source, *_, target = sorted(gains, key=gains.__getitem__)
    return f"move {gains[target]} cards from {source} to {target}"


@lru_cache(maxsize=256)
def _read_line(text: str) -> _LayoutLine | None:
    if len(text) > _LONGEST_LINE:
        return None
    label = _LABEL.match(text)
    rest = text[label.end() if label else 0 :].replace("\ufe0f", "").expandtabs()
    kind = _LineRole.BARE
    if label:
        kind = (
            _LineRole.HOMES
            if label["homes"]
            else _LineRole.CELLS
            if label["cells"]
            else _LineRole.COLUMN
        )
    spots: list[_Mark] = []
    tops: list[Card] = []
    unread: list[str] = []
    for found in _WORD.finditer(rest):
        word = normalise(found[0]).strip(".")
        if home := _HOME.fullmatch(word):
            tops.append(Card(RANKS.get(home[2]) or int(home[2]), _SUITS[home[1]]))
        elif (card := _card(word)) and kind is _LineRole.HOMES:
            tops.append(card)
        elif card or word.strip("-•") in ("", "empty"):
            spots.append(_Mark(found.end(), card))
        else:
            unread.append(found[0])
    if tops and kind is _LineRole.BARE:
        kind = _LineRole.HEADER
    if 2 * len(unread) > len(spots) + len(tops) + (kind is not _LineRole.BARE):
        return None
    if kind is _LineRole.BARE and unread and is_standard(words_of(text)):
        return None
    homes = {Card(rank, top.suit) for top in tops for rank in range(1, top.rank + 1)}
    return _LayoutLine(kind, tuple(spots), tuple(homes), tuple(unread))


def _card(word: str) -> Card | None:
    if match := _CARDS[0].fullmatch(word):
        return Card(RANKS[match[1]], _SUITS[match[2]])
    match = _CARDS[1].fullmatch(word)
    return Card(RANKS[match[2]], _SUITS[match[1]]) if match and not match[1].isalpha() else None


def _check_cards(lines: dict[int, _LayoutLine]) -> None:
    seen: set[Card] = set()
    doubled: dict[Card, int] = {}
    for number, line in lines.items():
        if line.unread:
            raise BadLayout(LayoutFlaw.NOT_A_CARD, number, word=line.unread[0])
        for card in (*line.cards, *line.homes):
            if card in seen:
                doubled.setdefault(card, number)
            seen.add(card)
    missing = tuple(card for card in DECK if card not in seen)
    if doubled:
        flaw = LayoutFlaw.DOUBLED_AND_MISSING if missing else LayoutFlaw.DOUBLED
        raise BadLayout(flaw, min(doubled.values()), tuple(doubled), missing)
    if missing:
        raise BadLayout(LayoutFlaw.MISSING, min(lines), missing=missing)


def _cells(spots: Sequence[_Mark]) -> list[Card | None]:
    """fc-solve shows a free cell only by the room that it leaves."""
    places = {(spot.end - 1) // _WIDTH: spot.card for spot in spots}
    is_aligned = any(all(spot.end % _WIDTH == edge for spot in spots) for edge in (0, _WIDTH - 1))
    if is_aligned and all(place < _CELLS for place in places):
        return [places.get(place) for place in range(_CELLS)]
    return [spot.card for spot in spots]


def _columns(lines: dict[int, _LayoutLine]) -> list[Column]:
    kinds = {line.kind for line in lines.values()}
    table = {
        n: line for n, line in lines.items() if line.kind in (_LineRole.COLUMN, _LineRole.BARE)
    }
    if _LineRole.HEADER in kinds:
        return _by_rows(table, _WIDTH)
    if _LineRole.COLUMN in kinds or not table:
        return [line.cards for line in table.values()]
    first, *others = table.values()
    if len(lines) == 1:  # the order of dealing
        return [first.cards[column::_COLUMNS] for column in range(_COLUMNS)]
    pitch = mode(_distances(first.spots) or [_WIDTH])
    if others and _are_rows(list(table.values()), pitch):
        return _by_rows(table, pitch)
    numbers = range(min(table), max(table) + 1)
    if len(numbers) <= _COLUMNS and (len(numbers) == _COLUMNS or len(table) < len(lines)):
        return [table[n].cards if n in table else () for n in numbers]  # a blank line is empty
    if len(table) != _COLUMNS:
        raise BadLayout(LayoutFlaw.COLUMNS, min(table))
    return [line.cards for line in table.values()]


def _distances(spots: Iterable[_Mark]) -> list[int]:
    return [right.end - left.end for left, right in pairwise(spots)]


def _are_rows(table: Sequence[_LayoutLine], pitch: int) -> bool:
    counts = [len(line.cards) for line in table]
    if counts != sorted(counts, reverse=True) or counts[0] > _COLUMNS:
        return False
    places = [list(_places(line.spots, pitch)) for line in table]
    has_gaps = any(len(line.spots) > len(line.cards) > 0 for line in table) or any(
        row and row[-1] - min(places[0]) >= len(row) for row in places
    )
    return has_gaps or counts[1] == _COLUMNS or (len(table) != _COLUMNS and counts[0] == _COLUMNS)


def _places(spots: Sequence[_Mark], pitch: int) -> Iterator[int]:
    place, edge = -1, 2 - pitch  # a card has two characters, and a Ten may have three
    for spot in spots:
        place += max(round((spot.end - edge) / pitch - 0.01), 1)
        edge = spot.end
        yield place


def _by_rows(table: dict[int, _LayoutLine], pitch: int) -> list[Column]:
    places = {n: list(_places(line.spots, pitch)) for n, line in table.items()}
    indent = max([0, *(place - _COLUMNS + 1 for row in places.values() for place in row)])
    columns: list[list[Card]] = [[] for _ in range(_COLUMNS)]
    for depth, (number, line) in enumerate(table.items()):
        is_full = len(line.spots) == _COLUMNS
        row = range(_COLUMNS) if is_full else [place - indent for place in places[number]]
        for place, (_, card) in zip(row, line.spots, strict=True):
            if card and (place < 0 or len(columns[place]) != depth):
                raise BadLayout(LayoutFlaw.OUT_OF_LINE, number, word=str(card))
            if card:
                columns[place].append(card)
    return list(map(tuple, columns))
