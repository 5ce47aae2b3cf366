"""Reads the shipped tables: each variant's levels, and its measured share of winnable deals."""

from collections.abc import Sequence
from functools import cache

from engine.dealer import ProvenDeal
from engine.model.position import Variant
from engine.notation.packing import unpack_line
from engine.shipped import deals_table
from engine.table_files import read_table

LEVELS = 100
SHARES_TABLE = "winnable.tsv"


def levels_table(variant: Variant) -> str:
    return f"levels-{variant.id}.tsv"


@cache
def _level_rows(variant: Variant) -> Sequence[dict[str, str]]:
    """Scorpion's family has tables for levels alone. The others' are among their shipped deals."""
    marked = (row for row in read_table(deals_table(variant)) if row["level"])
    return read_table(levels_table(variant)) or sorted(marked, key=lambda row: int(row["level"]))


def has_levels(variant: Variant) -> bool:
    return bool(_level_rows(variant))


def level_deal(variant: Variant, level: int) -> ProvenDeal:
    if not 1 <= level <= len(_level_rows(variant)):
        raise ValueError(f"levels are numbered 1 to {len(_level_rows(variant))}")
    row = _level_rows(variant)[level - 1]
    return ProvenDeal(int(row["deal"]), unpack_line(row["line"]))


def winnable_share(variant: Variant) -> float:
    """The share of random deals that the solver proved winnable; 0 if it was never measured."""
    return _share(variant, "winnable")


def undecided_share(variant: Variant) -> float:
    return _share(variant, "undecided")


def _share(variant: Variant, verdict: str) -> float:
    rows = (row for row in read_table(SHARES_TABLE) if row["variant"] == variant.id)
    return next((int(row[verdict]) / int(row["deals"]) for row in rows), 0)
