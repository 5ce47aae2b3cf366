"""The board of a won game."""

from functools import partial

from bot.screens.caption import news_line, title
from bot.screens.screen import MORE, Identity, Op, Place, Screen, button
from bot.screens.sharing import share_button
from bot.screens.stats import TROPHIES
from bot.screens.themes import theme_of
from bot.screens.words import clock, counted, deal_name, html_name, score_line
from bot.services.achievements import Trophy
from bot.services.board import BoardFacts, Win
from bot.services.results import Honour
from bot.services.turn import News
from engine.levels import LEVELS
from render import celebration
from storage.results import Best
from storage.standings import Score

_HONOURS = {
    Honour.BEST_TIME: "New best time",
    Honour.BEST_MOVES: "New fewest moves",
    Honour.RECORD_TIME: "Deal record: time",
    Honour.RECORD_MOVES: "Deal record: moves",
}


def win_screen(facts: BoardFacts, win: Win, me: Identity) -> Screen:
    game, deal = facts.game, facts.game.deal
    earned = game.honours.split()
    badges = [words for honour, words in _HONOURS.items() if honour in earned]
    badges += [f"{win.streak}-day streak"] * bool(win.streak) + ["Assisted"] * game.assisted
    best_label = "Group's best" if facts.chat.is_group else "Your best"
    just_now = facts.table.state.news in (News.MOVED, News.REDID)
    lines = (
        title(facts),
        news_line(facts),
        ("🏆 <b>You won!</b> " if just_now else "Finished, all four runs: ")
        + score_line(Score(game.assisted, game.ply, game.undos, round(game.seconds))),
        f"{best_label}: {_best(win.best)} · Deal record: {_best(win.record)}",
        " · ".join(badge for badge in badges if badge != "Assisted"),
        *("New trophy: {} {}".format(*TROPHIES[t]) for t in Trophy if t in earned),
        _comparison(facts, win),
    )
    picture = celebration.Celebration(
        deal.variant.name,
        deal_name(deal),
        celebration.Score(clock(game.seconds), game.ply),
        _pictured(win.best),
        _pictured(win.record),
        tuple(badges[-4:]),
        best_label,
    )
    if deal.level and deal.level < LEVELS:
        following = button(
            "▶ Play next", Op.LEVEL, f"{deal.variant.id} {deal.level + 1}", "success"
        )
    else:
        following = button("▶ Play next", Op.NEW, style="success")
    sharing = [share_button(facts.result, me)] if facts.result else []
    return Screen(
        "\n".join(filter(None, lines)),
        [
            [following, button("Play same", Op.RESTART)],
            [button("🔍 Review", Op.REVIEW), button("🎞 Replay", Op.REPLAY)],
            [*sharing, MORE],
        ],
        Place.BOARD,
        game.stamp,
        picture=partial(celebration.draw_celebration, picture, theme_of(facts.chat.settings)),
    )


def _best(best: Best) -> str:
    time = [] if best.seconds is None else [clock(best.seconds)]
    return "none yet" if best.moves is None else ", ".join([*time, counted(best.moves, "move")])


def _pictured(best: Best) -> celebration.Score:
    return celebration.Score(None if best.seconds is None else clock(best.seconds), best.moves)


def _comparison(facts: BoardFacts, win: Win) -> str:
    if facts.rival is None or win.first_win is None:
        return ""
    name, mine, theirs = html_name(facts.rival.name), win.first_win, facts.rival.score
    if theirs is None:
        return f"⚔️ You beat {name}, who has not won this deal."
    if mine.rank_key == theirs.rank_key:
        verdict = f"A tie with {name}."
    else:
        verdict = f"You beat {name}!" if mine.rank_key < theirs.rank_key else f"{name} stays ahead."
    return (
        f"⚔️ <b>{verdict}</b> First wins, with earlier tries added:\n"
        f"You: {score_line(mine)}\n{name}: {score_line(theirs)}"
    )
