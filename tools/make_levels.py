"""Regenerates the level tables of Scorpion's family: the same code writes the same tables."""

from collections import defaultdict
from itertools import count, islice
from pathlib import Path
from typing import TypeVar

import click
from tqdm import tqdm

from engine.dealer import ProvenDeal, winnable_deals
from engine.deals import opening
from engine.difficulty import win_rate
from engine.levels import LEVELS, levels_table
from engine.model.position import Variant
from engine.notation.packing import pack_line
from engine.table_files import read_table
from engine.variants import VARIANTS

Deal = TypeVar("Deal")
TABLES = Path(__file__).parents[1] / "engine" / "tables"

RATED = [each.id for each in VARIANTS.values() if read_table(levels_table(each))]
FIRST_DEAL = 3_000_001
CANDIDATES = 500
SCREENING_TRIES = 20
KEPT_PER_SCORE = 8
RATING_TRIES = 400
NEVER_WON = 3  # the last levels
LOWEST_RATE = 0.03  # of the others: any lower, and another 200 tries might not win them either


def shortlist(variant: Variant) -> list[ProvenDeal]:
    """Most deals are very easy or very hard, so a few tries pick out some of every kind."""
    by_score = defaultdict(list)
    candidates = islice(winnable_deals(variant, count(FIRST_DEAL)), CANDIDATES)
    for deal in tqdm(candidates, f"{variant.id}: screening", CANDIDATES, disable=None):
        score = win_rate(opening(variant, deal.number), seed=0, tries=SCREENING_TRIES)
        by_score[score].append(deal)
    return [
        deal
        for score, deals in by_score.items()
        for deal in deals[: KEPT_PER_SCORE * (1 if score else 2)]
    ]


def even_steps(rates: dict[Deal, float], wanted: int, lowest: float) -> list[Deal]:
    """Easy to hard, in steps as even as the candidates allow."""
    unused = [deal for deal, rate in rates.items() if rate >= lowest]
    if len(unused) < wanted:
        raise click.ClickException(f"{wanted} deals are needed, but only {len(unused)} qualify")
    highest = max(rates.values())
    chosen = []
    for step in range(wanted):
        target = lowest + (highest - lowest) * step / (wanted - 1)
        nearest = min(unused, key=lambda deal: abs(rates[deal] - target))
        unused.remove(nearest)
        chosen.append(nearest)
    return sorted(chosen, key=rates.__getitem__, reverse=True)


def choose_levels(rates: dict[ProvenDeal, float]) -> list[ProvenDeal]:
    never_won = [deal for deal, rate in rates.items() if not rate][:NEVER_WON]
    return even_steps(rates, LEVELS - len(never_won), LOWEST_RATE) + never_won


@click.command(help=__doc__)
@click.option("--variant", "ids", type=click.Choice(RATED), multiple=True)
def main(ids: tuple[str, ...]) -> None:
    for variant in (VARIANTS[each] for each in ids or RATED):
        rates = {
            deal: win_rate(opening(variant, deal.number), seed=deal.number, tries=RATING_TRIES)
            for deal in tqdm(shortlist(variant), f"{variant.id}: rating", disable=None)
        }
        rows = [
            f"{deal.number}\t{rates[deal]:.4f}\t{pack_line(deal.line)}\n"
            for deal in choose_levels(rates)
        ]
        table = TABLES / levels_table(variant)
        table.write_text("deal\twin_rate\tline\n" + "".join(rows), encoding="utf-8")
        click.echo(f"wrote {table.name}")


if __name__ == "__main__":
    main()
