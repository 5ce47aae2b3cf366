"""Our solver beside fc-solve, on the same deals of FreeCell and Simple Simon."""

import resource
import shutil
import subprocess
from collections import Counter
from collections.abc import Sequence
from statistics import mean, median
from time import process_time
from typing import NamedTuple

import click
from tqdm import tqdm

from benchmarks.solver import DEALS, FIRST_DEAL, SECONDS
from engine.deals import opening
from engine.model.position import Position
from engine.solver import Verdict, solve
from engine.variants import VARIANTS

# Both searches prune, so when fc-solve calls a deal unwinnable that is a claim and no proof.
_OPTIONS = {
    "freecell": ("--game", "freecell", "--load-config", "looking-glass"),
    "simple-simon": ("--game", "simple_simon"),
}


class Outcome(NamedTuple):
    verdict: Verdict
    seconds: float
    moves: int


def _ours(position: Position) -> Outcome:
    start = process_time()
    solution = solve(position, seconds=SECONDS)
    return Outcome(solution.verdict, process_time() - start, len(solution.moves))


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _limit_time() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (round(SECONDS), round(SECONDS)))


def _theirs(position: Position) -> Outcome:
    """Its time includes starting a process."""
    board = "".join(f": {' '.join(card.code for card in column)}\n" for column in position.columns)
    command = ["fc-solve", *_OPTIONS[position.variant.id], "-m", "--show-exceeded-limits", "-"]
    start = _children_seconds()
    run = subprocess.run(
        command, input=board, capture_output=True, text=True, preexec_fn=_limit_time, check=False
    )
    if "This game is solveable" in run.stdout:
        verdict = Verdict.WINNABLE
    elif "I could not solve" in run.stdout:
        verdict = Verdict.UNWINNABLE
    elif run.returncode < 0 or "Iterations count exceeded" in run.stdout:
        verdict = Verdict.UNDECIDED
    else:
        raise click.ClickException(f"fc-solve gave no verdict: {run.stderr or run.stdout}")
    moves = sum(line.startswith("Move ") for line in run.stdout.splitlines())
    return Outcome(verdict, _children_seconds() - start, moves)


def _report(label: str, outcomes: Sequence[Outcome]) -> None:
    counts = Counter(outcome.verdict for outcome in outcomes)
    times = [outcome.seconds * 1000 for outcome in outcomes]
    lines = [outcome.moves for outcome in outcomes if outcome.moves]
    print(
        f"{label:24} decided {1 - counts[Verdict.UNDECIDED] / len(outcomes):6.1%}"
        f" ({counts[Verdict.WINNABLE]} won, {counts[Verdict.UNWINNABLE]} lost),"
        f" CPU mean {mean(times):4.0f} ms, median {median(times):4.0f} ms,"
        f" median line {median(lines) if lines else 0:g}",
        flush=True,
    )


def _compare(variant_id: str, numbers: range) -> None:
    ours, theirs, missed = [], [], 0
    for number in tqdm(numbers, variant_id, leave=False, disable=None):
        position = opening(VARIANTS[variant_id], number)
        ours.append(_ours(position))
        theirs.append(_theirs(position))
        verdicts = ours[-1].verdict, theirs[-1].verdict
        if verdicts == (Verdict.UNWINNABLE, Verdict.WINNABLE):
            raise AssertionError(f"fc-solve wins {variant_id} {number}, which we call unwinnable")
        missed += verdicts == (Verdict.WINNABLE, Verdict.UNWINNABLE)
    _report(f"{variant_id}, ours", ours)
    _report(f"{variant_id}, fc-solve", theirs)
    print(f"{variant_id:24} no proof of ours is refuted; we win {missed} that fc-solve calls lost")


def main(deals: int = DEALS, first: int = FIRST_DEAL) -> None:
    if not shutil.which("fc-solve"):
        print("Skipped: fc-solve is not installed (Debian has it in freecell-solver-bin).")
        return
    for variant_id in _OPTIONS:
        _compare(variant_id, range(first, first + deals))


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(1), default=DEALS, help="Deals a variant.")
@click.option("--first", type=click.IntRange(1), default=FIRST_DEAL, help="The first deal.")
def _command(deals: int, first: int) -> None:
    main(deals, first)


if __name__ == "__main__":
    _command()
