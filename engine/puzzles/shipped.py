"""The puzzles that ship with the bot."""

from functools import cache, lru_cache

from engine.model.position import Variant
from engine.puzzles.puzzle import FIELDS, Puzzle, id_of
from engine.table_files import read_table
from engine.variants import VARIANTS

TABLE = "puzzles.tsv"


@cache
def _rows() -> dict[str, tuple[str, ...]]:
    rows = (tuple(row[field] for field in FIELDS) for row in read_table(TABLE))
    return {id_of(row): row for row in rows}


@lru_cache(maxsize=64)
def shipped_puzzle(puzzle_id: str) -> Puzzle | None:
    row = _rows().get(puzzle_id)
    return Puzzle.unpacked(row) if row else None


@cache
def difficulties(variant: Variant) -> dict[str, int]:
    """Of a game's puzzles, by id."""
    return {id_: int(row[-1]) for id_, row in _rows().items() if row[0] == variant.id}


def by_likeness(variant: Variant) -> list[Variant]:
    """Itself, and then its kin. Of games that are as much alike, that with more puzzles leads."""

    def likeness(other: Variant) -> tuple[int, ...]:
        family, own = other.family, variant.family
        alike = other == variant, family.id == own.id, other.decks == variant.decks
        return *alike, family.goal is own.goal, len(difficulties(other))

    return sorted(VARIANTS.values(), key=likeness, reverse=True)
