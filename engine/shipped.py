"""The proven deals that ship with the bot."""

from functools import cache

from engine.dealer import Kind, ProvenDeal
from engine.model.position import Variant
from engine.notation.packing import unpack_line
from engine.table_files import read_table

DAILY = "daily"  # Normal deals that /new never deals, for when no daily has been found yet


def deals_table(variant: Variant) -> str:
    return f"deals-{variant.id}.tsv"


@cache
def shipped_numbers(variant: Variant, kind: str) -> tuple[int, ...]:
    wanted = set(Kind) if kind == Kind.WINNABLE else {kind}
    return tuple(
        int(row["deal"]) for row in read_table(deals_table(variant)) if row["kind"] in wanted
    )


def shipped_deal(variant: Variant, number: int) -> ProvenDeal | None:
    rows = read_table(deals_table(variant))
    line = next((row["line"] for row in rows if row["deal"] == str(number)), None)
    return None if line is None else ProvenDeal(number, unpack_line(line))
