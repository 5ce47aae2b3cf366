"""Boils an update down to what we act on. Whatever is not for us ends here, unstored."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from telegram import ChatMemberUpdated, InlineKeyboardButton, Message, Update, User

from bot.chat.incoming.commands import (
    Request,
    read_foreign_reply,
    read_owners_request,
    read_request,
    reads_in_some_language,
    reread,
)
from bot.chat.screens import codec
from bot.chat.screens.screen import Op, Surface
from bot.wording.links import read_payload
from language import Catalogue
from storage.models import JsonValue

UPDATE_TYPES = ("message", "edited_message", "callback_query", "inline_query", "my_chat_member")
_TEXT_FILES = ("text/", "application/octet-stream")
_ABSENT = ("left", "kicked")


class EventKind(StrEnum):
    """Stored in the inbox, so the values stay as they are."""

    COMMAND = auto()  # a typed move is the `move` command
    WORD = auto()  # a reply in a group that is a command, or else just talk
    FOREIGN = auto()  # such a reply, if the group speaks the language that it can be read in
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
SPOKEN = (
    EventKind.COMMAND,
    EventKind.UNKNOWN_COMMAND,
    EventKind.TAP,
    EventKind.NOT_TEXT,
    EventKind.EDITED,
    EventKind.ADDED,
)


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
    sent_at: float = 0
    thread: int = 0  # the first message of a chain of replies, such as a channel post's comments
    title: str = ""  # a group's
    file_id: str = ""
    language: str = ""  # of the sender's Telegram, in a private chat
    surname: str = ""
    username: str = ""
    pending: Sequence[Any] = ()  # once it waits: its op, argument and surface, and then a Pending

    @property
    def answer_to(self) -> int | None:
        """In a group, the message to quote. It says who is answered, and keeps to their thread."""
        if self.chat_id > 0:
            return None
        typed = self.kind not in (EventKind.TAP, EventKind.ADDED)
        return (self.message_id if typed else self.thread) or None


def event_of(update: Update, me: User, owners: Container[int] = ()) -> Event | None:
    """For anything but a tap."""
    if update.my_chat_member:
        return _membership(update.update_id, update.my_chat_member)
    if update.message:
        return _message(update.update_id, update.message, me, owners)
    if update.edited_message and update.edited_message.text:
        event = _message(update.update_id, update.edited_message, me, owners)
        if event and event.kind == EventKind.COMMAND:
            return replace(event, kind=EventKind.EDITED, command="")
    return None


def understood(say: Catalogue, event: Event) -> Event:
    """Once the chat's language is known. A reply that it cannot read stays FOREIGN."""
    request = None
    if event.kind == EventKind.FOREIGN:
        request = read_foreign_reply(say, event.text)
    elif event.kind in (EventKind.COMMAND, EventKind.WORD) and not event.file_id:
        as_english = Request(Op(event.command), event.text, event.kind == EventKind.WORD)
        request = reread(say, as_english, private=event.chat_id > 0)
    if request is None or request.op is None:
        return event
    kind = EventKind.WORD if request.doubtful else EventKind.COMMAND
    return replace(event, kind=kind, command=request.op, text=request.argument)


def tap_event(update_id: int, query: dict[str, Any], now: float) -> Event | None:
    """From the raw update: the library would parse the whole board that comes with a tap."""
    message, user = query.get("message"), query["from"]
    if message is None:
        return None
    data, thread = query.get("data", ""), message.get("message_thread_id", 0)
    if any(entity["type"] == "pre" for entity in message.get("entities", ())):
        data = codec.as_kept(data)  # a record or a solution, which was once sent as a menu
    topic, thread = (thread, 0) if message.get("is_topic_message") else (0, thread)
    return Event(
        update_id,
        EventKind.TAP,
        message["chat"]["id"],
        topic if message["date"] else None,  # an inaccessible message has date 0
        user["id"],
        user["first_name"],
        message["message_id"],
        on_photo="text" not in message,
        text=data,
        tap_id=query["id"],
        sent_at=now,
        thread=thread,
        language=user.get("language_code", "") if message["chat"]["id"] > 0 else "",
        title=message["chat"].get("title", ""),
        surname=user.get("last_name", ""),
        username=user.get("username", ""),
    )


