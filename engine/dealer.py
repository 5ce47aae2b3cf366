"""Picks deals that are proven winnable."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from engine.deals import opening
from engine.difficulty import win_rate
from engine.moves import Move
from engine.solver import Verdict, solve
from engine.variants import Variant

CANDIDATE_POSITIONS = 1000

MIDDLING_RATE = 0.5  # each variant's levels run from nearly always won to never
MIDDLING_MARGIN = 0.15
_MIDDLING_CANDIDATES = 25
_SCREENING_TRIES = 8
_RATING_TRIES = 50


@dataclass(frozen=True, slots=True)
class ProvenDeal:
    number: int
    line: tuple[Move, ...]


def winnable_deals(variant: Variant, numbers: Iterable[int]) -> Iterator[ProvenDeal]:
    """Those of the deals that a short search wins: trying another is cheaper than insisting."""
    for number in numbers:
        solution = solve(opening(variant, number), positions=CANDIDATE_POSITIONS)
        if solution.verdict is Verdict.WINNABLE:
            yield ProvenDeal(number, solution.moves)


def find_winnable(variant: Variant, numbers: Iterable[int]) -> ProvenDeal | None:
    return next(winnable_deals(variant, numbers), None)


def find_middling(variant: Variant, numbers: Iterable[int]) -> ProvenDeal | None:
    """The first winnable deal that the model player wins about half the time, or the nearest."""
    misses: dict[ProvenDeal, float] = {}
    for deal in islice(winnable_deals(variant, numbers), _MIDDLING_CANDIDATES):
        position = opening(variant, deal.number)
        rate = win_rate(position, seed=0, tries=_SCREENING_TRIES)
        if 0 < rate < 1:
            rate = win_rate(position, seed=1, tries=_RATING_TRIES)
        misses[deal] = abs(rate - MIDDLING_RATE)
        if misses[deal] <= MIDDLING_MARGIN:
            return deal
    return min(misses, key=misses.__getitem__, default=None)
