"""How each variant goes on this bot, from its running totals."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from operator import add
from statistics import median

from bot.services.turn import Turn
from engine.model.position import Variant
from storage.progress import results
from storage.progress.results import Totals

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

    @property
    def share_won(self) -> float:
        return self.totals.won / self.totals.played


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


async def load_figures(turn: Turn, variant: Variant) -> list[Figures]:
    """Of winnable deals, then of random ones."""
    return [await _load(turn, variant, proven) for proven in (True, False)]


async def _load(turn: Turn, variant: Variant, proven: bool) -> Figures:
    totals = await results.totals(turn.session, variant, proven)
    if not totals.won:
        return Figures(totals, Counter(), Counter())
    return Figures(
        totals,
        await results.win_counts(turn.session, variant, proven, "seconds"),
        await results.win_counts(turn.session, variant, proven, "moves"),
    )


async def load_overview(turn: Turn, variants: Iterable[Variant]) -> dict[Variant, Figures]:
    """Winnable and random deals together."""
    return {variant: add(*await load_figures(turn, variant)) for variant in variants}


async def shares_won(turn: Turn) -> dict[Variant, float]:
    """Of the variants that have been played enough. It is far quicker than their whole figures."""
    totals = await results.played_and_won(turn.session)
    return {game: won / played for game, (played, won) in totals.items() if played >= ENOUGH_GAMES}
