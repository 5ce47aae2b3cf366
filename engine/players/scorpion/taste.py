"""What a careful player likes and dislikes in a position, judged from the visible cards."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from engine.model.cards import ACE, KING
from engine.model.position import Variant
from engine.solver.piles import RANK, TURNED, UNSEEN
from engine.solver.scorpion.space import ScorpionSpace
from engine.solver.space import GAP, Board

_WHIM = 5.0  # the most that a whim adds to a column's cost: about one loose card


class Taste(NamedTuple):
    """The cost of each thing. A card is *loose* if it is face up and not on its parent."""

    move: float
    hidden_card: float
    hidden_depth: float  # times the square of a column's hidden cards, so deep ones are dug first
    spare_card: float  # in the stock or the reserve
    loose_card: float
    loose_king: float  # one that heads a column costs nothing
    tangle: float  # a parent in its child's packet, shared among the loose cards that can part them
    exposed_ace: float  # nothing can go on it
    dealt_on_ace: float  # the one place where a stock card covers nothing of use
    empty_column: float
    move_in_hand: float  # an exposed card with a loose child in another column


# Tuned by playing, on shuffles that no benchmark deals. The costs are in the order above.
_KINGS_ONLY = Taste(3.7, 31, 2.5, 1, 4.7, -6, 10, 9, -8.5, -2, -1.3)
_ANY_CARD_FILLS = Taste(1.8, 40, 2.5, 5.5, 3.2, 0.3, 7, 3, -5, -25, -1.2)
_TWINS = Taste(4.4, 37, 0.8, 6, 3.2, 2, 2.4, 2, -6, -5.7, -6.5)

# Not tuned, but the habits of other players, each as a range. An eager one joins what it can and
# deals last; a thrifty one saves its moves and its empty columns, and deals sooner.
EAGER = Taste(0.3, 10, -1, -6, 6, 3, 0, 0, 0, -18, -4), Taste(1.5, 30, 1, 3, 6, 9, 0, 0, 0, -3, 0)
THRIFTY = Taste(1, 20, -1, 0, 6, 3, 0, 0, 0, -20, -5), Taste(3, 40, 1, 6, 6, 9, 0, 0, 0, -8, -2)


def practised(variant: Variant) -> Taste:
    if variant.has_twins:
        return _TWINS
    return _KINGS_ONLY if variant.kings_only else _ANY_CARD_FILLS


def drawn_from(habits: tuple[Taste, Taste], chance: Random) -> Taste:
    return Taste(*map(chance.uniform, *habits))


class TasteSpace(ScorpionSpace):
    """Costs boards by one taste. A move changes two columns, so it remembers each column."""

    def __init__(self, variant: Variant, taste: Taste, whims: Random | None = None) -> None:
        super().__init__(variant)

        @lru_cache(maxsize=1 << 13)
        def judge_column(column: bytes) -> tuple[float, int, int]:
            cost, loose, child = _judge_column(taste, column)
            return cost + (_WHIM * whims.random() if whims else 0), loose, child

        self.taste = taste
        self._column = judge_column

    def sight_cost(self, board: Board) -> float:
        seen = board.split(GAP)
        cost = self.taste.spare_card * len(seen.pop())
        columns = list(map(self._column, seen))
        anywhere = twice = 0
        for own_cost, loose, _ in columns:
            cost += own_cost
            twice |= anywhere & loose
            anywhere |= loose
        for _, loose, child in columns:
            if child & (twice if child & loose else anywhere):
                cost += self.taste.move_in_hand
        return cost


def _judge_column(taste: Taste, column: bytes) -> tuple[float, int, int]:
    """Its cost; then, as a bit a card, its loose cards and the child that it would take."""
    if not column:
        return taste.empty_column, 0, 0
    hidden = column.count(UNSEEN)
    cost = taste.hidden_card * hidden + taste.hidden_depth * hidden**2
    if column[-1] & RANK == ACE:
        cost += taste.exposed_ace
    elif column[-1] == TURNED and len(column) > 1 and column[-2] & RANK == ACE:
        cost += taste.dealt_on_ace

    loose = sequences = under = 0
    sequence_of: dict[int, int] = {}  # of each loose card so far
    for card in column[hidden:]:
        if card + 1 != under:
            sequences += 1
            loose |= 1 << card
            sequence_of[card] = sequences
            if card & RANK != KING:
                cost += taste.loose_card
            elif under or hidden:
                cost += taste.loose_king
        if card - 1 in sequence_of:
            cost += taste.tangle / (sequences - sequence_of[card - 1])
        under = card
    return cost, loose, 1 << (column[-1] - 1)
