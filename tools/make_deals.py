"""Regenerates the tables of shipped deals. The same code and weights write the same tables."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import click

from engine.dealer import Kind, best_deals
from engine.model.position import Variant
from engine.notation.packing import pack_line
from engine.players.strategies import strategy_of
from engine.shipped import DAILY, deals_table
from engine.variants import VARIANTS

TABLES = Path(__file__).parents[1] / "engine" / "tables"
FIRST_DEALS = {Kind.EASY: 6_000_001, Kind.FAIR: 7_000_001, Kind.HARD: 8_000_001}
EACH = 30
DAILIES = 6
# Of a search's candidates for each deal. One large field needs fewer than many small ones.
SHARE = 1 / 6


def write_table(name: str, rows: Iterable[Iterable[object]]) -> None:
    lines = ("\t".join(map(str, row)) + "\n" for row in rows)
    (TABLES / name).write_text("".join(lines), encoding="utf-8")


def find_rows(variant: Variant, kind: Kind) -> list[tuple[int, str, str]]:
    kinds = [str(kind)] * EACH
    if kind is Kind.FAIR:
        kinds += [DAILY] * DAILIES
    half = len(kinds) // 2
    size = round(half * strategy_of(variant).candidates * SHARE) | 1
    # Two searches, from an odd number and from an even one, since the dealer treats them apart.
    fields = (range(first, first + size) for first in (FIRST_DEALS[kind], FIRST_DEALS[kind] + size))
    found = zip(*(islice(best_deals(variant, kind, each), half) for each in fields), strict=True)
    deals = [deal for pair in found for deal in pair]
    return [
        (deal.number, name, pack_line(deal.line)) for deal, name in zip(deals, kinds, strict=True)
    ]


@click.command(help=__doc__)
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
def main(ids: tuple[str, ...]) -> None:
    for variant in (VARIANTS[each] for each in ids or VARIANTS):
        rows = [row for kind in FIRST_DEALS for row in find_rows(variant, kind)]
        write_table(deals_table(variant), [("deal", "kind", "line"), *rows])
        click.echo(f"wrote {deals_table(variant)}")


if __name__ == "__main__":
    main()
