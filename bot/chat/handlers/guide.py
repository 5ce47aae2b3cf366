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
        await _play_from_card(action, link[1])


async def _play_from_card(action: Action, token: str) -> None:
    turn = action.turn
    card, group = await daily.find_card(turn, token)
    # A link can be forwarded. Without admin rights Telegram may not say, so only a "no" counts.
    outsider = await action.status_in(group.telegram_id) in ("left", "kicked")
    await daily.play_day(turn, action.workers_for_dealing(), card.day, card.variant)
    if not outsider:
        await daily.join_group(turn, group.id, turn.chat.id)


async def show_help(action: Action) -> None:
    action.show(guide.help_screen())


async def rules(action: Action) -> None:
    if variant := variant_named(action, action.argument, deals.last_variant(action.turn)):
        action.show(rules_screen(variant, action.turn.chat.settings))


async def more(action: Action) -> None:
    seat = action.turn.seat
    action.show(guide.more_screen(seat.game, seat.table.previous_game_id is not None))


HANDLERS: dict[Op, Handler] = {Op.START: start, Op.HELP: show_help, Op.RULES: rules, Op.MORE: more}
