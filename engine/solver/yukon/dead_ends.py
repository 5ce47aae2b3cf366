"""Proves a board lost without searching it.

The game is relaxed so that a moved card covers nothing and fills no column. All that is left to
track is which cards have been *freed*: have parted from the card, or the empty column, that they
lie on now. A card is exposed, or turned up, only once the card on it is freed. In a real game a
card is first freed in one of three ways.

1. It goes on a parent. It is then face up and the parent exposed; and if the parent is now in its
   packet, a card between them has been freed.
2. It is a face-up King, and goes to a column that is empty or whose first card has been freed.
3. It goes home. It is then exposed, and so has each lower card of its suit been.

None of these uses anything up, so taking each as soon as we can keeps us ahead of any real game.
A win frees every card: if we cannot, there is none.

An unseen card may be anything. So once one is exposed, all those out of sight count as exposed,
and each is freed as soon as it turns up.
"""

from engine.solver.piles import FACE_DOWN, TURN_UP, TURNED
from engine.solver.space import GAP, Board
from engine.solver.yukon.board import CODES, SUITS

_DECK = bytes(CODES.values())


def is_dead_end(board: Board, takes: list[bytes]) -> bool:
    cells = board[SUITS:] + GAP  # every column lies between two gaps
    cards = cells.translate(TURN_UP)
    held = bytearray(cards)  # zero for the freed cards, and for the gaps
    wanted, find, guessing = list(board[:SUITS]), cards.find, False
    exposed, at = [], 0
    while (at := find(0, at + 1)) > 0:
        exposed.append(at - 1)
    waiting: list[tuple[int, int]] = []  # the cells of a child, and of its exposed parent
    while exposed:
        for at in exposed:  # which grows
            fitting = takes[cards[at]]
            if cards[at] == TURNED:
                if not guessing:
                    guessing, fitting = True, _fitting_unseen(cards, board[:SUITS], takes)
                if held[at]:
                    held[at] = 0
                    exposed.append(at - 1)
            for card in fitting:
                if (child := find(card)) < 0 or not held[child]:
                    continue
                if (cells[child] > FACE_DOWN and held[child + 1]) or (
                    child < at and held.find(0, child + 1, at + 1) < 0
                ):
                    waiting.append((child, at))
                else:
                    held[child] = 0
                    exposed.append(child - 1)
        exposed = []
        for child, at in waiting:
            if held[child] and not (
                held[child + 1] if cells[child] > FACE_DOWN else held.find(0, child + 1, at + 1) < 0
            ):
                held[child] = 0
                exposed.append(child - 1)
        if not any(held):
            return False
        for suit, card in enumerate(wanted):
            while (not held[at + 1]) if (at := find(card)) > 0 else (guessing and card in _DECK):
                card += 1
                if at > 0 and held[at]:
                    held[at] = 0
                    exposed.append(at - 1)
            wanted[suit] = card
    return True


def _fitting_unseen(cards: bytes, wanted: bytes, takes: list[bytes]) -> bytes:
    """The cards that go on any of those that are neither in sight nor home."""
    missing = _DECK.translate(None, cards)
    return b"".join([takes[card] for card in missing if card >= wanted[card >> 4]])
