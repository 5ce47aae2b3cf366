"""What a chat's games add up to: statistics, trophies, the calendar and the levels."""

from datetime import date

from bot.services.game.daily import load_calendar
from bot.services.game.levels import Progress, variant_in_play
from bot.services.game.levels import progress as level_progress
from bot.services.progress.achievements import Achievements, Trophy, load_achievements
from bot.services.progress.ladder import next_level, rungs
from bot.services.progress.rankings import joined_groups
from bot.services.progress.recent import recent_results, recent_variants
from bot.services.progress.streaks import DAYS_A_FREEZE, MOST_FREEZES, Streak
from bot.services.table.calendar import Day, Mark, month_days, neighbours
from bot.web.screens.visit import Visit, figure
from bot.web.views.piles import opening_picture
from bot.web.views.words import Json
from bot.wording.win import TROPHY_ICONS
from bot.wording.words import clock
from engine.levels import LEVELS
from engine.model.position import Variant
from language import Catalogue

_PLOTTED, _GLANCED = 30, 8  # results


def streak_view(say: Catalogue, streak: Streak, today: date) -> Json:
    if not streak.current:
        return {"days": 0, "name": say("web-no-streak"), "details": [say("web-start-a-streak")]}
    figures = say("web-streak-detail", best=streak.best, freezes=streak.freezes, most=MOST_FREEZES)
    return {
        "days": streak.current,
        "name": say("badge-streak", days=streak.current),
        "details": [say("web-streak-at-stake"), figures] if streak.due == today else [figures],
    }


def day_view(say: Catalogue, day: Day) -> Json:
    return {
        "date": str(day.date),
        "number": day.date.day,
        "weekday": say.date(day.date, "weekday"),
        "name": f"{say.date(day.date)}: {say('web-day', mark=day.mark)}",
        "mark": day.mark,
        "open": day.is_open,
        "won": day.mark in (Mark.WON, Mark.CAUGHT_UP),
    }


def ladder_view(say: Catalogue, variant: Variant, own: Progress) -> Json:
    return {
        "variant": variant.id,
        "game": say.game(variant),
        "next": say("deal-level", level=next_level(*own)),
        "won": own.won,
        "levels": LEVELS,
        "detail": say("web-levels-won", won=own.won, levels=LEVELS),
    }


def _totals(say: Catalogue, played: int, won: int) -> list[Json]:
    return [
        figure(say("web-played"), say.number(played)),
        figure(say("web-won"), say.number(won)),
        figure(say("web-share-won"), say.percent(won / played) if played else None),
    ]


async def progress(visit: Visit) -> Json:
    turn, say = visit.turn, visit.say
    own = await load_achievements(turn)
    played = dict.fromkeys([*await recent_variants(turn), *own.tallies])
    return {
        "title": say("page-progress"),
        "figures": _totals(say, own.played, own.won),
        "trophies": say("web-of", done=len(own.trophies), goal=len(Trophy)),
        "streak": streak_view(say, own.streak, turn.today)["name"],
        "levels": say("web-won-count", count=sum(own.levels.values())),
        "groups": [
            {"id": group.id, "name": group.notes.title or say("web-group")}
            for group in await joined_groups(turn)
        ],
        "games": [
            {
                "variant": variant.id,
                "name": say.game(variant),
                "picture": opening_picture(variant),
                "detail": say("web-tally", won=tally.won, played=tally.played),
                "results": [each.won for each in await recent_results(turn, variant, _GLANCED)],
            }
            for variant in played
            if (tally := own.tallies.get(variant))
        ],
    }


async def stats(visit: Visit) -> Json:
    turn, say, variant = visit.turn, visit.say, visit.variant()
    view = {"title": say("page-stats"), "chooser": visit.chooser(variant), "results": []}
    if (tally := (await load_achievements(turn)).tallies.get(variant)) is None:
        return view
    results = await recent_results(turn, variant, _PLOTTED)
    best, average = (
        None if t is None else clock(t) for t in (tally.best.seconds, tally.average_seconds)
    )
    return view | {
        "figures": [
            *_totals(say, tally.played, tally.won),
            figure(say("web-best-time"), best),
            figure(say("web-average-time"), average),
            figure(say("web-fewest-moves"), tally.best.moves),
            figure(say("web-wins-running"), tally.streak),
            figure(say("web-best-run"), tally.best_streak),
            figure(say("web-flawless"), tally.flawless_wins),
        ],
        "summary": say("web-tally", won=sum(each.won for each in results), played=len(results)),
        "results": [each._asdict() for each in results],
    }


async def trophies(visit: Visit) -> Json:
    say, own = visit.say, await load_achievements(visit.turn)
    earned = own.trophies
    return {
        "title": say("page-trophies"),
        "subtitle": say("web-of", done=len(earned), goal=len(Trophy)),
        "trophies": [
            {
                "icon": TROPHY_ICONS[trophy],
                "name": say(f"trophy-{trophy}"),
                "task": say(f"task-{trophy}"),
                "earned": trophy in earned,
                "done": int(count.done),
                "goal": count.goal,
                "needs": "" if trophy in earned else _needs(say, own, trophy),
            }
            for trophy, count in own.counts().items()
        ],
    }


def _needs(say: Catalogue, own: Achievements, trophy: Trophy) -> str:
    """What its count does not tell."""
    best = own.best_in_tests
    if trophy is Trophy.SWIFT and best.seconds is not None:
        return say("web-best-so-far", best=clock(best.seconds))
    if trophy is Trophy.LEAN and best.moves is not None:
        return say("web-best-so-far", best=say("moves", count=best.moves))
    if trophy is Trophy.FULL_HOUSE and own.counts()[trophy].done:
        return say(
            "web-still-to-win", variants=say.listed(map(say.game, own.missing_for_full_house))
        )
    return ""


async def calendar(visit: Visit) -> Json:
    turn, say = visit.turn, visit.say
    facts = await load_calendar(turn, visit.query.parse("month", date.fromisoformat, turn.today))
    days, first_weekday = month_days(facts), say.locale.first_week_day
    blanks = (facts.month.weekday() - first_weekday) % 7
    won = sum(day.mark in (Mark.WON, Mark.CAUGHT_UP) for day in days)
    earlier, later = (month and str(month) for month in neighbours(facts))
    return {
        "title": say("page-calendar"),
        "chooser": visit.chooser(visit.variant(facts.variant)),
        "streak": streak_view(say, facts.streak, facts.today),
        "month": say.date(facts.month, "month-of-year"),
        "won": say("web-tally", won=won, played=len(days)),
        "earlier": earlier,
        "later": later,
        "weekdays": [say.date(day.date, "weekday") for day in days[7 - blanks : 14 - blanks]],
        "blanks": blanks,
        "days": [day_view(say, day) for day in days],
        "legend": {
            mark: say("web-day", mark=mark) for mark in (Mark.WON, Mark.CAUGHT_UP, Mark.FROZEN)
        },
        "note": say("web-calendar-note", days=DAYS_A_FREEZE),
    }


async def levels(visit: Visit) -> Json:
    turn, say = visit.turn, visit.say
    variant = visit.variant(await variant_in_play(turn))
    own = (await level_progress(turn))[variant]
    return {
        "title": say("page-levels"),
        "chooser": visit.chooser(variant),
        "ladder": ladder_view(say, variant, own),
        "rungs": [
            {"state": rung, "name": say("web-rung", level=level, state=rung)}
            for level, rung in enumerate(rungs(*own), 1)
        ],
    }
