"""How well the levels' order holds, beside ordering them by solver effort."""

from collections.abc import Sequence
from statistics import correlation

import click
from tqdm import tqdm

from engine.deals import MAX_DEAL, opening
from engine.difficulty import mixed_win_rate
from engine.levels import LEVELS, level_deal
from engine.model.position import Variant
from engine.solver import solve
from engine.variants import VARIANTS

TRIES = 8


def _ranks(values: Sequence[float]) -> list[float]:
    """Ties share their mean rank."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> float:
    return correlation(_ranks(first), _ranks(second))


def _report(variant: Variant, seed: int, tries: int) -> str:
    half, losses, effort = LEVELS // 2, [], []
    for level in tqdm(range(1, LEVELS + 1), variant.id, leave=False, disable=None):
        position = opening(variant, level_deal(variant, level).number)
        losses.append(1 - mixed_win_rate(position, seed=seed * MAX_DEAL + level, tries=tries))
        effort.append(solve(position).explored)
    if len(set(losses[half:])) == 1:
        return f"{variant.id:17} the second half is all lost {losses[-1]:.0%} of the time"
    return (
        f"{variant.id:17} all levels {rank_correlation(range(LEVELS), losses):.3f},"
        f" second half {rank_correlation(range(half, LEVELS), losses[half:]):.3f},"
        f" solver effort {rank_correlation(effort, losses):.2f}, never won {losses.count(1)}"
    )


@click.command(help=__doc__)
@click.option("--seed", type=click.IntRange(1), default=1)
@click.option("--tries", type=click.IntRange(1), default=TRIES, help="A level, by each player.")
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
def _command(seed: int, tries: int, ids: tuple[str, ...]) -> None:
    print("Spearman correlation with how often the simulated players lose")
    for variant_id in ids or VARIANTS:
        print(_report(VARIANTS[variant_id], seed, tries), flush=True)


if __name__ == "__main__":
    _command()
