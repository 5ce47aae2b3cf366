"""Whether the bot may act in a chat just now."""

from bot.demo.standin.chats.group import Group
from bot.demo.standin.state.chat_state import ChatState
from bot.demo.standin.state.world import World
from bot.demo.standin.wire.errors import bad_request
from bot.demo.standin.wire.params import Params


def open_chat(world: World, params: Params) -> ChatState:
    chat_id = params.require("chat_id")
    chat = world.find_chat(chat_id)
    if chat.id != chat_id:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id
        )
    chat.check_access()
    return chat


def check_media_right(chat: ChatState, kind: str) -> None:
    if kind in chat.forbidden_media:
        raise bad_request(f"not enough rights to send {kind}s to the chat")


def spend_budget(world: World, chat: ChatState) -> None:
    if world.options.flood_limits:
        chat.budget.spend(world.clock(), in_group=isinstance(chat, Group))
