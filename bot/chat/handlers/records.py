"""What games add up to, and taking one out of the chat."""

from bot.chat.handlers.action import Action, Handler
from bot.screens.menus import variants
from bot.screens.progress import exports as export_screens
from bot.screens.progress import rankings, stats
from bot.screens.progress.sharing import group_result_screen, own_result_screen
from bot.screens.screen import Op
from bot.services.game import levels
from bot.services.progress import exports, sharing
from bot.services.progress.achievements import load_achievements
from bot.services.progress.rankings import bot_rankings, group_rankings
from bot.services.progress.variant_figures import load_figures, load_overview
from engine.notation import split_moves
from engine.variants import SCORPION


async def show_stats(action: Action) -> None:
    own = await load_achievements(action.turn)
    action.show(stats.stats_screen(action.say, own, action.turn.chat.is_group))


async def trophies(action: Action) -> None:
    action.show(stats.trophies_screen(action.say, await load_achievements(action.turn)))


async def show_levels(action: Action) -> None:
    action.show(stats.levels_screen(action.say, await levels.progress(action.turn)))


async def top(action: Action) -> None:
    turn, say = action.turn, action.say
    if turn.chat.is_group:
        action.show(rankings.group_top_screen(say, await group_rankings(turn)))
    elif variant := action.variant(action.argument, turn.seat.table.daily_variant):
        action.show(rankings.bot_top_screen(say, await bot_rankings(turn, variant), turn.chat))


async def show_variants(action: Action) -> None:
    turn, say = action.turn, action.say
    if not action.argument:
        action.show(variants.variants_screen(say, await load_overview(turn)))
    elif variant := action.variant(action.argument, SCORPION):
        action.show(variants.variant_screen(say, variant, *await load_figures(turn, variant)))


async def share(action: Action) -> None:
    turn, result = action.turn, await sharing.share(action.turn)
    if turn.chat.is_group:
        action.show(group_result_screen(action.say, result, turn.require_person(), action.me))
    else:
        action.show(own_result_screen(action.say, result, action.me))


async def export(action: Action) -> None:
    action.show(export_screens.record_screen(action.say, await exports.record(action.turn)))


async def replay(action: Action) -> None:
    speed = " ".join(split_moves(action.argument))
    action.answer(
        await exports.replay(action.turn, speed, action.say.language),
        lambda then, drawn: export_screens.replay_screen(then.say, drawn),
    )


HANDLERS: dict[Op, Handler] = {
    Op.STATS: show_stats,
    Op.TROPHIES: trophies,
    Op.LEVELS: show_levels,
    Op.TOP: top,
    Op.VARIANTS: show_variants,
    Op.SHARE: share,
    Op.EXPORT: export,
    Op.REPLAY: replay,
}
