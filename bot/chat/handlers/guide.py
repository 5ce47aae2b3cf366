"""/start and its links, help, rules and the More menu."""

from bot.chat.handlers import puzzles, records
from bot.chat.handlers.action import Action, Handler
from bot.chat.screens.menus import guide
from bot.chat.screens.menus.variants import rules_screen
from bot.chat.screens.progress.rankings import invitation_screen, joined_screen
from bot.chat.screens.screen import Op
from bot.services.answers import Objection, Refusal
from bot.services.company import groups, races, sharing
from bot.services.game import deals
from bot.services.table.board import facts_of
from bot.wording.links import PUZZLE_PAYLOAD, Link, read_payload


async def start(action: Action) -> None:
    turn = action.turn
    if turn.chat.is_group:
        action.show(guide.group_greeting(action.say, action.me))
    elif action.argument in ("", "play"):
        action.show(guide.greeting(action.say))
    elif action.argument == "share":
        await records.share(action)
    elif action.argument.startswith(PUZZLE_PAYLOAD):
        await puzzles.open_link(action, action.argument.removeprefix(PUZZLE_PAYLOAD))
    elif (link := read_payload(action.argument)) is None:
        raise Refusal(Objection.BAD_LINK)
    elif link[0] == Link.RACE:
        await records.show_game(action, await races.join(turn, link[1]))
    elif link[0] != Link.DAILY_POST:
        compete = link[0] == Link.CHALLENGE
        won, invitations = await sharing.accept_challenge(turn, link[1], compete=compete)
        action.asides += [invitation_screen(action.say, each) for each in invitations]
        await records.show_game(action, won)
    else:
        won, joining = await groups.play_from_post(turn, link[1])
        if joining == groups.Joining.JOINED:
            action.asides.append(joined_screen(action.say, link[1]))
        elif joining == groups.Joining.HAS_LEFT:
            action.asides.append(invitation_screen(action.say, groups.Invitation("", link[1])))
        elif joining == groups.Joining.UNCHECKED:
            action.remark = action.say("standings-unchecked")
        await records.show_game(action, won)


async def show_help(action: Action) -> None:
    action.show(guide.help_screen(action.say, action.argument.strip().lower()))


async def rules(action: Action) -> None:
    if variant := action.variant(action.argument, deals.last_variant(action.turn)):
        action.show(rules_screen(action.say, variant, action.turn.chat.settings))


async def more(action: Action) -> None:
    turn = action.turn
    facts = await facts_of(turn.session, turn.seat, turn.moment)
    action.show(guide.more_screen(action.say, turn.chat, facts))


HANDLERS: dict[Op, Handler] = {Op.START: start, Op.HELP: show_help, Op.RULES: rules, Op.MORE: more}
