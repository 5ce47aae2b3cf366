"""/variants, and the picker that other commands share with it."""

import re

from bot.chat.handlers.action import Action, Handler
from bot.chat.incoming.phrasebooks import search_games
from bot.chat.screens.menus import picker, variants
from bot.chat.screens.menus.picker import Purpose, recent_first
from bot.chat.screens.progress import stats
from bot.chat.screens.screen import Op
from bot.services.game import levels
from bot.services.game.kinds import next_kind
from bot.services.progress.achievements import load_achievements
from bot.services.progress.recent import latest_games
from bot.services.progress.variant_figures import load_figures, load_overview
from engine.model.position import Variant
from engine.notation.names import find_variant
from engine.notation.typing_noise import normalise

_TAKE_A_GAME = (
    Op.VARIANTS, Op.NEW, Op.PLAY, Op.DAILY, Op.LEVEL, Op.RULES, Op.STATS, Op.TOP,
    Op.RACE, Op.REMIND, Op.PUZZLE,
)  # fmt: skip
_PICK = re.compile(rf"({'|'.join(_TAKE_A_GAME)}) ([a-z-]+) ?([\w-]{{0,20}})")


async def show_variants(action: Action) -> None:
    say, text, purpose = action.say, normalise(action.argument).strip(" .!"), Purpose(Op.VARIANTS)
    turn, named = action.turn, find_variant(text)
    found = [named] if named else search_games(say, text)
    if not text or (not named and picker.games_of(text)):
        await _show_group(action, purpose, text)
    elif len(found) == 1:
        coming = (await next_kind(turn, found[0], "")).kind
        figures = await load_figures(turn, found[0])
        action.show(variants.variant_screen(say, found[0], coming, *figures))
    elif found:
        action.show(variants.found_screen(say, recent_first(found, await latest_games(turn))))
    else:
        await offer_games(action, purpose, text)


async def offer_games(action: Action, purpose: Purpose, wrong_name: str) -> None:
    alike, recent = search_games(action.say, wrong_name), await latest_games(action.turn)
    action.show(picker.unknown_variant_screen(action.say, purpose, alike, recent))


def _read_pick(text: str) -> tuple[Purpose, str]:
    match = _PICK.fullmatch(text)
    if match is None:
        raise ValueError(text)
    return Purpose(Op(match[1]), match[3]), match[2]


async def pick(action: Action) -> None:
    await _show_group(action, *action.read(_read_pick))


async def _show_group(action: Action, purpose: Purpose, group: str) -> None:
    recent = await latest_games(action.turn)
    if games := recent_first(picker.games_of(group), recent):
        lines = await _lines(action, purpose.op, group, games)
        action.show(picker.group_screen(action.say, purpose, group, games, lines))
    else:
        action.show(picker.picker_screen(action.say, purpose, recent))


async def _lines(action: Action, op: Op, group: str, games: list[Variant]) -> list[str]:
    """What helps to choose among the games for this op."""
    turn, say = action.turn, action.say
    if op == Op.LEVEL:
        progress = await levels.progress(turn)
        return ["\n".join(stats.ladder(say, game, progress[game]) for game in games)]
    if op == Op.STATS:
        tallies = (await load_achievements(turn)).tallies
        played = [stats.tally_lines(say, game, tallies[game]) for game in games if game in tallies]
        return played or [say("stats-empty")]
    figures = await load_overview(turn, games)
    return [variants.overview(say, game, figures[game], group) for game in games]


HANDLERS: dict[Op, Handler] = {Op.VARIANTS: show_variants, Op.PICK: pick}
