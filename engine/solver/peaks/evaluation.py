"""How far a layout looks from cleared. This only orders the search, and proves nothing."""

from collections.abc import Sequence
from operator import mul


def shape_cost(cards: int, heights: int, uncovered: int) -> int:
    """For the solver. `heights` adds up how many rows each card lies above the lowest."""
    return 12 * cards + heights - 2 * uncovered


def sight_cost(cards: int, heights: int, uncovered: int, counts: list[int], ways: int) -> int:
    """For a player, who cannot tell which card comes next, and so wants many to choose from.

    `counts` are those of each rank, and `ways` the ranks on which an uncovered card could go.
    """
    alike = _products(counts, counts)  # these compete for the same few neighbours
    adjacent = _products(counts, counts[1:] + counts[:1])
    return 62 * cards - 4 * heights - 22 * uncovered + 3 * alike - adjacent - 5 * ways


def _products(these: Sequence[int], those: Sequence[int]) -> int:
    return sum(map(mul, these, those))
