"""How each variant goes on this bot, from its running totals."""

from collections import Counter
from dataclasses import dataclass
from statistics import median

from engine.variants import VARIANTS, Variant
from storage import results
from storage.database import Session
from storage.results import Totals

ENOUGH_GAMES = 20


@dataclass(frozen=True, slots=True)
class Figures:
    totals: Totals
    seconds: Counter[int]  # of the wins
    moves: Counter[int]

    def __add__(self, other: "Figures") -> "Figures":
        totals = Totals(*(a + b for a, b in zip(self.totals, other.totals, strict=True)))
        return Figures(totals, self.seconds + other.seconds, self.moves + other.moves)

    @property
    def enough(self) -> bool:
        return self.totals.played >= ENOUGH_GAMES


def typical(counts: Counter[int]) -> float | None:
    """The median of the counted values."""
    total, seen = counts.total(), 0
    middle: list[int] = []
    for value in sorted(counts):
        reached = seen + counts[value]
        middle += [value for index in {(total - 1) // 2, total // 2} if seen <= index < reached]
        if reached > total // 2:
            return median(middle)
        seen = reached
    return None


async def load_figures(session: Session, variant: Variant, *, proven: bool) -> Figures:
    return Figures(
        await results.totals(session, variant, proven),
        await results.win_counts(session, variant, proven, "seconds"),
        await results.win_counts(session, variant, proven, "moves"),
    )


async def load_overview(session: Session) -> dict[Variant, Figures]:
    """Winnable and random deals together."""
    return {
        variant: await load_figures(session, variant, proven=True)
        + await load_figures(session, variant, proven=False)
        for variant in VARIANTS.values()
    }
