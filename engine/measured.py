"""What the benchmarks found out about each game, on unfiltered deals."""

from collections import defaultdict
from typing import NamedTuple

from engine.model.position import Variant
from engine.table_files import read_table

SHARES_TABLE = "winnable.tsv"
PLAYERS_TABLE = "face-up.tsv"


class Figures(NamedTuple):
    """All 0 for a game that has not been measured."""

    winnable: float  # the share that the solver proved so, seeing every card
    undecided: float
    face_up: float  # the share that the best player won, seeing what a person sees
    tapping: float  # and that random taps won
    taps: int  # the median of the best player's wins, less all that plays itself
    moves: int


def figures_of(variant: Variant) -> Figures:
    solver, players = (_counts(table, variant) for table in (SHARES_TABLE, PLAYERS_TABLE))
    return Figures(
        winnable=solver["winnable"] / (solver["deals"] or 1),
        undecided=solver["undecided"] / (solver["deals"] or 1),
        face_up=players["won"] / (players["deals"] or 1),
        tapping=players["tapping"] / (players["deals"] or 1),
        taps=players["taps"],
        moves=players["moves"],
    )


def _counts(table: str, variant: Variant) -> dict[str, int]:
    row = next((row for row in read_table(table) if row["variant"] == variant.id), {})
    return defaultdict(int, {name: int(text) for name, text in row.items() if name != "variant"})
