"""A won game of each variant, for looking at pictures and timing them."""

from functools import cache
from pathlib import Path

from engine.notation.records import Record, parse_record
from engine.variants import VARIANTS

_FOLDER = Path(__file__).parent.parent / "tests" / "records"


@cache
def recorded_wins() -> tuple[Record, ...]:
    files = (_FOLDER / f"{variant}.txt" for variant in VARIANTS)
    return tuple(parse_record(file.read_text("utf-8")) for file in files if file.exists())
