"""Taking a game out of the chat: its result, its record and its replay."""

from functools import partial

from bot.chat.action import REPLAY, Action, Handler
from bot.chat.handlers.groups import join_standings
from bot.screens import exports, sharing
from bot.screens.screen import Op
from bot.screens.themes import SECONDS_PER_MOVE, theme_of
from bot.services.refusals import Reason, Refusal
from bot.services.replay_job import draw_game
from bot.services.secrecy import is_secret
from bot.services.sharing import own_results
from engine.notation import split_moves
from engine.records import Record
from storage import games


async def share(action: Action) -> None:
    turn, me = action.turn, action.tools.me
    if turn.actor.name is None:
        raise Refusal(Reason.ANONYMOUS)
    results = await own_results(turn.session, turn.actor.id)
    if not results:
        raise Refusal(Reason.NOTHING_TO_SHARE)
    if turn.chat.is_group:
        await join_standings(action)
        action.show(sharing.group_result_screen(results[0], turn.actor.name, me))
    else:
        action.show(sharing.own_result_screen(results[0], me))


async def export(action: Action) -> None:
    turn, deal = action.turn, action.turn.game.deal
    if is_secret(deal, turn.moment.now):
        raise Refusal(Reason.DEAL_IS_SECRET)
    moves = await games.line_so_far(turn.session, turn.game)
    action.show(exports.record_screen(Record(deal.variant, deal.number, moves)))


async def replay(action: Action) -> None:
    turn, game, settings = action.turn, action.turn.game, action.turn.chat.settings
    speed = " ".join(split_moves(action.argument)) or settings.speed
    if speed not in SECONDS_PER_MOVE:
        action.remark = exports.UNKNOWN_SPEED
        return
    if not game.ply:
        raise Refusal(Reason.NOTHING_TO_REPLAY)

    async def send(gif: bytes, later: Action) -> None:
        later.show(exports.replay_screen(game, gif, speed))

    start = game.deal.opening()
    moves = await games.line_so_far(turn.session, game)
    arguments = (start, moves, theme_of(settings), SECONDS_PER_MOVE[speed])
    draw = partial(action.tools.workers.replays.run, draw_game, *arguments)
    action.later(REPLAY, draw, send, exports.DRAWING)


HANDLERS: dict[Op, Handler] = {Op.SHARE: share, Op.EXPORT: export, Op.REPLAY: replay}
