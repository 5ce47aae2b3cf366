"""Methods that post a new message."""

from bot.demo.standin.chats.group import Group
from bot.demo.standin.methods.access import check_media_right, open_chat, spend_budget
from bot.demo.standin.state.chat_state import ChatState
from bot.demo.standin.state.world import World
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import bad_request, violation
from bot.demo.standin.wire.files import File
from bot.demo.standin.wire.keyboards import read_keyboard
from bot.demo.standin.wire.messages import Message
from bot.demo.standin.wire.params import Params
from bot.demo.standin.wire.texts import Text, read_caption, read_text

_CHAT_ACTIONS = (
    "choose_sticker",
    "find_location",
    "record_video",
    "record_video_note",
    "record_voice",
    "typing",
    "upload_document",
    "upload_photo",
    "upload_video",
    "upload_video_note",
    "upload_voice",
)


def send_message(world: World, params: Params) -> Json:
    body = read_text(params.values)
    return _post(world, open_chat(world, params), params, body, None)


def send_file(kind: str, world: World, params: Params) -> Json:
    caption = read_caption(params.values)
    chat = open_chat(world, params)
    check_media_right(chat, kind)
    file = world.files.resolve(kind, params.get(kind), params.uploads)
    return _post(world, chat, params, caption, file)


def send_chat_action(world: World, params: Params) -> bool:
    if params.get("action") not in _CHAT_ACTIONS:
        raise violation("wrong parameter action in request")
    _topic(open_chat(world, params), params)
    return True


def _post(world: World, chat: ChatState, params: Params, body: Text, file: File | None) -> Json:
    buttons = read_keyboard(params.get("reply_markup"), private=chat.id > 0)
    topic, parent = _topic(chat, params), _replied_message(chat, params)
    spend_budget(world, chat)
    return chat.post(
        world.bot, body=body, file=file, buttons=buttons, topic=topic, reply_to=parent
    ).to_api()


def _topic(chat: ChatState, params: Params) -> int | None:
    topic: int | None = params.get("message_thread_id") or None
    if topic is None or chat.has_topic(topic):
        return topic
    if isinstance(chat, Group) and chat.is_forum:
        raise bad_request("message thread not found")
    # The bot has mistaken a reply chain for a topic. Only a reply joins one.
    raise violation("message thread not found")


def _replied_message(chat: ChatState, params: Params) -> Message | None:
    reply = params.get("reply_parameters", params.values)
    message_id = reply.get("message_id") or reply.get("reply_to_message_id")
    if not message_id:
        return None
    message = chat.find(message_id)
    if message is None and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message
