"""How well the levels' order holds with fresh seeds, beside ordering them by solver effort."""

from collections.abc import Sequence
from statistics import correlation

import click
from tqdm import tqdm

from engine.deals import MAX_DEAL, opening
from engine.difficulty import TRIES, win_rate
from engine.levels import LEVELS, level_deal
from engine.solver import solve
from engine.variants import VARIANTS


def _ranks(values: Sequence[float]) -> list[float]:
    """Ties share their mean rank."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> float:
    return correlation(_ranks(first), _ranks(second))


def main(seed: int = 1) -> None:
    print(f"Spearman correlation with how often the model player loses, in {TRIES} fresh tries")
    half = LEVELS // 2
    for variant in VARIANTS.values():
        losses, effort = [], []
        for level in tqdm(range(1, LEVELS + 1), variant.id, leave=False, disable=None):
            position = opening(variant, level_deal(variant, level).number)
            # The tables were rated with deal numbers for seeds.
            losses.append(1 - win_rate(position, seed=seed * MAX_DEAL + level))
            effort.append(solve(position).explored)
        never_won = [level for level, lost in enumerate(losses, start=1) if lost == 1]
        print(
            f"{variant.id:17} all levels {rank_correlation(range(LEVELS), losses):.3f},"
            f" second half {rank_correlation(range(half, LEVELS), losses[half:]):.3f},"
            f" solver effort {rank_correlation(effort, losses):.2f}, never won {never_won}",
            flush=True,
        )


@click.command(help=__doc__)
@click.option("--seed", type=click.IntRange(1), default=1)
def _command(seed: int) -> None:
    main(seed)


if __name__ == "__main__":
    _command()
