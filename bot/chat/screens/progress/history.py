"""A table's games, and what can be done with one."""

from bot.chat.screens.screen import Op, Screen, button, in_rows, op_button, way_back
from bot.chat.screens.table.board import with_picture
from bot.services.coach.review import can_review
from bot.services.company.sharing import is_shareable
from bot.services.progress.recent import counts_as_lost, outcome_of
from bot.services.table.board import Rival
from bot.services.table.history import Page
from bot.wording.win import contest
from bot.wording.words import deal_name, score_line
from language import Catalogue
from render.view import BoardView
from storage.models import Game, Seat
from storage.progress.standings import Score

_ICONS = {"playing": "▶", "open": "⏸", "won": "🏆", "lost": "🏳️", "restarted": "🔁"}


def game_argument(game: Game) -> str:
    return f"g{game.id}"


def history_screen(say: Catalogue, page: Page) -> Screen:
    if not page.games:
        return Screen(say("history-empty"), [way_back(say)])
    lines, buttons = [say("history")], []
    for number, game in enumerate(page.games, start=page.first):
        icon, deal = _ICONS[outcome_of(game)], game.deal
        state = say("history-state", state=outcome_of(game), count=game.ply)
        lines.append(f"{number}. {icon} {say.game(deal.variant)} · {deal_name(say, deal)}: {state}")
        buttons.append(button(f"{number}. {icon}", Op.HISTORY, game_argument(game)))
    paging = (
        [button(say("button-page-back"), Op.HISTORY, page.number - 1)] if page.number > 1 else []
    )
    if page.number < page.pages:
        label = say("button-page-next", page=page.number + 1, pages=page.pages)
        paging.append(button(label, Op.HISTORY, page.number + 1))
    if any(map(counts_as_lost, page.games)):
        lines += ["", say("history-counting")]
    return Screen("\n".join(lines), [*in_rows(buttons, 3), paging, way_back(say)])


def game_screen(say: Catalogue, game: Game, rival: Rival | None, seat: Seat) -> Screen:
    title = say("title", variant=say.game(game.deal.variant), deal=deal_name(say, game.deal))
    text = say("history-game", state=outcome_of(game), score=score_line(say, Score.of(game)))
    if game.won and rival:
        text += f"\n{contest(say, game, rival)}"
    resume = [] if game.final else [op_button(say, Op.RESUME, game_argument(game), "success")]
    actions = (
        op_button(say, op)
        for op, applies in (
            (Op.REVIEW, can_review(game)),
            (Op.SOLUTION, True),
            (Op.REPLAY, game.ply),
            (Op.EXPORT, True),
            (Op.SHARE, is_shareable(game)),
        )
        if applies
    )
    back = [op_button(say, Op.BOARD), op_button(say, Op.HISTORY)]
    screen = Screen(f"{title}\n{text}", [resume, *in_rows(actions, 2), back], stamp=game.stamp)
    if game.final:
        return screen
    return with_picture(say, screen, BoardView.of(game.position), seat.chat.settings)
