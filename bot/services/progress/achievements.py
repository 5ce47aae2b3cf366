"""A chat's own figures: tallies, levels, the daily streak, and the trophies they add up to."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.services.progress.streaks import Streak, load_streak
from bot.services.turn import Turn
from engine.levels import LEVELS
from engine.model.position import Difficulty, Variant
from engine.variants import VARIANTS
from storage.progress import levels, results
from storage.progress.results import Best, Tally

# A fixed list, so that a new game takes no trophy away.
FULL_HOUSE_GAMES = (
    "scorpion",
    "scorpion-2",
    "scorpion-1suit",
    "scorpion-2suits",
    "wasp",
    "wasp-2",
    "three-blind-mice",
)


class Trophy(StrEnum):
    """Stored with the win that earned it, so the values stay as they are."""

    FIRST_WIN = "first-win"
    CENTURY = "century"
    FLAWLESS = "flawless"
    SWIFT = "swift"
    LEAN = "lean"
    ON_A_ROLL = "on-a-roll"
    AGAINST_THE_ODDS = "against-the-odds"
    FULL_HOUSE = "full-house"
    WEEK = "week"
    MONTH = "month"
    CLIMBER = "climber"
    SUMMIT = "summit"
    EXPLORER = "explorer"
    ALL_ROUNDER = "all-rounder"
    GRAND_TOUR = "grand-tour"


def _is_a_test(variant: Variant) -> bool:
    """Elsewhere a win may be short by nature, or nearly any deal winnable."""
    return variant.id in FULL_HOUSE_GAMES or variant.difficulty is Difficulty.HARD


class Count(NamedTuple):
    """How far a player has come towards a trophy."""

    done: int
    goal: int


@dataclass(frozen=True, slots=True)
class Achievements:
    tallies: dict[Variant, Tally]
    levels: dict[Variant, int]
    streak: Streak
    kept: set[str]  # trophies stay, whatever becomes of the figures that earned them

    @property
    def played(self) -> int:
        return sum(tally.played for tally in self.tallies.values())

    @property
    def won(self) -> int:
        return sum(tally.won for tally in self.tallies.values())

    @property
    def _tests(self) -> list[Tally]:
        return [tally for variant, tally in self.tallies.items() if _is_a_test(variant)]

    @property
    def best_in_tests(self) -> Best:
        """What counts for Swift and Lean."""
        times = [tally.best.seconds for tally in self._tests if tally.best.seconds is not None]
        moves = [tally.best.moves for tally in self._tests if tally.best.moves is not None]
        return Best(min(times, default=None), min(moves, default=None))

    @property
    def missing_for_full_house(self) -> list[Variant]:
        won = {variant.id for variant, tally in self.tallies.items() if tally.won}
        return [VARIANTS[id_] for id_ in FULL_HOUSE_GAMES if id_ not in won]

    def counts(self, *, from_here: bool = True) -> dict[Trophy, Count]:
        """`from_here`, a streak counts as it stands, since one that has ended cannot grow."""
        tallies, best, level = self.tallies.values(), self.best_in_tests, max(self.levels.values())
        in_a_row = max((t.streak if from_here else t.best_streak for t in tallies), default=0)
        days = self.streak.current if from_here else self.streak.best
        # Breadth is counted against fixed numbers, so that a new game takes no trophy away.
        games = [variant for variant, tally in self.tallies.items() if tally.won]
        families, house = len({variant.family.id for variant in games}), len(FULL_HOUSE_GAMES)
        return {
            Trophy.FIRST_WIN: Count(self.won, 1),
            Trophy.CENTURY: Count(self.won, 100),
            Trophy.FLAWLESS: Count(sum(tally.flawless_wins for tally in tallies), 1),
            Trophy.SWIFT: Count(best.seconds is not None and best.seconds < 300, 1),
            Trophy.LEAN: Count(best.moves is not None and best.moves <= 50, 1),
            Trophy.ON_A_ROLL: Count(in_a_row, 5),
            Trophy.AGAINST_THE_ODDS: Count(sum(tally.random_wins for tally in self._tests), 1),
            Trophy.FULL_HOUSE: Count(house - len(self.missing_for_full_house), house),
            Trophy.WEEK: Count(days, 7),
            Trophy.MONTH: Count(days, 30),
            Trophy.CLIMBER: Count(level, 25),
            Trophy.SUMMIT: Count(level, LEVELS),
            Trophy.EXPLORER: Count(families, 3),
            Trophy.ALL_ROUNDER: Count(families, 6),
            Trophy.GRAND_TOUR: Count(len(games), 20),
        }

    @property
    def trophies(self) -> list[Trophy]:
        counts = self.counts(from_here=False)
        return [name for name, (done, goal) in counts.items() if done >= goal or name in self.kept]


async def load_achievements(turn: Turn) -> Achievements:
    session, chat_id = turn.session, turn.chat.id
    return Achievements(
        await results.tallies(session, chat_id),
        await levels.progress(session, chat_id),
        await load_streak(session, turn.chat, turn.moment),
        await results.trophies(session, chat_id),
    )
