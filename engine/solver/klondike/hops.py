"""Klondike's boards, and the hops that keep a win if there is one.

A board is the homes, how far the talon is turned, the talon (the waste and the stock, in the order
of dealing), and then the columns. Drawing one, every card of the talon can be had at any time: it
is *spare*. What is left out, and why no win is lost:

- Twins take the same cards, and what lies on one can move to the other whenever that is free. So
  it never matters which of them a card goes on, and a sequence is split only to send home the card
  that this uncovers (Blake and Gent's dominance).
- A spare card is of more use in the talon than anywhere else, and the card that it would cover
  stays free meanwhile. So it waits until a card of a column needs it: to go home after it, or to
  lie on it. Those laid for that are a *bridge*, which a card that fits already leaves to its twin.
- Only a King can use an empty column, so a whole column waits to move until a King lacks one.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache

from engine.model.cards import BLANK, KING
from engine.model.position import Position
from engine.solver.foundation_space import (
    CODES,
    EMPTY_COLUMN,
    HOME,
    NEXT,
    PARENT_KIND,
    Transfer,
    encode,
    homes_of,
    sent_home,
)
from engine.solver.piles import FACE_DOWN, TURN_DOWN
from engine.solver.space import GAP, SINGLE, Board

SHOWN_BLANK = CODES[BLANK]
UNSEEN = SHOWN_BLANK + FACE_DOWN
KINGS = range(NEXT * KING, NEXT * (KING + 1))

_FACE_DOWN_CARDS = bytes(range(FACE_DOWN, 256))
_OVER_KINGS = (PARENT_KIND[KINGS[0]], PARENT_KIND[KINGS[-1]])

Hop = tuple[Board, tuple[Transfer, ...]]  # with no steps, it is a deal
_Landing = tuple[int, bytes]  # a column, and the bridge to lay on it


def board_of(position: Position, draw: int) -> Board:
    talon = encode(position.waste + position.stock).replace(SINGLE[SHOWN_BLANK], SINGLE[UNSEEN])
    turned = len(position.waste)
    if position.waste[-1:] == (BLANK,):
        talon = _showing_blank(talon, turned)
    columns = [
        column[:hidden].translate(TURN_DOWN) + column[hidden:]
        for column, hidden in zip(map(encode, position.columns), position.hidden, strict=True)
    ]
    mark = _mark(turned, len(talon), draw)
    return GAP.join((homes_of(position.foundations), mark, talon, *sorted(columns)))


def _mark(turned: int, size: int, draw: int) -> bytes:
    """A talon that is in step with a fresh pass offers just what that pass does."""
    return SINGLE[1 + turned if turned % draw and turned < size else 1]


def _showing_blank(talon: bytes, turned: int) -> bytes:
    return talon[: turned - 1] + SINGLE[SHOWN_BLANK] + talon[turned:]


@lru_cache
def _within_reach(mark: bytes, size: int, draw: int) -> tuple[int, ...]:
    """The indexes of the talon's cards that dealing brings to the top."""
    counts = {*range(mark[0] - 1, size, draw), *range(0, size, draw), size} - {0}
    return tuple(sorted(count - 1 for count in counts))


@lru_cache(maxsize=1 << 12)
def face_up(column: bytes) -> bytes:
    return column.lstrip(_FACE_DOWN_CARDS)


def _cut(column: bytes, row: int) -> bytes:
    """What is left above a row, its last card face up."""
    if row and column[row - 1] > FACE_DOWN:
        return column[: row - 1] + SINGLE[column[row - 1] - FACE_DOWN]
    return column[:row]


