"""Picks deals that are proven winnable, and of the kind that a player asks for."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files
from itertools import islice

from engine.deals import opening
from engine.difficulty import win_rate
from engine.moves import Move
from engine.players import careless
from engine.players.trials import Trial, someone_careful, trials_passed
from engine.solver import Verdict, solve
from engine.variants import Variant

CANDIDATE_POSITIONS = 1000

MIDDLING_RATE = 0.5  # each variant's levels run from nearly always won to never
MIDDLING_MARGIN = 0.15
_MIDDLING_CANDIDATES = 25
_SCREENING_TRIES = 8
_RATING_TRIES = 50

KINDS_TABLE = "kinds.tsv"
MAX_CANDIDATES = 1000  # not plainly lost; after so many, the nearest miss is dealt


class Kind(StrEnum):
    FAIR = "fair"  # a careful player nearly always wins
    EASY = "easy"  # even a careless one mostly does
    HARD = "hard"  # a careful one mostly does, and a careless one seldom
    WINNABLE = "winnable"  # some line wins, though nothing in sight may point to it


# Stricter than the promises, since few tries are a rough measure and other players have other
# habits. The cheapest trials come first.
_TRIALS = {
    Kind.FAIR: (
        Trial(careless.wins, 0.35, lead=2, slack=1),
        Trial(someone_careful, 0.75, lead=2, slack=0.7),
    ),
    Kind.EASY: (Trial(careless.wins, 0.75, lead=4, slack=1),),
    Kind.HARD: (
        Trial(careless.wins, 0.4, lead=1, slack=1, fewer=True),
        Trial(someone_careful, 0.75, lead=3, slack=0.7),
        Trial(careless.wins, 0.4, lead=3, slack=2, fewer=True),
    ),
    Kind.WINNABLE: (),
}
_DAILY_TRIALS = (
    Trial(careless.wins, 0.7, lead=2, slack=1, fewer=True),
    Trial(careless.wins, 0.25, lead=2, slack=1.5),
    Trial(someone_careful, 0.8, lead=3, slack=0.7),
)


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


@cache
def kinds_of(variant: Variant) -> tuple[Kind, ...]:
    """The kinds that kept their promise in this variant when `benchmarks.kinds` measured them."""
    text = (files("engine") / "tables" / KINDS_TABLE).read_text(encoding="utf-8")
    rows = csv.DictReader(text.splitlines(), delimiter="\t")
    kept = {row["kind"] for row in rows if row["variant"] == variant.id and row["kept"] == "yes"}
    return tuple(kind for kind in Kind if kind in kept or kind is Kind.WINNABLE)


def find_deal(variant: Variant, kind: Kind, numbers: Iterable[int]) -> ProvenDeal | None:
    """None if the numbers run out, or at once if the variant has no deals of this kind."""
    return search_for(variant, kind, numbers) if kind in kinds_of(variant) else None


def search_for(variant: Variant, kind: Kind, numbers: Iterable[int]) -> ProvenDeal | None:
    """Searches whether or not the variant offers the kind, which is how that is measured."""
    return _first_to_pass(variant, _TRIALS[kind], numbers)


def find_daily(variant: Variant, numbers: Iterable[int]) -> ProvenDeal | None:
    """A fair deal that the careless player often loses. None if the numbers run out."""
    return _first_to_pass(variant, _DAILY_TRIALS, numbers)


def _first_to_pass(
    variant: Variant, trials: Sequence[Trial], numbers: Iterable[int]
) -> ProvenDeal | None:
    misses: dict[int, float] = {}
    for number in numbers:
        position = opening(variant, number)
        # Playing a deal is cheaper than proving it, but most lost deals show at the first look.
        if solve(position, positions=1).verdict is Verdict.UNWINNABLE:
            continue
        passed = trials_passed(position, trials, seed=number)
        if passed < len(trials):
            misses[number] = passed
        elif deal := find_winnable(variant, [number]):
            return deal
        if len(misses) >= MAX_CANDIDATES:
            return find_winnable(variant, sorted(misses, key=lambda number: -misses[number]))
    return None
