"""A chat's statistics, trophies and levels."""

from bot.screens.screen import Op, Screen, button, in_rows, op_button, way_back
from bot.screens.words import clock
from bot.services.game.levels import Progress
from bot.services.progress.achievements import Achievements, Trophy
from engine.levels import LEVELS
from engine.variants import Variant
from language import Catalogue
from storage.results import Tally

TROPHY_ICONS = {
    Trophy.FIRST_WIN: "🦂",
    Trophy.CENTURY: "💯",
    Trophy.FLAWLESS: "💎",
    Trophy.SWIFT: "⚡",
    Trophy.LEAN: "🎯",
    Trophy.ON_A_ROLL: "🔥",
    Trophy.AGAINST_THE_ODDS: "🎲",
    Trophy.FULL_HOUSE: "🌈",
    Trophy.WEEK: "📅",
    Trophy.MONTH: "🌙",
    Trophy.CLIMBER: "🧗",
    Trophy.SUMMIT: "🏔",
}


def stats_screen(say: Catalogue, own: Achievements, is_group: bool) -> Screen:
    heading = say("stats-of-group" if is_group else "stats-own")
    tallies = [_tally(say, variant, tally) for variant, tally in own.tallies.items()]
    summary = say(
        "stats-summary",
        streak=own.streak.current,
        best=own.streak.best,
        trophies=len(own.trophies),
        total=len(Trophy),
        icons="".join(TROPHY_ICONS[trophy] for trophy in own.trophies),
    )
    return Screen(
        "\n\n".join([heading, *(tallies or [say("stats-empty")]), summary]),
        [[op_button(say, Op.TROPHIES), op_button(say, Op.TOP)], way_back(say)],
    )


def _tally(say: Catalogue, variant: Variant, tally: Tally) -> str:
    share = say.percent(tally.won / tally.played)
    lines = [
        f"<b>{variant.name}</b>",
        say("stats-played", played=tally.played, won=tally.won, share=share),
    ]
    if tally.won:
        times = tally.average_seconds, tally.best.seconds
        average, best = ("–" if seconds is None else clock(seconds) for seconds in times)
        lines += [
            say("stats-bests", average=average, best=best, fewest=tally.best.moves or "–"),
            say("stats-streak", streak=tally.streak, best=tally.best_streak),
        ]
    return "\n".join(lines)


def trophies_screen(say: Catalogue, own: Achievements) -> Screen:
    earned = own.trophies
    lines = [
        say(
            "shelf-earned" if trophy in earned else "shelf-locked",
            icon=icon,
            name=say(f"trophy-{trophy}"),
            task=say(f"task-{trophy}"),
        )
        for trophy, icon in TROPHY_ICONS.items()
    ]
    heading = say("shelf", earned=len(earned), total=len(Trophy))
    return Screen("\n".join([heading, "", *lines]), [[op_button(say, Op.STATS)], way_back(say)])


def levels_screen(say: Catalogue, progress: dict[Variant, Progress]) -> Screen:
    lines = [
        f"{'▰' * (won // 10)}{'▱' * ((LEVELS - 1 - won) // 10 + 1)} {variant.name}: {won}"
        + (f" · {say('levels-skipped', levels=say.listed(skipped))}" if skipped else "")
        for variant, (won, skipped) in progress.items()
    ]
    buttons = (button(variant.name, Op.LEVEL, variant.id) for variant in progress)
    text = "\n".join([say("levels", levels=LEVELS), "", *lines])
    return Screen(text, [*in_rows(buttons, 2), way_back(say)])