class Spread:
    """A board, laid out to find its hops."""

    def __init__(
        self, board: Board, draw: int, spare: bool, safe_cards: Callable[[bytes], bytes]
    ) -> None:
        self._draw, self._safe_cards = draw, safe_cards
        self._homes, self._mark, self._talon, *self._columns = board.split(GAP)
        self._spare = self._talon if spare else b""
        self._ends: dict[int, int] = {}  # a column, by the kind of its last card
        homes, columns, ends = self._homes, self._columns, self._ends
        for index, column in enumerate(columns):
            if not column:
                ends.update(dict.fromkeys(_OVER_KINGS, index))
                continue
            card = column[-1]
            # Of twins, cover the one that is further from home.
            if card >> 1 not in ends or homes[card % NEXT] < homes[card % NEXT ^ 1]:
                ends[card >> 1] = index

    def settled(self) -> Board:
        return self._settled(self._homes, self._mark, self._talon, self._columns[:])

    def hops(self) -> Iterator[Hop]:
        yield from self._homeward()
        yield from self._shifts()
        if not self._spare:
            yield from self._draws()
        yield from self.returns(needed=True)
        if (first := self._talon.find(UNSEEN)) >= 0:
            size = len(self._talon)
            turned = min(first + self._draw, size)
            mark, talon = _mark(turned, size, self._draw), _showing_blank(self._talon, turned)
            yield GAP.join((self._homes, mark, talon, *self._columns)), ()

    def returns(self, *, needed: bool) -> Iterator[Hop]:
        """Cards back from the foundations: those that are needed, or the rest."""
        for suit, wanted in enumerate(self._homes):
            card = wanted - NEXT
            if card < 3 * NEXT or not (landings := self._landings(card)):
                continue
            homes = self._homes[:suit] + SINGLE[card] + self._homes[suit + 1 :]
            if self.is_needed(card) == needed and card not in self._safe_cards(homes):
                for landing in landings:
                    talon, columns, steps = self._laid(SINGLE[card], landing)
                    yield self._settled(homes, self._mark, talon, columns), steps

    def is_needed(self, card: int) -> bool:
        """Whether a column's face-up cards could go on it, and so turn one up."""
        hiding = [column for column in self._columns if column and column[0] > FACE_DOWN]
        return any(PARENT_KIND[face_up(column)[0]] == card >> 1 for column in hiding)

    def _homeward(self) -> Iterator[Hop]:
        """For each suit, the next card that the columns hold."""
        for wanted in self._homes:
            card = wanted
            while card in self._spare:
                card += NEXT
            for index, column in enumerate(self._columns):
                if card in column:
                    yield from self._sent_home(index, bytes(range(wanted, card + 1, NEXT)))
                    break

    def _sent_home(self, index: int, cards: bytes) -> Iterator[Hop]:
        column, homes = self._columns[index], sent_home(self._homes, cards[-1])
        row = column.index(cards[-1])
        if covering := column[row + 1 :]:
            ways = [self._laid(covering, landing) for landing in self._landings(covering[0])]
        else:
            ways = [(self._talon, self._columns[:], ())]
        for talon, columns, steps in ways:
            columns[index] = _cut(column, row)
            after = self._settled(homes, self._mark, talon.translate(None, cards), columns)
            yield after, (*steps, *[(card, HOME) for card in cards])

    def _shifts(self) -> Iterator[Hop]:
        """All of a column's face-up cards at once."""
        for index, column in enumerate(self._columns):
            if not column:
                continue
            packet = face_up(column)
            row = len(column) - len(packet)
            for landing in self._landings(packet[0]):
                if row or (packet[0] not in KINGS and self._king_lacks_room(landing)):
                    talon, columns, steps = self._laid(packet, landing)
                    columns[index] = _cut(column, row)
                    yield self._settled(self._homes, self._mark, talon, columns), steps

    def _king_lacks_room(self, landing: _Landing) -> bool:
        columns = self._columns
        if not columns[0] and columns[landing[0]]:  # an empty one sorts first, and stays empty
            return False
        return (
            any(king in self._talon or king + NEXT in self._homes for king in KINGS)
            or any(c and c[0] > FACE_DOWN and face_up(c)[0] in KINGS for c in columns)
        )  # fmt: skip

    def _draws(self) -> Iterator[Hop]:
        """Where a card that leaves the talon changes which others come up, each is a hop."""
        homes, talon, ends = self._homes, self._talon, self._ends
        for at in _within_reach(self._mark, len(talon), self._draw):
            card = talon[at]
            if card not in homes and PARENT_KIND[card] not in ends:
                continue
            mark, rest = _mark(at, len(talon) - 1, self._draw), talon[:at] + talon[at + 1 :]
            if card in homes:
                after = self._settled(sent_home(homes, card), mark, rest, self._columns[:])
                yield after, ((card, HOME),)
            for landing in self._landings(card):
                _, columns, steps = self._laid(SINGLE[card], landing)
                yield self._settled(homes, mark, rest, columns), steps

    def _landings(self, card: int) -> list[_Landing]:
        kind = PARENT_KIND[card]
        if kind in self._ends:
            return [(self._ends[kind], b"")]
        if card >= KINGS[0] or not self._spare:
            return []
        return [
            (target, bridge + SINGLE[parent])
            for parent in (2 * kind, 2 * kind + 1)
            if parent in self._spare
            for target, bridge in self._landings(parent)
        ]

    def _laid(
        self, packet: bytes, landing: _Landing
    ) -> tuple[bytes, list[bytes], tuple[Transfer, ...]]:
        """The talon and the columns once the packet has landed, and the steps for it."""
        target, bridge = landing
        columns = self._columns[:]
        end = columns[target][-1:] or SINGLE[EMPTY_COLUMN]
        columns[target] += bridge + packet
        if not bridge:
            return self._talon, columns, ((packet[0], end[0]),)
        steps = tuple(zip(bridge + packet[:1], end + bridge, strict=True))
        return self._talon.translate(None, bridge), columns, steps

    def _settled(self, homes: bytes, mark: bytes, talon: bytes, columns: list[bytes]) -> Board:
        """After the safe moves, those of spare cards too."""
        before = None
        while homes != before:
            before, safe = homes, self._safe_cards(homes)
            for index, column in enumerate(columns):
                if column and column[-1] in safe:
                    homes = sent_home(homes, column[-1])
                    columns[index] = _cut(column, len(column) - 1)
            for card in safe if self._spare else b"":
                if card in talon:
                    homes, talon = sent_home(homes, card), talon.replace(SINGLE[card], b"")
        columns.sort()
        return GAP.join((homes, mark, talon, *columns))
