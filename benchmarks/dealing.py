"""How long it takes to find a proven-winnable deal, beside the same loop with no pruning."""

from collections.abc import Callable, Iterable, Iterator
from math import ceil
from random import Random
from statistics import median
from time import process_time

import click

from engine.dealer import CANDIDATE_POSITIONS, find_middling, find_winnable
from engine.deals import MAX_DEAL, opening
from engine.solver import Verdict, solve
from engine.variants import VARIANTS, Variant

DEALS = 100
_DEALS_PER_MIDDLING = 10


def _shuffles(variant: Variant) -> Iterator[int]:
    chance = Random(variant.id)
    while True:
        yield chance.randint(1, MAX_DEAL)


def _find_unpruned(variant: Variant, numbers: Iterable[int]) -> object:
    solutions = (
        solve(opening(variant, number), positions=CANDIDATE_POSITIONS, pruning=False)
        for number in numbers
    )
    return next(solution for solution in solutions if solution.verdict is Verdict.WINNABLE)


def _timed(find: Callable[[Variant, Iterable[int]], object], variant: Variant, deals: int) -> str:
    numbers = _shuffles(variant)
    times = []
    for _ in range(deals):
        start = process_time()
        find(variant, numbers)
        times.append((process_time() - start) * 1000)
    times.sort()
    p95 = times[ceil(0.95 * deals) - 1]
    return f"median {median(times):4.0f} ms, p95 {p95:4.0f} ms, longest {times[-1]:4.0f} ms"


def main(deals: int = DEALS) -> None:
    middling = ceil(deals / _DEALS_PER_MIDDLING)
    print(f"CPU time to find one deal, over {deals} deals and {middling} middling ones a variant")
    for variant in VARIANTS.values():
        print(f"{variant.id:17} winnable    {_timed(find_winnable, variant, deals)}")
        print(f"{variant.id:17} no pruning  {_timed(_find_unpruned, variant, deals)}")
        print(f"{variant.id:17} middling    {_timed(find_middling, variant, middling)}", flush=True)


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(1), default=DEALS, help="Deals a variant.")
def _command(deals: int) -> None:
    main(deals)


if __name__ == "__main__":
    _command()
