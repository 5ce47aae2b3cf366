"""Proves a position lost without searching it, in the games where every card is unique.

The game is relaxed so that a moved card covers nothing, and neither does the stock. All that is
left to track is which cards have been *freed*: have parted from the card, or the empty column,
that they lie on now. In a real game that happens in one of three ways.

1. The card moves onto its parent. It is then face up and the parent exposed; and if the parent is
   now in its packet, a card between them has been freed.
2. It is *parked*: moved, face up, into an empty column, which it fills until it moves on as in 1
   or leaves as in 3. A column's first card uncovers nothing by this, and counts as not moving.
3. It is a face-up King whose run leaves. Each lower card of the suit then lay on its parent from
   the start or has met the conditions of 1, and the Ace has been exposed.

A covered card is exposed, or turned up, only once the card on it is freed. Stock cards count as
exposed from the start, and a reserve card once it is freed.

Steps 1 and 3 use nothing up, so we take them as soon as we can, and we try every choice of step 2.
Now follow any real game, parking a card whenever that game parks one that we have not freed. We
stay ahead: we have freed all that it has, and each card that we have parked fills a real column,
so we never have fewer empty ones. A real win is thus a relaxed win, and without one all is lost.

Where any card may be parked, that includes a card on its parent. This exposes a parent that nothing
else can use, and may split a packet. We allow for it by dropping the packet condition of step 1
from the first empty column on.
"""

from dataclasses import dataclass
from itertools import compress

from engine.model.cards import ACE, KING
from engine.model.position import Variant
from engine.solver.piles import FACE_DOWN, KINGS, RANK, TURN_UP
from engine.solver.scorpion.board import column_ends, loose_cells
from engine.solver.space import GAP, SINGLE, Board

_MAX_CHOICES = 200  # beyond this many the test gives up, and proves nothing
_SUITS_BELOW_KING = bytes(code | RANK if ACE <= code & RANK < KING else 0 for code in range(256))


def is_dead_end(variant: Variant, board: Board) -> bool:
    return not _RelaxedGame(variant, board).may_be_won()


@dataclass(slots=True)
class _RelaxedPosition:
    """A position of the relaxed game. Its numbers are cells, which no card ever leaves."""

    held: bytearray  # the cards not yet freed; zero for the others, and for gaps
    waiting: list[tuple[int, int]]  # a child that cannot move yet, and its exposed parent
    kings: list[int]  # of the runs that have not left
    parked: bytes = b""
    empty_columns: int = 0

    def parking(self, at: int) -> "_RelaxedPosition":
        held = self.held.copy()
        held[at] = 0
        parked = self.parked + SINGLE[self.held[at]]
        return _RelaxedPosition(
            held, self.waiting.copy(), self.kings, parked, self.empty_columns - 1
        )


