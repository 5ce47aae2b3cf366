"""Boils an update down to what we act on. Whatever is not for us ends here, unstored."""

import re
import unicodedata
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from telegram import ChatMemberUpdated, Message, Update, User

from bot.screens import codec
from bot.screens.menus.guide import COMMANDS
from bot.screens.screen import Op, Place
from engine.errors import UnreadableMove
from engine.notation import read_phrase, split_moves
from storage.models import JsonValue

UPDATE_TYPES = ("message", "edited_message", "callback_query", "inline_query", "my_chat_member")
_COMMAND = re.compile(r"\W{0,3}?/([a-z0-9_]{1,32})(?:@(\w+))?(?!\w)(.*)", re.IGNORECASE | re.DOTALL)
_WORDS = {"u": Op.UNDO, "undo": Op.UNDO, "redo": Op.REDO, "h": Op.HINT, "hint": Op.HINT}
# "Ah...", "Deal!", a time or a score: these read as moves, but in a group they are talk.
_CHATTER = re.compile(r"(?:[!?…]|\.\.)\s*$|^\s*\d+[:.-]\d+\s*$")
_ABSENT = ("left", "kicked")


class Kind(StrEnum):
    """Stored in the inbox, so the values stay as they are."""

    COMMAND = auto()  # a typed move is the `move` command
    UNKNOWN_COMMAND = auto()
    TAP = auto()
    NOT_TEXT = auto()
    EDITED = auto()
    ADDED = auto()
    REMOVED = auto()
    RIGHTS_CHANGED = auto()
    MIGRATED = auto()
    SHARED = auto()  # a result was sent to a group through inline mode
    MEMBER_LEFT = auto()


# Those that someone expects an answer to.
SPOKEN = (Kind.COMMAND, Kind.UNKNOWN_COMMAND, Kind.TAP, Kind.NOT_TEXT, Kind.EDITED, Kind.ADDED)


@dataclass(frozen=True)
class Event(JsonValue):
    update_id: int
    kind: str
    chat_id: int
    topic: int | None = 0  # None for a tap on a message that Telegram no longer describes
    user_id: int = 0
    name: str | None = None  # None for an anonymous admin or a channel
    message_id: int = 0
    on_photo: bool = False
    replied_to: int | None = None
    command: str = ""
    text: str = ""  # a command's arguments, or a tap's data
    tap_id: str = ""
    former_chat_id: int = 0


def event_of(update: Update, me: User) -> Event | None:
    """For anything but a tap."""
    if update.my_chat_member:
        return _membership(update.update_id, update.my_chat_member)
    if update.message:
        return _message(update.update_id, update.message, me)
    if update.edited_message and update.edited_message.text:
        event = _message(update.update_id, update.edited_message, me)
        if event and event.kind == Kind.COMMAND:
            return replace(event, kind=Kind.EDITED, command="", text="")
    return None


def _topic(message: Message) -> int:
    # Reply chains carry a thread id too, but only a forum topic is a table of its own.
    return (message.is_topic_message and message.message_thread_id) or 0


def tap_event(update_id: int, query: dict[str, Any]) -> Event | None:
    """From the raw update: the library would parse the whole board that comes with a tap."""
    message, user = query.get("message"), query["from"]
    if message is None:
        return None
    topic = message.get("message_thread_id", 0) if message.get("is_topic_message") else 0
    return Event(
        update_id,
        Kind.TAP,
        message["chat"]["id"],
        topic if message["date"] else None,  # an inaccessible message has date 0
        user["id"],
        user["first_name"],
        message["message_id"],
        on_photo="text" not in message,
        text=query.get("data", ""),
        tap_id=query["id"],
    )


def _membership(update_id: int, change: ChatMemberUpdated) -> Event | None:
    if change.new_chat_member.status in _ABSENT:
        return Event(update_id, Kind.REMOVED, change.chat.id)
    if change.chat.type not in ("group", "supergroup"):
        return None
    joined = change.old_chat_member.status in _ABSENT
    return Event(update_id, Kind.ADDED if joined else Kind.RIGHTS_CHANGED, change.chat.id)


def _message(update_id: int, message: Message, me: User) -> Event | None:
    chat_id, sender = message.chat.id, message.sender_chat or message.from_user
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        old, new = message.migrate_from_chat_id or chat_id, message.migrate_to_chat_id or chat_id
        return Event(update_id, Kind.MIGRATED, new, former_chat_id=old)
    if message.group_chat_created or any(user.id == me.id for user in message.new_chat_members):
        return Event(update_id, Kind.ADDED, chat_id, message_id=message.id)
    if (left := message.left_chat_member) and not left.is_bot:
        return Event(update_id, Kind.MEMBER_LEFT, chat_id, user_id=left.id)
    if sender is None or message.is_automatic_forward:
        return None

    name = None if message.sender_chat else sender.first_name
    base = Event(update_id, Kind.COMMAND, chat_id, _topic(message), sender.id, name, message.id)
    private = message.chat.type == "private"
    if message.via_bot and message.via_bot.id == me.id:
        return None if private else replace(base, kind=Kind.SHARED)
    if message.text is None:
        return (
            replace(base, kind=Kind.NOT_TEXT) if private and message.effective_attachment else None
        )

    answered = message.reply_to_message
    if answered and answered.from_user and answered.from_user.id == me.id and _in_play(answered):
        base = replace(base, replied_to=answered.id)
    if match := _COMMAND.fullmatch(unicodedata.normalize("NFKC", message.text)):
        return _command(base, match, me, private)
    parts = split_moves(message.text)
    if not private and (base.replied_to is None or _CHATTER.search(message.text)):
        return None
    if len(parts) == 1 and parts[0] in _WORDS:
        return replace(base, command=_WORDS[parts[0]])
    if private or (parts and all(map(_reads_as_move, parts))):
        return replace(base, command=Op.MOVE, text=message.text)
    return None


def _in_play(message: Message) -> bool:
    """Whether a message of ours is a board, or a refusal or question about one."""
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    pressed = [codec.decode(str(button.callback_data)) for row in rows for button in row]
    return not rows or any(each and each.stamp and each.place != Place.KEPT for each in pressed)


def _command(base: Event, match: re.Match[str], me: User, private: bool) -> Event | None:
    command, addressee = match[1].lower().replace("_", ""), match[2]
    if addressee and addressee.lower() != (me.username or "").lower():
        return None
    if command in COMMANDS:
        return replace(base, command=command, text=match[3].strip())
    return replace(base, kind=Kind.UNKNOWN_COMMAND) if private or addressee else None


def _reads_as_move(text: str) -> bool:
    try:
        read_phrase(text)
    except UnreadableMove:
        return False
    return True
