"""How many deals the solver decides in a CPU second, beside the same search with no pruning."""

import resource
import sys
from collections import Counter
from math import sqrt
from pathlib import Path
from statistics import mean, median
from time import process_time

import click
from tqdm import tqdm

from engine.deals import opening
from engine.levels import SHARES_TABLE
from engine.solver import Solution, Verdict, solve
from engine.variants import VARIANTS, Variant

FIRST_DEAL = 1_000_001  # nothing was tuned on these
DEALS = 100
SECONDS = 1.0
TABLES = Path(__file__).parents[1] / "engine" / "tables"
_Z_95 = 1.96


def wilson_interval(hits: int, total: int) -> tuple[float, float]:
    centre = hits + _Z_95**2 / 2
    spread = _Z_95 * sqrt(hits * (total - hits) / total + _Z_95**2 / 4)
    return (centre - spread) / (total + _Z_95**2), (centre + spread) / (total + _Z_95**2)


def describe_share(winnable: int, undecided: int, deals: int) -> str:
    """The 95% interval is widened to hold however the undecided deals would turn out."""
    low, high = wilson_interval(winnable, deals)[0], wilson_interval(winnable + undecided, deals)[1]
    return f"{winnable / deals:.1%} ({low:.1%} to {high:.1%})"


def _solve_all(variant: Variant, deals: int, *, pruning: bool) -> list[Solution]:
    label = f"{variant.id}, {'pruned' if pruning else 'plain'}"
    solutions, times = [], []
    for number in tqdm(range(FIRST_DEAL, FIRST_DEAL + deals), label, leave=False, disable=None):
        position = opening(variant, number)
        start = process_time()
        solutions.append(solve(position, seconds=SECONDS, pruning=pruning))
        times.append(process_time() - start)
    decided = sum(solution.verdict is not Verdict.UNDECIDED for solution in solutions)
    lines = [len(solution.moves) for solution in solutions if solution.moves]
    print(
        f"{label:25} decided {decided / deals:6.1%} of {deals}, mean {mean(times) * 1000:4.0f} ms,"
        f" median line {median(lines) if lines else 0:g}, longest {max(lines, default=0)}",
        flush=True,
    )
    return solutions


def _peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


def main(deals: int = DEALS, plain_deals: int | None = None, write: bool = False) -> None:
    plain_deals = deals if plain_deals is None else plain_deals
    rows = ["\t".join(["variant", "deals", *Verdict])]
    for variant in VARIANTS.values():
        pruned = _solve_all(variant, deals, pruning=True)
        plain = _solve_all(variant, plain_deals, pruning=False) if plain_deals else []
        for number, (one, other) in enumerate(zip(pruned, plain, strict=False), FIRST_DEAL):
            if {one.verdict, other.verdict} == {Verdict.WINNABLE, Verdict.UNWINNABLE}:
                raise AssertionError(f"the searches disagree on {variant.id} {number}")
        counts = Counter(solution.verdict for solution in pruned)
        share = describe_share(counts[Verdict.WINNABLE], counts[Verdict.UNDECIDED], deals)
        print(f"{variant.id:25} winnable {share}", flush=True)
        rows.append("\t".join(map(str, [variant.id, deals, *(counts[each] for each in Verdict)])))
    print(f"peak memory of this process: {_peak_megabytes():.0f} MB")
    if write:
        (TABLES / SHARES_TABLE).write_text("\n".join(rows) + "\n", encoding="utf-8")


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(1), default=DEALS, help="Deals a variant.")
@click.option("--plain-deals", type=click.IntRange(0), help="Fewer for the slow baseline.")
@click.option("--write", is_flag=True, help="Update the table of winnable shares.")
def _command(deals: int, plain_deals: int | None, write: bool) -> None:
    main(deals, plain_deals, write)


if __name__ == "__main__":
    _command()
