"""A chat's statistics, trophies and levels."""

from collections.abc import Sequence

from bot.chat.screens.menus.picker import Purpose, recent_first
from bot.chat.screens.screen import Op, Screen, in_rows, op_button, way_back
from bot.services.game.levels import Progress
from bot.services.progress.achievements import Achievements, Count, Trophy
from bot.services.progress.streaks import DAYS_A_FREEZE, MOST_FREEZES, Streak
from bot.wording.win import TROPHY_ICONS
from bot.wording.words import clock
from engine.levels import LEVELS, has_levels
from engine.model.position import Variant
from engine.variants import SCORPION
from language import Catalogue
from language.emphasis import bold
from storage.progress.results import Tally

_MOST_TALLIES = 3
_MOST_LADDERS = 6


def stats_screen(
    say: Catalogue, own: Achievements, is_group: bool, recent: Sequence[Variant]
) -> Screen:
    """The games played last, in full; the others in the total."""
    heading, every = say("stats-of-group" if is_group else "stats-own"), own.tallies
    shown = recent_first(every, recent)[:_MOST_TALLIES]
    tallies = [tally_lines(say, variant, every[variant]) for variant in shown]
    rows = [[op_button(say, Op.TROPHIES), op_button(say, Op.TOP)], way_back(say)]
    if len(every) > len(shown):
        played, won = own.played, own.won
        share = say.percent(won / played)
        tallies.append(say("stats-total", games=len(every), played=played, won=won, share=share))
        rows.insert(0, [Purpose(Op.STATS).browse(say("button-other-games"))])
    summary = say(
        "stats-summary",
        streak=own.streak.current,
        best=own.streak.best,
        trophies=len(own.trophies),
        total=len(Trophy),
        icons="".join(TROPHY_ICONS[trophy] for trophy in own.trophies),
    )
    if own.streak.current:
        summary += f"\n{freezes_line(say, own.streak)}"
    return Screen("\n\n".join([heading, *(tallies or [say("stats-empty")]), summary]), rows)


def freezes_line(say: Catalogue, streak: Streak) -> str:
    return say("freezes", count=streak.freezes, most=MOST_FREEZES, days=DAYS_A_FREEZE)


def variant_stats_screen(say: Catalogue, variant: Variant, tally: Tally | None) -> Screen:
    others = Purpose(Op.STATS).browse(say("button-other-games"))
    row = [op_button(say, Op.PLAY, variant.id, "success"), others]
    return Screen(
        tally_lines(say, variant, tally), [row, [*way_back(say), op_button(say, Op.STATS)]]
    )


def tally_lines(say: Catalogue, variant: Variant, tally: Tally | None) -> str:
    if tally is None:
        return f"{bold(say.game(variant))}\n{say('stats-empty')}"
    share = say.percent(tally.share_won)
    lines = [
        bold(say.game(variant)),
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


def _so_far(count: Count) -> str:
    return f" · {count.done}/{count.goal}" if count.done else ""


def trophies_screen(say: Catalogue, own: Achievements) -> Screen:
    earned, counts = own.trophies, own.counts()
    lines = [
        say(
            "shelf-earned" if trophy in earned else "shelf-locked",
            icon=icon,
            name=say(f"trophy-{trophy}"),
            task=say(f"task-{trophy}") + ("" if trophy in earned else _so_far(counts[trophy])),
        )
        for trophy, icon in TROPHY_ICONS.items()
    ]
    heading = say("shelf", earned=len(earned), total=len(Trophy))
    return Screen(
        "\n".join([heading, "", *lines, "", say("shelf-note")]),
        [[op_button(say, Op.STATS)], way_back(say)],
    )


def ladder(say: Catalogue, variant: Variant, progress: Progress) -> str:
    if not has_levels(variant):
        return say("refusal-no-levels", variant=say.game(variant))
    won, skipped = progress
    line = f"{'▰' * (won // 10)}{'▱' * ((LEVELS - 1 - won) // 10 + 1)} {say.game(variant)}: {won}"
    return f"{line} · {say('levels-skipped', levels=say.listed(skipped))}" if skipped else line


def levels_screen(
    say: Catalogue, progress: dict[Variant, Progress], recent: Sequence[Variant], can_skip: bool
) -> Screen:
    """The game played last, and the others that are begun."""
    begun = [variant for variant, own in progress.items() if any(own)]
    shown = recent_first({*(recent[:1] or [SCORPION]), *begun}, recent)[:_MOST_LADDERS]
    lines = [ladder(say, variant, progress[variant]) for variant in shown]
    purpose = Purpose(Op.LEVEL)
    buttons = [
        *purpose.choices(say, filter(has_levels, shown)),
        purpose.browse(say("button-other-games")),
    ]
    text = "\n".join([say("levels", levels=LEVELS), "", *lines])
    skip = [op_button(say, Op.SKIP)] if can_skip else []
    return Screen(text, [*in_rows(buttons, 2), skip, way_back(say)])
