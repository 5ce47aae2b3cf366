"""New games, levels, restarting, resuming and giving up."""

import re

from bot.chat.action import Action, Handler
from bot.chat.handlers.arguments import may_replace, variant_and_number, variant_named
from bot.screens.questions import give_up_question
from bot.screens.screen import Op
from bot.services import deals, levels
from engine.typing_noise import normalise
from engine.variants import Variant

_KIND = re.compile(r"\b(random|winnable)\b")


async def new(action: Action) -> None:
    text = normalise(action.argument)
    kind = match[1] if (match := _KIND.search(text)) else ""
    default = deals.last_variant(action.turn)
    variant, number = variant_and_number(action, _KIND.sub("", text), default, kind)
    if variant is None:
        return
    deal = None if number is None else deals.numbered(variant, number)
    if not await may_replace(action, f"{variant.id} {number or kind}"):
        return
    if deal:
        await deals.start(action.turn, deal)
    else:
        await _shuffle(action, variant, kind)


async def _shuffle(action: Action, variant: Variant, kind: str = "") -> None:
    if (kind or action.turn.chat.settings.deals) == "random":
        deal = deals.any_shuffle(variant)
    else:
        deal = await deals.winnable_shuffle(action.workers_for_dealing(), variant)
    await deals.start(action.turn, deal)


async def play(action: Action) -> None:
    """Back to the game in hand, if there is one; otherwise a new one."""
    turn, game = action.turn, action.turn.seat.game
    variant = variant_named(action, action.argument, deals.last_variant(turn))
    if game and not game.ending and game.deal.variant == variant:
        turn.show(turn.state)
    elif variant and await may_replace(action, variant.id):
        await _shuffle(action, variant)


async def level(action: Action) -> None:
    default = deals.last_variant(action.turn)
    variant, number = variant_and_number(action, action.argument, default)
    if variant and await may_replace(action, f"{variant.id} {'' if number is None else number}"):
        await levels.play_level(action.turn, variant, number)


async def restart(action: Action) -> None:
    if await may_replace(action):
        await deals.restart(action.turn)


async def resume(action: Action) -> None:
    if action.turn.seat.table.previous_game_id is None or await may_replace(action):
        await deals.resume(action.turn)


async def give_up(action: Action) -> None:
    turn = action.turn
    # Unlike replacing a game, this cannot be taken back.
    if turn.open_game.started and not action.press.confirmed:
        action.show(give_up_question(turn.game, await turn.others_have_moved()))
    else:
        await deals.give_up(turn)


HANDLERS: dict[Op, Handler] = {
    Op.NEW: new,
    Op.PLAY: play,
    Op.LEVEL: level,
    Op.RESTART: restart,
    Op.RESUME: resume,
    Op.GIVEUP: give_up,
}