def _membership(update_id: int, change: ChatMemberUpdated) -> Event | None:
    if change.new_chat_member.status in _ABSENT:
        return Event(update_id, EventKind.REMOVED, change.chat.id)
    if change.chat.type not in ("group", "supergroup"):
        return None
    joined = change.old_chat_member.status in _ABSENT
    return Event(update_id, EventKind.ADDED if joined else EventKind.RIGHTS_CHANGED, change.chat.id)


def _message(update_id: int, message: Message, me: User, owners: Container[int]) -> Event | None:
    chat_id, sender = message.chat.id, message.sender_chat or message.from_user
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        old, new = message.migrate_from_chat_id or chat_id, message.migrate_to_chat_id or chat_id
        return Event(update_id, EventKind.MIGRATED, new, former_chat_id=old)
    if message.group_chat_created or any(user.id == me.id for user in message.new_chat_members):
        return Event(update_id, EventKind.ADDED, chat_id, message_id=message.id)
    if (left := message.left_chat_member) and not left.is_bot:
        return Event(update_id, EventKind.MEMBER_LEFT, chat_id, user_id=left.id)
    if sender is None or message.is_automatic_forward:
        return None

    name = None if message.sender_chat else sender.first_name
    # Reply chains carry a thread id too, but only a forum topic is a table of its own.
    thread = message.message_thread_id or 0
    topic, thread = (thread, 0) if message.is_topic_message else (0, thread)
    base = Event(update_id, EventKind.COMMAND, chat_id, topic, sender.id, name, message.id)
    private, title = message.chat.type == "private", message.chat.title or ""
    base = replace(base, sent_at=message.date.timestamp(), thread=thread, title=title)
    if name:
        base = replace(base, surname=sender.last_name or "", username=sender.username or "")
    if private and message.from_user:
        base = replace(base, language=message.from_user.language_code or "")
    if message.via_bot and message.via_bot.id == me.id:
        token = "" if private else _challenge_token(message)
        return replace(base, kind=EventKind.SHARED, text=token) if token else None
    if message.forward_origin and not private:  # somebody else's words
        return None

    answered = message.reply_to_message
    if answered and answered.from_user and answered.from_user.id == me.id and _in_play(answered):
        base = replace(base, replied_to=answered.id)
    to_board, file = base.replied_to is not None, message.document
    if file and (private or to_board) and (file.mime_type or "text/").startswith(_TEXT_FILES):
        return replace(base, command=Op.MOVE, file_id=file.file_id)
    if message.text is None:
        has_media = private and message.effective_attachment
        return replace(base, kind=EventKind.NOT_TEXT) if has_media else None
    request = read_request(message.text, me.username or "", private=private, to_board=to_board)
    if private and chat_id in owners:
        request = read_owners_request(message.text) or request
    if request is None and to_board and reads_in_some_language(message.text):
        return replace(base, kind=EventKind.FOREIGN, text=message.text)
    if request is None or request.op is None:
        return request and replace(base, kind=EventKind.UNKNOWN_COMMAND)
    kind = EventKind.WORD if request.doubtful else EventKind.COMMAND
    return replace(base, kind=kind, command=request.op, text=request.argument)


def _buttons(message: Message) -> list[InlineKeyboardButton]:
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    return [button for row in rows for button in row]


def _challenge_token(result: Message) -> str:
    links = (read_payload((each.url or "").partition("start=")[2]) for each in _buttons(result))
    return next((link[1] for link in links if link), "")


def _in_play(message: Message) -> bool:
    """Whether a message of ours is a board, or a refusal or question about one."""
    pressed = [codec.decode(str(button.callback_data)) for button in _buttons(message)]
    return not pressed or any(
        each and each.stamp and each.surface != Surface.KEPT for each in pressed
    )
