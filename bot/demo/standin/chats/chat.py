"""What users can do in any chat, and what the bot hears of it."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Any

from bot.demo.standin.state.chat_state import ChatState
from bot.demo.standin.state.queries import InlineResult, Tap
from bot.demo.standin.state.world import World
from bot.demo.standin.wire import Json, utf16_length
from bot.demo.standin.wire.keyboards import Button
from bot.demo.standin.wire.messages import Message
from bot.demo.standin.wire.texts import MAX_CAPTION, MAX_TEXT, Text, typed_text
from bot.demo.standin.wire.users import ANONYMOUS_ADMIN, User

_CHEAP_HISTORY = 12
_STICKER = {
    "file_id": "sticker",
    "file_unique_id": "sticker",
    "type": "regular",
    "width": 512,
    "height": 512,
    "is_animated": False,
    "is_video": False,
    "emoji": "🦂",
}


class Chat(ChatState):
    def __init__(self, world: World, chat_id: int) -> None:
        super().__init__(chat_id)
        self._world = world
        self._message_ids: Iterator[int] = world.message_ids
        world.chats[chat_id] = self

    # What users do

    def send(
        self,
        text: str,
        *,
        by: User | None = None,
        reply_to: Message | None = None,
        topic: int | None = None,
        anonymous: bool = False,
        forwarded: bool = False,
    ) -> Message:
        body = _sendable(text)
        sender = ANONYMOUS_ADMIN if anonymous else self._actor(by)
        extras = {"sender_chat": self.to_api()} if anonymous else {}
        if forwarded:
            origin = {"type": "user", "date": self._world.now(), "sender_user": sender.to_api()}
            extras["forward_origin"] = origin
        return self._say(sender, body=body, reply_to=reply_to, topic=topic, extras=extras)

    def send_document(
        self,
        name: str,
        content: bytes,
        caption: str = "",
        *,
        by: User | None = None,
        reply_to: Message | None = None,
        topic: int | None = None,
    ) -> Message:
        sender, body = self._actor(by), typed_text(caption)
        if utf16_length(body.plain) > MAX_CAPTION:
            raise ValueError(f"A caption holds at most {MAX_CAPTION} characters")
        file = self._world.files.add_document(name, content)
        return self._say(sender, body=body, file=file, reply_to=reply_to, topic=topic)

    def send_sticker(self, *, by: User | None = None, topic: int | None = None) -> Message:
        return self._say(self._actor(by), topic=topic, extras={"sticker": _STICKER})

    def send_inline(self, result: InlineResult, *, by: User, topic: int | None = None) -> Message:
        return self._say(
            by,
            body=result.body,
            file=result.file,
            buttons=result.buttons,
            topic=topic,
            extras={"via_bot": self._world.bot.to_api()},
        )

    def edit(self, message: Message, text: str) -> None:
        message.body = _sendable(text)
        self.mark_edited(message)
        self._report_edit(message)

    def react(self, message: Message) -> None:
        """Puts an emoji on a message, which the bot can hear of as an edit that changes nothing."""
        message.edit_date = self._world.now()
        self._report_edit(message)

    def delete(self, message: Message) -> None:
        """Removes a message. As in Telegram, the bot is not told."""
        live = self.find(message.id)
        if live is None:
            raise AssertionError(f"{message!r} is not in {self!r}")
        live.deleted = True
        self.messages.remove(live)
        self._touch()

    def tap(
        self,
        message: Message,
        button: str | Button,
        *,
        by: User | None = None,
        inaccessible: bool = False,
        expired: bool = False,
    ) -> Tap:
        pressed = message.button(button) if isinstance(button, str) else button
        if pressed.data is None:
            raise AssertionError(f"{pressed!r} does not call the bot")
        return self.tap_data(
            message, pressed.data, by=by, inaccessible=inaccessible, expired=expired
        )

    def tap_data(
        self,
        message: Message,
        data: str,
        *,
        by: User | None = None,
        inaccessible: bool = False,
        expired: bool = False,
    ) -> Tap:
        tap = Tap(data=data, chat_id=self.id)
        query: Json = {
            "id": self._world.taps.add(tap, expired=expired),
            "from": self._actor(by).to_api(),
            "chat_instance": str(self.id),
            "data": data,
        }
        live = self.find(message.id) if message.chat["id"] == self.id else None
        if "via_bot" in message.extras:
            query["inline_message_id"] = f"inline-{message.id}"
        elif live is None or inaccessible:
            query["message"] = {"message_id": message.id, "chat": message.chat, "date": 0}
        else:
            query["message"] = live.to_api()
        self._world.tell_bot("callback_query", query)
        return tap

    # What happens to a message, whoever wrote it

    def post(self, sender: User, **fields: Any) -> Message:
        world = self._world
        message = Message(
            next(self._message_ids),
            self.to_api(),
            world.now(),
            sender,
            from_bot=sender is world.bot,
            **fields,
        )
        self._place(message)
        self.messages.append(message)
        if world.options.cheap and len(self.messages) > _CHEAP_HISTORY:
            self._forget_one_message()
        self._touch()
        return message

    def mark_edited(self, message: Message) -> None:
        message.edits += 1
        message.edit_date = self._world.now()
        self._touch()

    @abstractmethod
    def _actor(self, by: User | None) -> User: ...

    @abstractmethod
    def _reaches_bot(self, message: Message) -> bool: ...

    @abstractmethod
    def _place(self, message: Message) -> None:
        """Fits a new message into the chat's threads and state."""

    def _say(self, sender: User, **fields: Any) -> Message:
        message = self.post(sender, **fields)
        if self._reaches_bot(message):
            self._world.tell_bot("message", message.to_api())
        return message

    def _report_edit(self, message: Message) -> None:
        if not message.from_bot and self._reaches_bot(message):
            self._world.tell_bot("edited_message", message.to_api())

    def _report_membership(self, by: User, before: Json, chat: Json | None = None) -> None:
        self._world.tell_bot(
            "my_chat_member",
            {
                "chat": chat or self.to_api(),
                "from": by.to_api(),
                "date": self._world.now(),
                "old_chat_member": before,
                "new_chat_member": self.member(self._world.bot),
            },
        )

    def _forget_one_message(self) -> None:
        # One with buttons may be a live board, so it goes last.
        spare = next((each for each in self.messages[:-1] if not each.buttons), self.messages[0])
        spare.reply_to = None
        self.messages.remove(spare)

    def _touch(self) -> None:
        self.changes.announce()
        self._world.touch()


def _sendable(text: str) -> Text:
    body = typed_text(text)
    if not 1 <= utf16_length(body.plain) <= MAX_TEXT:
        raise ValueError(f"A message holds 1 to {MAX_TEXT} characters")
    return body
