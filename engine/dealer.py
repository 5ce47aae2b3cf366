"""Picks deals that are proven winnable, and of the kind that a player asks for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import islice

from engine.deals import opening
from engine.model.moves import Move
from engine.model.position import Variant
from engine.players.strategies import strategy_of
from engine.players.trials import Trial, trials_passed
from engine.solver import Verdict, solve
from engine.table_files import read_table

KINDS_TABLE = "kinds.tsv"
_DAILY_PATIENCE = 2  # times the candidates of other kinds, since nobody waits for it


class Kind(StrEnum):
    FAIR = "fair"  # a careful player nearly always wins
    EASY = "easy"  # even a careless one mostly does
    HARD = "hard"  # a careful one mostly does, and a careless one seldom
    WINNABLE = "winnable"  # some line wins, though nothing in sight may point to it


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


@cache
def kinds_of(variant: Variant) -> tuple[Kind, ...]:
    """The kinds that kept their promise in this variant when `benchmarks.kinds` measured them."""
    rows = read_table(KINDS_TABLE)
    kept = {row["kind"] for row in rows if row["variant"] == variant.id and row["kept"] == "yes"}
    return tuple(kind for kind in Kind if kind in kept or kind is Kind.WINNABLE)


def find_deal(variant: Variant, kind: Kind, numbers: Iterable[int]) -> ProvenDeal | None:
    """None if the numbers run out, or at once if the variant has no deals of this kind."""
    return search_for(variant, kind, numbers) if kind in kinds_of(variant) else None


def trials_for(variant: Variant, kind: Kind) -> tuple[Trial, ...]:
    standards = strategy_of(variant).standards
    by_kind = {Kind.FAIR: standards.fair, Kind.EASY: standards.easy, Kind.HARD: standards.hard}
    return by_kind.get(kind, ())


def search_for(variant: Variant, kind: Kind, numbers: Iterable[int]) -> ProvenDeal | None:
    """Searches whether or not the variant offers the kind, which is how that is measured.

    The work is bounded: after so many candidates, the nearest miss is dealt.
    """
    if kind is Kind.WINNABLE:
        return find_winnable(variant, numbers)
    standards, trials = strategy_of(variant).standards, trials_for(variant, kind)
    misses: list[tuple[float, int]] = []
    for passed, number in _tried(variant, trials, numbers):
        if passed == len(trials) and (deal := find_winnable(variant, [number])):
            return deal
        misses.append((passed, number))
        if len(misses) == standards.candidates:
            return find_winnable(variant, (number for _, number in sorted(misses, reverse=True)))
    return None


def find_daily(variant: Variant, numbers: Iterable[int]) -> ProvenDeal | None:
    """A fair deal that the careless player often loses, or failing that, any fair deal.

    Where the variant has no fair deals, any winnable one.
    """
    if Kind.FAIR not in kinds_of(variant):
        return find_winnable(variant, numbers)
    standards, numbers = strategy_of(variant).standards, iter(numbers)
    tried = islice(
        _tried(variant, standards.daily, numbers), _DAILY_PATIENCE * standards.candidates
    )
    chosen = (number for passed, number in tried if passed == len(standards.daily))
    return find_winnable(variant, chosen) or search_for(variant, Kind.FAIR, numbers)


def _tried(
    variant: Variant, trials: Sequence[Trial], numbers: Iterable[int]
) -> Iterator[tuple[float, int]]:
    """How many trials each candidate passes, and its number."""
    for number in numbers:
        position = opening(variant, number)
        # Playing a deal is cheaper than proving it, but most lost deals show at the first look.
        if solve(position, positions=1).verdict is not Verdict.UNWINNABLE:
            yield trials_passed(position, trials, seed=number), number
