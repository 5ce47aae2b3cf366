"""Methods about a chat and who is in it."""

from bot.demo.standin.chats.group import Group
from bot.demo.standin.methods.access import open_chat
from bot.demo.standin.state.world import World
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import bad_request, violation
from bot.demo.standin.wire.params import Params

_GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


def get_chat(world: World, params: Params) -> Json:
    return {
        **open_chat(world, params).to_api(),
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(_GIFT_TYPES, False),
    }


def get_member(world: World, params: Params) -> Json:
    chat, user_id = open_chat(world, params), params.require("user_id")
    if isinstance(chat, Group) and chat.member_error and not chat.bot_is_admin:
        visible = {world.bot.id, *(chat.heard_from or ())}
        if user_id not in visible:
            raise bad_request(chat.member_error)
    user = world.bot if user_id == world.bot.id else world.users.get(user_id)
    if user is None:
        raise bad_request("member not found")
    return chat.member(user)


def get_administrators(world: World, params: Params) -> list[Json]:
    chat = open_chat(world, params)
    if not isinstance(chat, Group):
        raise violation("there are no administrators in the private chat")
    admins = [*chat.admins, world.bot] if chat.bot_is_admin else chat.admins
    return [chat.member(user) for user in admins]


def leave_chat(world: World, params: Params) -> bool:
    chat = open_chat(world, params)
    if not isinstance(chat, Group):
        raise violation("chat member status can't be changed in private chats")
    chat.remove_bot(world.bot)
    return True
