"""/remind: a player's reminder, or a group's daily post."""

from bot.chat.handlers.action import Action, Handler
from bot.chat.incoming.hours import read_game_and_hour
from bot.chat.screens.progress.reminders import ANNOUNCE, QUIET, plan_screen, unread_time_screen
from bot.chat.screens.screen import Op
from bot.services.schedule import reminders
from engine.notation.phrasebook import fold
from language import ENGLISH, catalogue


async def remind(action: Action) -> None:
    turn, say, text = action.turn, action.say, fold(action.argument).strip(" .!¡")
    if text in map(
        fold, [*say.forms("typed-turn-off"), *catalogue(ENGLISH).forms("typed-turn-off")]
    ):
        await reminders.turn_off(turn)
    elif text in (QUIET, ANNOUNCE) and turn.chat.is_group:
        await reminders.set_announcing(turn, text == ANNOUNCE)
    elif text != "on":
        game, minute, is_clear = read_game_and_hour(say, action.argument)
        if not is_clear:
            action.show(unread_time_screen(say, game))
            return
        if game and minute is None:
            minute = (await reminders.load_plan(turn)).minute
        if minute is not None:
            await reminders.turn_on(turn, minute, game)
        elif game:
            await reminders.choose_game(turn, game)
    action.show(plan_screen(say, await reminders.load_plan(turn)))


HANDLERS: dict[Op, Handler] = {Op.REMIND: remind}
