"""Each variant's levels, and its share of winnable deals."""

from engine.dealer import ProvenDeal
from engine.measured import figures_of
from engine.model.position import Variant
from engine.notation.packing import unpack_line
from engine.table_files import read_table

LEVELS = 100


def levels_table(variant: Variant) -> str:
    return f"levels-{variant.id}.tsv"


def has_levels(variant: Variant) -> bool:
    return bool(read_table(levels_table(variant)))


def level_deal(variant: Variant, level: int) -> ProvenDeal:
    rows = read_table(levels_table(variant))
    if not 1 <= level <= len(rows):
        raise ValueError(f"levels are numbered 1 to {len(rows)}")
    return ProvenDeal(int(rows[level - 1]["deal"]), unpack_line(rows[level - 1]["line"]))


def winnable_share(variant: Variant) -> float:
    """The share of random deals that the solver proved winnable; 0 if it was never measured."""
    return figures_of(variant).winnable
