"""Picks deals that are proven winnable, and of the kind that a player asks for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from heapq import heappop, heappush
from itertools import islice
from math import sqrt
from typing import NamedTuple

from engine.deals import opening
from engine.difficulty import first_button_rate
from engine.hint import winning_line
from engine.model.moves import Move
from engine.model.position import Variant
from engine.players.games import Player, win_share
from engine.players.strategies import strategy_of
from engine.solver import Verdict, solve


class Kind(StrEnum):
    EASY = "easy"  # the first button wins
    FAIR = "fair"  # shown as Normal: a little thought wins, and none loses
    HARD = "hard"  # it takes real care
    WINNABLE = "winnable"  # some line wins, though nothing in sight may point to it


class _Bound(NamedTuple):
    player: Player
    least: float = 0
    most: float = 1


# They ask for more than the kinds promise, since other players have other habits.
_STANDARDS = {
    Kind.EASY: (_Bound(Player.CARELESS, 0.9), _Bound(Player.CASUAL, 0.9)),
    Kind.FAIR: (_Bound(Player.CASUAL, 1), _Bound(Player.TAPPER, most=0.15)),
    Kind.HARD: (_Bound(Player.CASUAL, 0.8, 0.9), _Bound(Player.TAPPER, most=0.1)),
}
_CAREFUL = _Bound(Player.CAREFUL, 0.9)
# Which of those three is tried, and how often.
_LOOKS = ((0, 1), (1, 1), (0, 4), (1, 4), (2, 2), (0, 20), (1, 20), (2, 6))
_MEAN_LOOKS, _SPARE_LOOKS = 6, 100  # bound the work where no deal meets the standard
_DOUBT = 0.3  # how far one try may be out; more tries, less
_CONSOLATION = 0.2  # tells deals apart where a player wins none
_FIRST_BUTTON_WRONG = 0.4
_PROOF_TRIES = 30


@dataclass(frozen=True, slots=True)
class ProvenDeal:
    number: int
    line: tuple[Move, ...]


def winnable_deals(variant: Variant, numbers: Iterable[int]) -> Iterator[ProvenDeal]:
    """Those of the deals that a short search wins: trying another is cheaper than insisting."""
    for number in numbers:
        solution = solve(opening(variant, number), positions=strategy_of(variant).glance)
        if solution.verdict is Verdict.WINNABLE:
            yield ProvenDeal(number, solution.moves)


def find_winnable(variant: Variant, numbers: Iterable[int]) -> ProvenDeal | None:
    return next(winnable_deals(variant, numbers), None)


def won_face_up(variant: Variant, number: int, tries: int = _PROOF_TRIES) -> ProvenDeal | None:
    """With the solver's line where that comes quickly, since it is the shorter."""
    line = winning_line(opening(variant, number), tries)
    return (find_winnable(variant, [number]) or ProvenDeal(number, line)) if line else None


def kinds_of(variant: Variant) -> tuple[Kind, ...]:
    """Every game has them all."""
    return tuple(Kind)


def find_deal(variant: Variant, kind: Kind, numbers: Iterable[int]) -> ProvenDeal | None:
    """The best of the first so many numbers. None if they run out with no deal won."""
    if kind is Kind.WINNABLE:
        return find_winnable(variant, numbers)
    numbers = iter(numbers)
    while batch := list(islice(numbers, strategy_of(variant).candidates)):
        if deal := next(best_deals(variant, kind, batch), None):
            return deal
    return None


def find_daily(variant: Variant, numbers: Iterable[int]) -> ProvenDeal | None:
    return find_deal(variant, Kind.FAIR, numbers)


def best_deals(variant: Variant, kind: Kind, numbers: Sequence[int]) -> Iterator[ProvenDeal]:
    """The nearest to the kind's standard first. Only the deal that leads is looked at further."""
    # Were the first button to lose every Normal deal, most would turn on a trap that catches
    # careful players too. So it is asked in every other search.
    asks_button = kind is not Kind.FAIR or numbers[0] % 2 == 1
    field = [
        (0.0, 0, at, _shortfalls(variant, kind, n, asks_button)) for at, n in enumerate(numbers)
    ]
    looks_left = _MEAN_LOOKS * len(numbers) + _SPARE_LOOKS
    while field:
        _, looks, nth, estimates = heappop(field)
        looks_left -= 1
        if looks_left > 0 and (shortfall := next(estimates, None)) is not None:
            heappush(field, (shortfall, looks - 1, nth, estimates))
        elif deal := won_face_up(variant, numbers[nth]):
            yield deal


def _shortfalls(variant: Variant, kind: Kind, number: int, asks_button: bool) -> Iterator[float]:
    """Ever dearer estimates of how far a deal falls short, each with the benefit of the doubt."""
    start, misses = opening(variant, number), dict[_Bound, float]()
    for nth, tries in _LOOKS:
        bound = (*_STANDARDS[kind], _CAREFUL)[nth]
        consolation = _CONSOLATION if bound.least else 0
        share = win_share(start, bound.player, number + tries, tries, consolation)
        miss = max(bound.least - share, share - bound.most)
        misses[bound] = max(miss - _DOUBT / sqrt(tries), 0)
        yield sum(misses.values())
    if asks_button:
        wrong = abs(first_button_rate(start) - (kind is Kind.EASY))
        yield sum(misses.values()) + _FIRST_BUTTON_WRONG * wrong
