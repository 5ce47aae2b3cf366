"""Statistics, trophies, rankings and the variants' figures."""

from bot.chat.action import Action, Handler
from bot.chat.handlers.arguments import variant_named
from bot.screens import rankings, stats, variants
from bot.screens.screen import Op
from bot.services.achievements import Achievements, load_achievements
from bot.services.rankings import bot_rankings, group_rankings
from bot.services.variant_figures import load_figures, load_overview
from engine.variants import SCORPION
from storage import levels


async def _achievements(action: Action) -> Achievements:
    return await load_achievements(action.turn.session, action.turn.chat.id, action.turn.today)


async def show_stats(action: Action) -> None:
    action.show(stats.stats_screen(await _achievements(action), action.turn.chat.is_group))


async def trophies(action: Action) -> None:
    action.show(stats.trophies_screen(await _achievements(action)))


async def show_levels(action: Action) -> None:
    action.show(
        stats.levels_screen(await levels.progress(action.turn.session, action.turn.chat.id))
    )


async def top(action: Action) -> None:
    turn = action.turn
    if turn.chat.is_group:
        standings = await group_rankings(turn.session, turn.chat.id, turn.today)
        action.show(rankings.group_top_screen(standings))
    elif variant := variant_named(action, action.argument, turn.seat.table.daily_variant):
        boards = await bot_rankings(turn.session, turn.today, variant)
        action.show(rankings.bot_top_screen(boards, turn.chat))


async def show_variants(action: Action) -> None:
    session = action.turn.session
    if not action.argument:
        action.show(variants.variants_screen(await load_overview(session)))
    elif variant := variant_named(action, action.argument, SCORPION):
        winnable = await load_figures(session, variant, proven=True)
        random = await load_figures(session, variant, proven=False)
        action.show(variants.variant_screen(variant, winnable, random))


HANDLERS: dict[Op, Handler] = {
    Op.STATS: show_stats,
    Op.TROPHIES: trophies,
    Op.LEVELS: show_levels,
    Op.TOP: top,
    Op.VARIANTS: show_variants,
}
