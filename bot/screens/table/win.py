"""The board of a won game."""

from functools import partial

from bot.screens.progress.sharing import share_button
from bot.screens.progress.stats import TROPHY_ICONS
from bot.screens.screen import Identity, Op, Place, Screen, button, op_button
from bot.screens.table.caption import news_line, title
from bot.screens.words import clock, deal_name, html_name, score_line
from bot.services.chats.settings import theme_of
from bot.services.game.board import BoardFacts, Win
from bot.services.progress.results import Honour
from bot.services.turn import News
from engine.levels import LEVELS
from language import Catalogue
from render import celebration
from storage.results import Best
from storage.standings import Score


def win_screen(say: Catalogue, facts: BoardFacts, win: Win, me: Identity) -> Screen:
    game, deal = facts.game, facts.game.deal
    earned = game.honours.split()
    badges = [say(f"honour-{honour}") for honour in Honour if honour in earned]
    if win.streak:
        badges.append(say("badge-streak", days=win.streak))
    best_label = say("group-best" if facts.chat.is_group else "picture-your-best")
    just_now = facts.table.state.news in (News.MOVED, News.REDID)
    score = score_line(say, Score(game.assisted, game.ply, game.undos, round(game.seconds)))
    lines = (
        title(say, facts),
        news_line(say, facts),
        say("won-just-now" if just_now else "won-earlier", score=score),
        say("bests", label=best_label, best=_best(say, win.best), record=_best(say, win.record)),
        " · ".join(badges),
        *(
            say("new-trophy", icon=icon, name=say(f"trophy-{trophy}"))
            for trophy, icon in TROPHY_ICONS.items()
            if trophy in earned
        ),
        _comparison(say, facts, win),
    )
    picture = celebration.Celebration(
        deal.variant.name,
        deal_name(say, deal),
        celebration.Score(clock(game.seconds), game.ply),
        _pictured(win.best),
        _pictured(win.record),
        tuple((badges + [say("badge-assisted")] * game.assisted)[-4:]),
        best_label,
    )
    if deal.level and deal.level < LEVELS:
        op, argument = Op.LEVEL, f"{deal.variant.id} {deal.level + 1}"
    else:
        op, argument = Op.NEW, ""
    following = button(say("button-play-next"), op, argument, "success")
    sharing = [share_button(say, facts.result, me)] if facts.result else []
    theme = theme_of(facts.chat.settings)
    return Screen(
        "\n".join(filter(None, lines)),
        [
            [following, button(say("button-play-same"), Op.RESTART)],
            [op_button(say, Op.REVIEW), op_button(say, Op.REPLAY)],
            [*sharing, op_button(say, Op.MORE)],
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


def _comparison(say: Catalogue, facts: BoardFacts, win: Win) -> str:
    if facts.rival is None or win.first_win is None:
        return ""
    name, mine, theirs = html_name(say, facts.rival.name), win.first_win, facts.rival.score
    if theirs is None:
        return say("contest-unwon", name=name)
    if mine.rank_key == theirs.rank_key:
        outcome = "tie"
    else:
        outcome = "won" if mine.rank_key < theirs.rank_key else "lost"
    own, others = score_line(say, mine), score_line(say, theirs)
    return say("contest", outcome=outcome, name=name, own=own, others=others)
