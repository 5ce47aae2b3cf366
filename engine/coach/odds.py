"""How two moves fare over reshuffles of the unseen cards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice, permutations
from math import inf, sqrt
from random import Random
from time import monotonic

from engine.model.moves import Move
from engine.model.position import Position
from engine.players.strategies import strategy_of
from engine.rules import play
from engine.solver.search import Search

MOST_SHUFFLES = 1500
_FEW_UNSEEN = 4  # so few that every arrangement is tried
_POSITIONS_A_SHUFFLE = 4  # what it costs to set up two searches

_MISTAKE = 2  # the better move wins this many times as often
_NOISE = 2.5  # standard deviations
_ABOUT_AS_WELL = 0.75
_FEWEST_WINS = 5  # to call it luck
_CLEAR_WINS = 40
_AMPLE_WINS = 150


class Judgement(StrEnum):
    MISTAKE = "mistake"
    LUCK = "luck"
    UNDECIDED = "undecided"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Odds:
    """A win is one that the solver found, seeing every card of that shuffle."""

    shuffles: int = 0
    played_wins: int = 0
    better_wins: int = 0
    both_win: int = 0
    exact: bool = False  # the shuffles were all the arrangements that there are

    @property
    def judgement(self) -> Judgement:
        played, better = self.played_wins, self.better_wins
        # Both moves meet the same shuffles, so only those that tell them apart add noise.
        noise = 0 if self.exact else _NOISE * sqrt(played + better - 2 * self.both_win)
        if better >= _MISTAKE * played and better - played > noise:
            return Judgement.MISTAKE
        if played >= max(_ABOUT_AS_WELL * better, 1 if self.exact else _FEWEST_WINS):
            return Judgement.LUCK
        return Judgement.UNDECIDED


def compare(
    position: Position, played: Move, better: Move, *, budget: int, until: float = inf
) -> Odds:
    """Stops when the answer is clear, after about `budget` positions, or at the time `until`."""
    few = position.unseen <= _FEW_UNSEEN
    odds = Odds()
    for shuffled in _arrangements(position) if few else islice(reshuffles(position), MOST_SHUFFLES):
        if budget <= 0 or monotonic() >= until or _is_clear(odds):
            return odds
        played_won, played_cost = _search(play(shuffled, played))
        better_won, better_cost = _search(play(shuffled, better))
        budget -= played_cost + better_cost + _POSITIONS_A_SHUFFLE
        odds = Odds(
            odds.shuffles + 1,
            odds.played_wins + played_won,
            odds.better_wins + better_won,
            odds.both_win + (played_won and better_won),
        )
    return replace(odds, exact=few)


def reshuffles(position: Position) -> Iterator[Position]:
    """An endless stream, the same for all positions that look alike."""
    chance, cards = Random(0), position.unseen_cards()
    while True:
        chance.shuffle(cards)
        yield position.with_unseen(cards)


def _arrangements(position: Position) -> list[Position]:
    orders = sorted(set(permutations(position.unseen_cards())))
    Random(0).shuffle(orders)  # the budget may not reach them all
    return [position.with_unseen(order) for order in orders]


def _is_clear(odds: Odds) -> bool:
    played, better = odds.played_wins, odds.better_wins
    far_from_the_limits = played >= better or better >= 3 * _MISTAKE * played
    return max(played, better) >= (_CLEAR_WINS if far_from_the_limits else _AMPLE_WINS)


def _search(position: Position) -> tuple[bool, int]:
    """Whether a win was found, and in how many positions. `solve` would also polish a line."""
    strategy = strategy_of(position.variant)
    search = Search(strategy.space, strategy.space.board_of(position))
    explored = 0
    while explored < strategy.glance // 2 and not search.exhausted:
        explored += 1
        if search.explore():
            return True, explored
    return False, explored
