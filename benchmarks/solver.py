"""How many deals the solver decides in two CPU seconds, beside the same search with no pruning."""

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
from engine.measured import SHARES_TABLE
from engine.model.position import Variant
from engine.solver import Solution, Verdict, solve
from engine.variants import VARIANTS

FIRST_DEAL = 1_000_001  # nothing was tuned on these
DEALS = 100
SECONDS = 2.0
# Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games".
PUBLISHED = {"klondike-3": 0.81945, "klondike-1": 0.90480, "freecell": 0.999989}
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


def write_row(table: str, row: dict[str, object], keys: int = 1) -> None:
    """In place of the row that starts with the same keys."""
    path = TABLES / table
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:]]
    latest = {tuple(each[:keys]): "\t".join(each) for each in [*rows, [*map(str, row.values())]]}
    path.write_text("\n".join(["\t".join(row), *latest.values(), ""]), encoding="utf-8")


def _report(variant: Variant, deals: int, plain_deals: int, write: bool) -> None:
    pruned = _solve_all(variant, deals, pruning=True)
    plain = _solve_all(variant, plain_deals, pruning=False) if plain_deals else []
    for number, (one, other) in enumerate(zip(pruned, plain, strict=False), FIRST_DEAL):
        if {one.verdict, other.verdict} == {Verdict.WINNABLE, Verdict.UNWINNABLE}:
            raise AssertionError(f"the searches disagree on {variant.id} {number}")
    counts = Counter(solution.verdict for solution in pruned)
    share = describe_share(counts[Verdict.WINNABLE], counts[Verdict.UNDECIDED], deals)
    published = f", published {PUBLISHED[variant.id]:.4%}" if variant.id in PUBLISHED else ""
    print(f"{variant.id:25} winnable {share}{published}", flush=True)
    if write:
        verdicts = {each.value: counts[each] for each in Verdict}
        write_row(SHARES_TABLE, {"variant": variant.id, "deals": deals, **verdicts})


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(1), default=DEALS, help="Deals a variant.")
@click.option("--plain-deals", type=click.IntRange(0), default=10, help="For the slow baseline.")
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
@click.option("--write", is_flag=True, help="Update the table of winnable shares.")
def _command(deals: int, plain_deals: int, ids: tuple[str, ...], write: bool) -> None:
    for variant_id in ids or VARIANTS:
        _report(VARIANTS[variant_id], deals, plain_deals, write)
    print(f"peak memory of this process: {_peak_megabytes():.0f} MB")


if __name__ == "__main__":
    _command()
