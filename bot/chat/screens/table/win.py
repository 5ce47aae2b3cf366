"""The board of a won game."""

from functools import partial

from bot.chat.screens.progress.sharing import share_button
from bot.chat.screens.screen import Op, Screen, Surface, op_button, way_button
from bot.chat.screens.table.open_table import open_table
from bot.chat.screens.widths import fitted
from bot.services.chats.settings import theme_of
from bot.services.table.board import BoardFacts, Win
from bot.services.table.ways import ways_on
from bot.wording.caption import title
from bot.wording.links import Identity
from bot.wording.win import badges_of, best_label, is_worth_telling, win_lines
from bot.wording.words import clock, deal_name
from language import Catalogue
from render import celebration
from storage.models import Game
from storage.progress.results import Best


def win_screen(say: Catalogue, facts: BoardFacts, win: Win, me: Identity) -> Screen:
    game, deal = facts.game, facts.game.deal
    badges = badges_of(say, game, win)
    if game.assisted:
        badges.append(say("badge-assisted"))
    picture = celebration.Celebration(
        say.game(deal.variant),
        deal_name(say, deal),
        celebration.Figures(None if game.batched else clock(game.seconds), game.ply),
        _pictured(win.best, game),
        _pictured(win.record, game),
        tuple(badges[-4:]),
        best_label(say, facts),
    )
    following, same, *review = ways_on(facts)
    sharing = [share_button(say, facts.result, me)] if facts.result else []
    theme = theme_of(facts.chat.settings)
    rows = [
        [way_button(say, following, "success"), way_button(say, same)],
        [*(way_button(say, way) for way in review), op_button(say, Op.REPLAY)],
        [*sharing, *open_table(say, facts, me), op_button(say, Op.MORE)],
    ]
    return Screen(
        "\n".join([title(say, facts), *win_lines(say, facts, win)]),
        fitted(rows),
        Surface.BOARD,
        game.stamp,
        picture=partial(celebration.draw_celebration, picture, theme, say.language),
    )


def _pictured(best: Best, game: Game) -> celebration.Figures | None:
    if not is_worth_telling(best, game):
        return None
    return celebration.Figures(None if best.seconds is None else clock(best.seconds), best.moves)
