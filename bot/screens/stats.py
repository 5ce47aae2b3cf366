"""A chat's statistics, trophies and levels."""

from bot.screens.screen import WAY_BACK, Op, Screen, button, in_rows
from bot.screens.words import clock, counted, percent
from bot.services.achievements import Achievements, Trophy
from engine.levels import LEVELS
from engine.variants import Variant
from storage.results import Tally

TROPHIES = {
    Trophy.FIRST_WIN: ("🦂", "First sting", "win a game"),
    Trophy.CENTURY: ("💯", "Century", "win 100 games"),
    Trophy.FLAWLESS: ("💎", "Flawless", "win unassisted, with no undo"),
    Trophy.SWIFT: ("⚡", "Swift", "win unassisted in under 5 minutes"),
    Trophy.LEAN: ("🎯", "Lean", "win unassisted in 50 moves or fewer"),
    Trophy.ON_A_ROLL: ("🔥", "On a roll", "win five in a row in one variant"),
    Trophy.AGAINST_THE_ODDS: ("🎲", "Against the odds", "win an unproven deal unassisted"),
    Trophy.FULL_HOUSE: ("🌈", "Full house", "win all seven variants"),
    Trophy.WEEK: ("📅", "Regular", "keep a daily streak for 7 days"),
    Trophy.MONTH: ("🌙", "Devoted", "keep a daily streak for 30 days"),
    Trophy.CLIMBER: ("🧗", "Climber", "win level 25"),
    Trophy.SUMMIT: ("🏔", "Summit", "win level 100"),
}


def stats_screen(own: Achievements, is_group: bool) -> Screen:
    heading = "📊 <b>This group's games</b>" if is_group else "📊 <b>Your games</b>"
    tallies = [_tally(variant, tally) for variant, tally in own.tallies.items()]
    shelf = "".join(TROPHIES[trophy][0] for trophy in own.trophies)
    summary = (
        f"Daily streak {own.streak.current} (best {own.streak.best})\n"
        f"Trophies {len(own.trophies)}/{len(Trophy)} {shelf}"
    )
    return Screen(
        "\n\n".join([heading, *(tallies or ["No finished games yet."]), summary]),
        [[button("🏆 Trophies", Op.TROPHIES), button("🥇 Top", Op.TOP)], WAY_BACK],
    )


def _tally(variant: Variant, tally: Tally) -> str:
    lines = [
        f"<b>{variant.name}</b>",
        f"Played {tally.played:,} · won {tally.won:,} ({percent(tally.won, tally.played)})",
    ]
    if tally.average_seconds is not None:
        best, fewest = tally.best
        lines += [
            f"Average {clock(tally.average_seconds)} · best {'–' if best is None else clock(best)}"
            f" · fewest moves {fewest or '–'}",
            f"Winning streak {tally.streak} (best {tally.best_streak})",
        ]
    return "\n".join(lines)


def trophies_screen(own: Achievements) -> Screen:
    earned = own.trophies
    lines = [
        f"{icon} <b>{name}</b> ✓ {task}" if trophy in earned else f"🔒 {name}: {task}"
        for trophy, (icon, name, task) in TROPHIES.items()
    ]
    heading = f"🏆 <b>Trophies</b> · {len(earned)} of {len(Trophy)}\n"
    return Screen("\n".join([heading, *lines]), [[button("📊 Stats", Op.STATS)], WAY_BACK])


def levels_screen(progress: dict[Variant, int]) -> Screen:
    lines = [
        f"{'▰' * (won // 10)}{'▱' * ((LEVELS - 1 - won) // 10 + 1)} {variant.name}: {won}"
        for variant, won in progress.items()
    ]
    heading = (
        f"🪜 <b>Levels won</b>\n{counted(LEVELS, 'winnable deal')} a variant, from easy to hard."
        " A win unlocks the next.\n"
    )
    buttons = (button(variant.name, Op.LEVEL, variant.id) for variant in progress)
    return Screen("\n".join([heading, *lines]), [*in_rows(buttons, 2), WAY_BACK])