class _RelaxedGame:
    def __init__(self, variant: Variant, board: Board) -> None:
        self.variant = variant
        self.cells = cells = GAP + board
        self.cards = cells.translate(TURN_UP)
        self.loose = loose_cells(cells)
        self.spare = cells.rfind(0) + 1  # where the stock or reserve starts
        self.tried: set[bytes] = set()

    def may_be_won(self) -> bool:
        exposed = column_ends(self.cells)
        if not self.variant.family.has_reserve:
            exposed += range(self.spare, len(self.cells))
        kings = [at for king in KINGS if (at := self.cards.find(king)) > 0]
        return self._may_win_from(_RelaxedPosition(bytearray(self.cards), [], kings), exposed)

    def _may_win_from(self, now: _RelaxedPosition, exposed: list[int]) -> bool:
        while exposed:
            self._move_children(now, exposed)
            exposed = self._end_waits(now) or self._finish_runs(now)
        if not now.kings:
            return True
        # The freed cards settle all the rest, so they alone identify a position.
        if not now.empty_columns or (held := bytes(now.held)) in self.tried:
            return False
        self.tried.add(held)
        return len(self.tried) > _MAX_CHOICES or any(
            self._may_win_from(now.parking(at), [at - 1 if at < self.spare else at])
            for at in self._worth_parking(now)
        )

    def _move_children(self, now: _RelaxedPosition, exposed: list[int]) -> None:
        """Step 1: each exposed card takes its child, which exposes the next card, and so on."""
        cells, cards, held, spare = self.cells, self.cards, now.held, self.spare
        packets_matter = self._packets_matter(now)
        for at in exposed:
            while card := cards[at]:
                child = cards.find(card - 1)
                if child < 0:
                    break
                # A gap is zero too, so a parent in another column never counts as in the packet.
                # The stock and the reserve are no packets: their cards move one by one.
                if (cells[child] > FACE_DOWN and held[child + 1]) or (
                    child < at < spare and packets_matter and held.find(0, child + 1, at + 1) < 0
                ):
                    now.waiting.append((child, at))
                    break
                if not held[child]:
                    now.parked = now.parked.replace(SINGLE[card - 1], b"")
                    now.empty_columns += 1
                    break
                held[child] = 0
                if child < spare:
                    at = child - 1
                elif self.variant.family.has_reserve:
                    at = child
                else:
                    break
            else:
                now.empty_columns += 1

    def _packets_matter(self, now: _RelaxedPosition) -> bool:
        return self.variant.kings_only or not (now.empty_columns or now.parked)

    def _end_waits(self, now: _RelaxedPosition) -> list[int]:
        """The exposed parents whose children have become able to move."""
        cells, held = self.cells, now.held
        packets_matter = self._packets_matter(now)
        waiting, now.waiting = now.waiting, []
        parents = []
        for child, at in waiting:
            if (
                held[child + 1]
                if cells[child] > FACE_DOWN
                else packets_matter and held.find(0, child + 1, at + 1) < 0
            ):
                now.waiting.append((child, at))
            else:
                parents.append(at)
        return parents

    def _finish_runs(self, now: _RelaxedPosition) -> list[int]:
        """Step 3. Returns the cells that it exposes."""
        cards, held = self.cards, now.held
        unfinished = (bytes(compress(held, self.loose)) + now.parked).translate(_SUITS_BELOW_KING)
        kings, now.kings = now.kings, []
        exposed = []
        for at in kings:
            if (
                cards[at] | RANK in unfinished
                or not self._face_up(held, at)
                or ((ace := cards.find(cards[at] - KING + ACE)) < self.spare and held[ace + 1])
            ):
                now.kings.append(at)
            elif not held[at]:
                now.empty_columns += 1
            elif at < self.spare:
                held[at] = 0
                exposed.append(at - 1)
        return exposed

    def _face_up(self, held: bytearray, at: int) -> bool:
        return self.cells[at] < FACE_DOWN or not held[at + 1]

    def _worth_parking(self, now: _RelaxedPosition) -> list[int]:
        """The choices for step 2."""
        cards, held, spare, variant = self.cards, now.held, self.spare, self.variant
        fillers = now.kings if variant.kings_only else compress(range(len(cards)), self.loose)
        parkable = [
            at
            for at in fillers
            if held[at]
            and (
                cards[at - 1] and self._face_up(held, at)
                if at < spare
                else variant.family.has_reserve
            )
        ]
        if variant.kings_only:
            return parkable
        # If the card that covers a card's parent can be parked, parking the cover is no worse: the
        # card then moves too, and the column comes back when the cover could have moved anyway,
        # which is just when the parked card would have left it. So only the head of each such
        # chain is tried, and one card of each ring.
        covers = {at: cards.find(cards[at] + 1, 0, spare) + 1 for at in parkable}
        unvisited = covers.copy()
        heads = []
        while unvisited:
            first, cover = unvisited.popitem()
            at = first
            while cover in unvisited:
                at, cover = cover, unvisited.pop(cover)
            if cover == first or cover not in covers:
                heads.append(at)
        return heads
