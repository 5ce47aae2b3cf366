"""/start and its links, help, rules and the More menu."""

from bot.chat.action import Action, Handler
from bot.chat.handlers.arguments import variant_named
from bot.screens import guide
from bot.screens.links import Link, read_payload
from bot.screens.screen import Op
from bot.screens.variants import rules_screen
from bot.services import daily, deals, sharing
from bot.services.refusals import Reason, Refusal


async def start(action: Action) -> None:
    turn = action.turn
    if turn.chat.is_group:
        action.show(guide.group_greeting(action.tools.me))
    elif action.argument in ("", "play"):
        action.show(guide.greeting())
    elif (link := read_payload(action.argument)) is None:
        raise Refusal(Reason.BAD_LINK)
    elif link[0] == Link.CHALLENGE:
        await sharing.accept_challenge(turn, link[1])
    else:
        await daily.play_from_card(turn, action.workers_for_dealing(), link[1])


async def show_help(action: Action) -> None:
    action.show(guide.help_screen())


async def rules(action: Action) -> None:
    if variant := variant_named(action, action.argument, deals.last_variant(action.turn)):
        action.show(rules_screen(variant, action.turn.chat.settings))


async def more(action: Action) -> None:
    seat = action.turn.seat
    action.show(guide.more_screen(seat.game, seat.table.previous_game_id is not None))


HANDLERS: dict[Op, Handler] = {Op.START: start, Op.HELP: show_help, Op.RULES: rules, Op.MORE: more}
