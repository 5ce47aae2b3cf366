"""Regenerates the table of shipped puzzles. The same code and weights write the same table."""

import pickle
from pathlib import Path

import click

from engine.model.position import Variant
from engine.puzzles.puzzle import FIELDS
from engine.puzzles.shipped import TABLE
from engine.variants import VARIANTS
from tools.make_deals import write_table
from tools.puzzle_balance import balanced
from tools.puzzle_hunt import Find, hunt

FIRST_DEAL = 9_000_001
# How many deals are searched, and the most puzzles that are kept.
PLAN = {
    "scorpion": (12_000, 500),
    "freecell": (130, 120),
    "yukon": (200, 100),
    "simple-simon": (300, 60),
    "weave": (2500, 100),
    "klondike-3": (200, 60),
    "wasp": (300, 80),
    "scorpion-2": (1500, 130),
    "scorpion-1suit": (150, 100),
    "scorpion-2suits": (150, 130),
    "wasp-2": (200, 50),
    "three-blind-mice": (700, 50),
    "spider-1suit": (250, 30),
    "spider-2suits": (150, 30),
    "spider-4suits": (300, 30),
    "spiderette": (1500, 30),
    "russian": (2500, 40),
    "alaska": (100, 40),
    "klondike-1": (250, 30),
    "tripeaks": (2500, 30),
}


def finds_of(variant: Variant, deals: int, cache: Path | None) -> list[Find]:
    file = cache / f"{variant.id}-{deals}.pickle" if cache else None
    if file and file.exists():
        return list(pickle.loads(file.read_bytes()))
    numbers = range(FIRST_DEAL, FIRST_DEAL + deals)
    finds = [find for number in numbers for find in hunt(variant, number)]
    if file:
        file.write_bytes(pickle.dumps(finds))
    return finds


@click.command(help=__doc__)
@click.option(
    "--cache",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of your own that keeps the traps, so that a run can be resumed.",
)
def main(cache: Path | None) -> None:
    fields = {}
    for id_, (deals, wanted) in PLAN.items():
        finds = finds_of(VARIANTS[id_], deals, cache)
        fields[VARIANTS[id_]] = finds, wanted
        click.echo(f"{id_}: {len(finds)} traps in {deals} deals")
    puzzles = sorted(balanced(fields), key=lambda each: (each.variant.id, each.deal))
    write_table(TABLE, [FIELDS, *(each.packed() for each in puzzles)])
    click.echo(f"wrote {len(puzzles)} puzzles")


if __name__ == "__main__":
    main()
