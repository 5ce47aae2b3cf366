"""What happens in a group without anyone asking: comings, goings and shared results."""

from bot.chat.action import Action, Handler
from bot.chat.events import Kind
from bot.screens.guide import group_greeting
from bot.services import daily
from storage import chats


async def added(action: Action) -> None:
    chat = action.turn.chat
    if not chat.greeted:  # Telegram tells of one arrival twice
        chat.greeted = True
        await chats.save(action.turn.session, chat)
        action.show(group_greeting(action.tools.me))


async def rights_changed(action: Action) -> None:
    action.turn.chat.photos_refused_at = None
    await chats.save(action.turn.session, action.turn.chat)


async def join_standings(action: Action) -> None:
    turn = action.turn
    if turn.actor.name is not None and (player := await chats.find(turn.session, turn.actor.id)):
        await daily.join_group(turn, turn.chat.id, player.id)


async def member_left(action: Action) -> None:
    turn = action.turn
    if player := await chats.find(turn.session, turn.actor.id):
        await daily.leave_group(turn, player.id)


HANDLERS: dict[str, Handler] = {
    Kind.ADDED: added,
    Kind.RIGHTS_CHANGED: rights_changed,
    Kind.SHARED: join_standings,
    Kind.MEMBER_LEFT: member_left,
}
