"""What games add up to, and taking one out of the chat."""

from bot.chat.handlers.action import Action, Handler
from bot.chat.handlers.arguments import read_game_id
from bot.chat.handlers.company import look_back
from bot.chat.screens.progress import exports as export_screens
from bot.chat.screens.progress import rankings, stats
from bot.chat.screens.progress.history import game_screen, history_screen
from bot.chat.screens.progress.sharing import (
    posted_result_screen,
    result_screen,
    share_in_private_screen,
)
from bot.chat.screens.screen import Op
from bot.services.company import groups, sharing
from bot.services.game import deals, exports, levels
from bot.services.progress.achievements import load_achievements
from bot.services.progress.rankings import bot_rankings, group_rankings
from bot.services.progress.recent import latest_games
from bot.services.table import history
from engine.notation.names import split_deal_name
from engine.notation.phrases import split_moves


async def show_stats(action: Action) -> None:
    turn, say, current = action.turn, action.say, deals.last_variant(action.turn)
    own = await load_achievements(turn)
    if not action.argument:
        action.show(stats.stats_screen(say, own, turn.chat.is_group, await latest_games(turn)))
    elif variant := action.variant(action.argument, current):
        action.show(stats.variant_stats_screen(say, variant, own.tallies.get(variant)))


async def trophies(action: Action) -> None:
    action.show(stats.trophies_screen(action.say, await load_achievements(action.turn)))


async def show_levels(action: Action) -> None:
    turn, game = action.turn, action.turn.seat.game
    can_skip = game is not None and await levels.tries_before_skip(turn.session, game) == 0
    progress, recent = await levels.progress(turn), await latest_games(turn)
    action.show(stats.levels_screen(action.say, progress, recent, can_skip))


async def top(action: Action) -> None:
    turn, say, named = action.turn, action.say, bool(action.argument)
    if await look_back(action):
        return
    variant = action.variant(action.argument, turn.seat.table.daily_variant)
    if variant and turn.chat.is_group:
        found = await group_rankings(turn, variant if named else None)
        action.show(rankings.group_top_screen(say, found, variant if named else None))
    elif variant:
        best = await bot_rankings(turn, variant, alone=named)
        action.show(rankings.bot_top_screen(say, best, turn.chat, alone=named))


async def share(action: Action) -> None:
    turn, say = action.turn, action.say
    own = action.surface is None and action.event.replied_to is None  # else it is about the board
    result = await sharing.share(turn, own=own)
    if result is None:
        action.show(share_in_private_screen(say, action.me))
    elif turn.chat.is_group and not result.by_group:
        action.show(posted_result_screen(say, result, turn.require_person(), action.me))
    else:
        action.show(result_screen(say, result, action.me))


async def join(action: Action) -> None:
    await groups.join_standings(action.turn, action.argument)
    action.remark = action.say("standings-joined")


async def leave(action: Action) -> None:
    await groups.leave_standings(action.turn, action.argument)
    action.remark = action.say("standings-left")


async def show_game(action: Action, game_id: int | None) -> None:
    """One that stays off the table, if there is one."""
    if game_id:
        game, rival = await history.load_game(action.turn, game_id)
        action.show(game_screen(action.say, game, rival, action.turn.seat))


async def show_history(action: Action) -> None:
    turn, text = action.turn, action.argument
    if action.surface and text.startswith("g"):
        await show_game(action, action.read(read_game_id))
    else:
        page = await history.load_page(turn, split_deal_name(text)[1] or 1)
        action.show(history_screen(action.say, page))


async def export(action: Action) -> None:
    action.show(export_screens.record_screen(action.say, await exports.record(action.turn)))


async def replay(action: Action) -> None:
    speed = " ".join(split_moves(action.argument))
    drawn = await exports.replay(action.turn, speed, action.say.language)
    action.show(export_screens.replay_screen(action.say, drawn))


HANDLERS: dict[Op, Handler] = {
    Op.STATS: show_stats,
    Op.TROPHIES: trophies,
    Op.LEVELS: show_levels,
    Op.TOP: top,
    Op.SHARE: share,
    Op.JOIN: join,
    Op.LEAVE: leave,
    Op.HISTORY: show_history,
    Op.EXPORT: export,
    Op.REPLAY: replay,
}
