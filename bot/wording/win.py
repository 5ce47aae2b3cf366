"""The words of a win."""

from bot.services.game.results import Honour
from bot.services.progress.achievements import Trophy
from bot.services.progress.streaks import MOST_FREEZES
from bot.services.table.board import BoardFacts, Rival, Win
from bot.services.turn import News
from bot.wording.caption import news_line, rival_name, try_line
from bot.wording.words import clock, score_line
from language import Catalogue
from storage.models import Game
from storage.progress.results import Best, records_of
from storage.progress.standings import Score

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
    Trophy.EXPLORER: "🧭",
    Trophy.ALL_ROUNDER: "🃏",
    Trophy.GRAND_TOUR: "🌍",
}


def win_lines(say: Catalogue, facts: BoardFacts, win: Win) -> list[str]:
    game = facts.game
    earned = game.honours.split()
    just_now = facts.table.state.report.news in (News.MOVED, News.REDID)
    score = score_line(say, Score.of(game))
    placed = "race-place" if facts.in_race else "race-final-place"
    lines = (
        news_line(say, facts),
        say("set-aside") if facts.table.state.report.set_aside else "",
        say("won-just-now" if just_now else "won-earlier", score=score),
        _bests(say, facts, win) if game.deal.counts else "",
        " · ".join(badges_of(say, game, win)),
        say("freeze-earned", count=win.freezes, most=MOST_FREEZES) if win.freezes else "",
        *(
            say(placed, time=clock(racer.seconds), place=place, count=len(win.racers))
            for place, racer in enumerate(win.racers, 1)
            if racer.chat_id == game.chat_id and racer.seconds is not None
        ),
        say("race-time-is-up") if facts.out_of_time else "",
        *(
            say("new-trophy", icon=icon, name=say(f"trophy-{trophy}"))
            for trophy, icon in TROPHY_ICONS.items()
            if trophy in earned
        ),
        _in_standings(say, game, win.first_win),
        contest(say, game, facts.rival),
    )
    return list(filter(None, lines))


def badges_of(say: Catalogue, game: Game, win: Win) -> list[str]:
    badges = [say(f"honour-{honour}") for honour in Honour if honour in game.honours.split()]
    return [*badges, say("badge-streak", days=win.streak)] if win.streak else badges


def best_label(say: Catalogue, facts: BoardFacts) -> str:
    return say("group-best" if facts.chat.is_group else "picture-your-best")


def is_worth_telling(best: Best, game: Game) -> bool:
    """There is one, and it is not this game's own figures over again."""
    return best.moves is not None and best != records_of(game)


def _bests(say: Catalogue, facts: BoardFacts, win: Win) -> str:
    bests = {best_label(say, facts): win.best, say("deal-record"): win.record}
    told = (
        say("bests", label=label, best=_best(say, best))
        for label, best in bests.items()
        if is_worth_telling(best, facts.game)
    )
    return " · ".join(filter(None, told))


def _best(say: Catalogue, best: Best) -> str:
    moves = say("moves", count=best.moves or 0)
    return moves if best.seconds is None else f"{clock(best.seconds)}, {moves}"


def _in_standings(say: Catalogue, game: Game, first_win: Score | None) -> str:
    """Where the daily's lists have another figure than this try's."""
    if not game.deal.day or first_win is None or first_win == Score.of(game):
        return ""
    return say("first-win", score=score_line(say, first_win))


def contest(say: Catalogue, game: Game, rival: Rival | None) -> str:
    if rival is None:
        return ""
    name, theirs = rival_name(say, rival), rival.game
    if not theirs.won:
        return say("contest-unwon", name=name)
    mine, to_beat = Score.of(game).rank_key, Score.of(theirs).rank_key
    is_earlier = (game.acted_at or 0) < (theirs.acted_at or 0)
    outcome = "won" if mine < to_beat or (mine == to_beat and is_earlier) else "lost"
    return say(
        "contest",
        outcome=f"{outcome}-tie" if mine == to_beat else outcome,
        name=name,
        own=try_line(say, game),
        others=try_line(say, theirs),
    )
