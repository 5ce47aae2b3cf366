"""Reads the measured tables that ship in engine/tables."""

import csv
from functools import cache
from importlib.resources import files


@cache
def read_table(name: str) -> tuple[dict[str, str], ...]:
    """No rows if there is no such table, as for a variant that has just been added."""
    file = files("engine") / "tables" / name
    text = file.read_text(encoding="utf-8") if file.is_file() else ""
    return tuple(csv.DictReader(text.splitlines(), delimiter="\t"))
