"""A chat's own figures: tallies, levels, the daily streak, and the trophies they add up to."""

from dataclasses import dataclass
from enum import StrEnum

from bot.services.progress.streaks import Streak, load_streak
from bot.services.turn import Turn
from engine.levels import LEVELS
from engine.model.position import Difficulty, Variant
from storage.progress import levels, results
from storage.progress.results import Tally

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


@dataclass(frozen=True, slots=True)
class Achievements:
    tallies: dict[Variant, Tally]
    levels: dict[Variant, int]
    streak: Streak
    kept: set[str]  # trophies stay, whatever becomes of the figures that earned them

    @property
    def trophies(self) -> list[Trophy]:
        tallies = self.tallies.values()
        wins, level = sum(tally.won for tally in tallies), max(self.levels.values())
        tests = [tally for variant, tally in self.tallies.items() if _is_a_test(variant)]
        # Breadth is counted against fixed numbers, so that a new game takes no trophy away.
        games = {variant.id: variant.family.id for variant, t in self.tallies.items() if t.won}
        families = set(games.values())
        earned = {
            Trophy.FIRST_WIN: wins >= 1,
            Trophy.CENTURY: wins >= 100,
            Trophy.FLAWLESS: any(tally.flawless_wins for tally in tallies),
            Trophy.SWIFT: any(t.best.seconds is not None and t.best.seconds < 300 for t in tests),
            Trophy.LEAN: any(t.best.moves is not None and t.best.moves <= 50 for t in tests),
            Trophy.ON_A_ROLL: any(tally.best_streak >= 5 for tally in tallies),
            Trophy.AGAINST_THE_ODDS: any(tally.random_wins for tally in tests),
            Trophy.FULL_HOUSE: games.keys() >= set(FULL_HOUSE_GAMES),
            Trophy.WEEK: self.streak.best >= 7,
            Trophy.MONTH: self.streak.best >= 30,
            Trophy.CLIMBER: level >= 25,
            Trophy.SUMMIT: level >= LEVELS,
            Trophy.EXPLORER: len(families) >= 3,
            Trophy.ALL_ROUNDER: len(families) >= 6,
            Trophy.GRAND_TOUR: len(games) >= 20,
        }
        return [trophy for trophy in Trophy if earned[trophy] or trophy in self.kept]


async def load_achievements(turn: Turn) -> Achievements:
    session, chat_id = turn.session, turn.chat.id
    return Achievements(
        await results.tallies(session, chat_id),
        await levels.progress(session, chat_id),
        await load_streak(session, turn.chat, turn.moment),
        await results.trophies(session, chat_id),
    )
