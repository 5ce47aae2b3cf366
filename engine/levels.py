"""Reads the shipped tables: each variant's levels, and its measured share of winnable deals."""

from engine.dealer import ProvenDeal
from engine.packing import unpack_line
from engine.table_files import read_table
from engine.variants import Variant

LEVELS = 100
SHARES_TABLE = "winnable.tsv"


def levels_table(variant: Variant) -> str:
    return f"levels-{variant.id}.tsv"


def level_deal(variant: Variant, level: int) -> ProvenDeal:
    if not 1 <= level <= LEVELS:
        raise ValueError(f"levels are numbered 1 to {LEVELS}")
    row = read_table(levels_table(variant))[level - 1]
    return ProvenDeal(int(row["deal"]), unpack_line(row["line"]))


def winnable_share(variant: Variant) -> float:
    """The share of all deals that the solver proved winnable; a few more were left undecided."""
    row = next(row for row in read_table(SHARES_TABLE) if row["variant"] == variant.id)
    return int(row["winnable"]) / int(row["deals"])
