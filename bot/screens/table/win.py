"""The board of a won game."""

from functools import partial

from bot.screens.progress.sharing import share_button
from bot.screens.progress.stats import TROPHY_ICONS
from bot.screens.screen import Identity, Op, Place, Screen, button, op_button
from bot.screens.table.caption import news_line, rival_name, title, try_line
from bot.screens.table.open_table import open_table
from bot.screens.words import clock, deal_name, score_line
from bot.services.chats.settings import theme_of
from bot.services.game.board import BoardFacts, Rival, Win
from bot.services.progress.results import Honour
from bot.services.progress.streaks import MOST_FREEZES
from bot.services.turn import News
from engine.deals import is_pasted
from engine.levels import LEVELS
from language import Catalogue
from render import celebration
from storage.models import Game
from storage.results import Best
from storage.standings import Score


def win_lines(say: Catalogue, facts: BoardFacts, win: Win) -> list[str]:
    game, label = facts.game, _best_label(say, facts)
    earned = game.honours.split()
    just_now = facts.table.state.news in (News.MOVED, News.REDID)
    score = score_line(say, Score.of(game))
    bests = say("bests", label=label, best=_best(say, win.best), record=_best(say, win.record))
    placed = "race-place" if facts.in_race else "race-final-place"
    lines = (
        news_line(say, facts),
        say("set-aside") if facts.table.state.set_aside else "",
        say("won-just-now" if just_now else "won-earlier", score=score),
        "" if is_pasted(game.deal.number) else bests,
        " · ".join(_badges(say, game, win)),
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


def _badges(say: Catalogue, game: Game, win: Win) -> list[str]:
    badges = [say(f"honour-{honour}") for honour in Honour if honour in game.honours.split()]
    return [*badges, say("badge-streak", days=win.streak)] if win.streak else badges


def _best_label(say: Catalogue, facts: BoardFacts) -> str:
    return say("group-best" if facts.chat.is_group else "picture-your-best")


def win_screen(say: Catalogue, facts: BoardFacts, win: Win, me: Identity) -> Screen:
    game, deal = facts.game, facts.game.deal
    picture = celebration.Celebration(
        say.game(deal.variant),
        deal_name(say, deal),
        celebration.Score(None if game.batched else clock(game.seconds), game.ply),
        _pictured(win.best),
        _pictured(win.record),
        tuple((_badges(say, game, win) + [say("badge-assisted")] * game.assisted)[-4:]),
        _best_label(say, facts),
    )
    if deal.level and deal.level < LEVELS:
        op, argument = Op.LEVEL, f"{deal.variant.id} {deal.level + 1}"
    else:
        op, argument = Op.NEW, facts.next_kind
    following = button(say("button-play-next"), op, argument, "success")
    sharing = [share_button(say, facts.result, me)] if facts.result else []
    theme = theme_of(facts.chat.settings)
    return Screen(
        "\n".join([title(say, facts), *win_lines(say, facts, win)]),
        [
            [following, button(say("button-play-same"), Op.RESTART)],
            [op_button(say, Op.REVIEW), op_button(say, Op.REPLAY)],
            [*sharing, *open_table(say, facts, me), op_button(say, Op.MORE)],
        ],
        Place.BOARD,
        game.stamp,
        picture=partial(celebration.draw_celebration, picture, theme, say.language),
    )


def _best(say: Catalogue, best: Best) -> str:
    if best.moves is None:
        return say("best-none")
    moves = say("moves", count=best.moves)
    return moves if best.seconds is None else f"{clock(best.seconds)}, {moves}"


def _pictured(best: Best) -> celebration.Score:
    return celebration.Score(None if best.seconds is None else clock(best.seconds), best.moves)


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
