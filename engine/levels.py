"""Reads the shipped tables: each variant's levels, and its measured share of winnable deals."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engine.dealer import ProvenDeal
from engine.packing import unpack_line
from engine.shipped import deals_table
from engine.table_files import read_table
from engine.variants import Variant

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


class Shares(NamedTuple):
    """Of random deals."""

    winnable: float  # proven so
    undecided: float


def measured_shares(variant: Variant) -> Shares | None:
    for row in read_table(SHARES_TABLE):
        if row["variant"] == variant.id:
            return Shares(*(int(row[key]) / int(row["deals"]) for key in Shares._fields))
    return None


def winnable_share(variant: Variant) -> float:
    """The share of all deals that the solver proved winnable; more were left undecided."""
    shares = measured_shares(variant)
    return shares.winnable if shares else 0
