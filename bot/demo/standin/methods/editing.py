"""Methods that change or delete a message. What an edit omits, the message loses."""

from bot.demo.standin.chats.group import Group
from bot.demo.standin.methods.access import check_media_right, spend_budget
from bot.demo.standin.state.chat_state import ChatState
from bot.demo.standin.state.world import World
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import bad_request, not_modified, violation
from bot.demo.standin.wire.files import KINDS, File
from bot.demo.standin.wire.keyboards import read_keyboard
from bot.demo.standin.wire.messages import Message
from bot.demo.standin.wire.params import Params
from bot.demo.standin.wire.texts import Text, read_caption, read_text

DELETABLE_SECONDS = 48 * 3600


def edit_text(world: World, params: Params) -> Json:
    body = read_text(params.values)
    chat, message = _own_message(world, params)
    if message.file:
        raise violation("there is no text in the message to edit")
    return _apply(world, chat, message, params, body, None)


def edit_caption(world: World, params: Params) -> Json:
    caption = read_caption(params.values, too_long="MEDIA_CAPTION_TOO_LONG")
    chat, message = _own_message(world, params)
    if not message.file:
        raise violation("there is no caption in the message to edit")
    return _apply(world, chat, message, params, caption, message.file)


def edit_media(world: World, params: Params) -> Json:
    media = params.require("media")
    kind = media.get("type")
    if kind not in KINDS:
        raise violation(f'can\'t parse InputMedia: type "{kind}" is unsupported')
    caption = read_caption(media, unparsable="can't parse InputMedia: Can't parse entities: ")
    chat, message = _own_message(world, params)
    check_media_right(chat, kind)
    file = world.files.resolve(kind, media.get("media"), params.uploads)
    return _apply(world, chat, message, params, caption, file)


def edit_keyboard(world: World, params: Params) -> Json:
    chat, message = _own_message(world, params)
    return _apply(world, chat, message, params, message.body, message.file)


def delete_message(world: World, params: Params) -> bool:
    chat, message = _locate(world, params, "delete", "deleted")
    group = chat if isinstance(chat, Group) else None
    if group and not message.from_bot and not group.bot_is_admin:
        raise bad_request("message can't be deleted")
    if world.now() - message.date > DELETABLE_SECONDS:
        suffix = "" if group and group.is_supergroup else " for everyone"
        raise bad_request(f"message can't be deleted{suffix}")
    chat.delete(message)
    return True


def _locate(world: World, params: Params, verb: str, participle: str) -> tuple[ChatState, Message]:
    chat_id = params.require("chat_id")
    chat = world.find_chat(chat_id)
    if chat.id != chat_id:
        # Unlike a send, this does not reveal that the group became a supergroup.
        raise bad_request(f"message can't be {participle}")
    chat.check_access()
    message = chat.find(params.require("message_id"))
    if message is None:
        raise bad_request(f"message to {verb} not found")
    return chat, message


def _own_message(world: World, params: Params) -> tuple[ChatState, Message]:
    chat, message = _locate(world, params, "edit", "edited")
    if not message.from_bot:
        raise bad_request("message can't be edited")
    return chat, message


def _apply(
    world: World, chat: ChatState, message: Message, params: Params, body: Text, file: File | None
) -> Json:
    buttons = read_keyboard(params.get("reply_markup"), private=chat.id > 0)
    spend_budget(world, chat)
    if (body, file, buttons) == (message.body, message.file, message.buttons):
        raise not_modified()
    message.body, message.file, message.buttons = body, file, buttons
    chat.mark_edited(message)
    return message.to_api()
