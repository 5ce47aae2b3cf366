"""Picks deals that are proven winnable."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.deals import opening
from engine.difficulty import win_rate
from engine.moves import Move
from engine.solver import Verdict, solve
from engine.variants import Variant

CANDIDATE_POSITIONS = 1000


@dataclass(frozen=True, slots=True)
class ProvenDeal:
    number: int
    line: tuple[Move, ...]


def find_winnable(variant: Variant, numbers: Iterable[int]) -> ProvenDeal | None:
    """The first of the deals that a short search wins."""
    for number in numbers:
        solution = solve(opening(variant, number), positions=CANDIDATE_POSITIONS)
        if solution.verdict is Verdict.WINNABLE:
            return ProvenDeal(number, solution.moves)
    return None


def find_middling(variant: Variant, numbers: Iterable[int]) -> ProvenDeal | None:
    """Of the first few winnable deals, the one of median difficulty."""
    remaining = iter(numbers)
    deals = [deal for _ in range(5) if (deal := find_winnable(variant, remaining))]
    deals.sort(key=lambda deal: win_rate(opening(variant, deal.number), seed=0, tries=30))
    return deals[len(deals) // 2] if deals else None
