"""A chat's history, and what its users can do in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from bot.demo.standin.calls import Traffic
from bot.demo.standin.changes import PATIENCE, Changes
from bot.demo.standin.errors import forbidden
from bot.demo.standin.flood import FloodBudget
from bot.demo.standin.keyboards import Button
from bot.demo.standin.messages import Message
from bot.demo.standin.queries import InlineResult, Tap
from bot.demo.standin.texts import MAX_TEXT, Text, typed_text
from bot.demo.standin.users import ANONYMOUS_ADMIN, User
from bot.demo.standin.wire import Json, utf16_length
from bot.demo.standin.world import World

T = TypeVar("T")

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


class Chat(ABC):
    def __init__(self, world: World, chat_id: int) -> None:
        self.id = chat_id
        self.messages: list[Message] = []
        self.latency = 0.0
        self.forbidden_media: set[str] = set()
        self.is_held = False
        self.traffic = Traffic()
        self.budget = FloodBudget()
        self.changes = Changes()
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
    ) -> Message:
        body = _sendable(text)
        sender = ANONYMOUS_ADMIN if anonymous else self._actor(by)
        extras = {"sender_chat": self.to_api()} if anonymous else {}
        return self._say(sender, body=body, reply_to=reply_to, topic=topic, extras=extras)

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
        if self._reaches_bot(message):
            self._world.updates.add("edited_message", message.to_api())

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
        self._world.updates.add("callback_query", query)
        return tap

    # What tests read and arrange

    @property
    def bot_messages(self) -> list[Message]:
        return [message for message in self.messages if message.from_bot]

    def find(self, message_id: int) -> Message | None:
        return next((each for each in reversed(self.messages) if each.id == message_id), None)

    async def wait_for(
        self,
        predicate: Callable[[], T | None],
        timeout: float = PATIENCE,  # noqa: ASYNC109
    ) -> T:
        """The predicate's first true value. It is asked again whenever this chat changes."""
        return await self.changes.expect(predicate, timeout, lambda: f"still waiting in {self!r}")

    async def wait_for_message(
        self,
        wanted: str | Callable[[Message], object] = "",
        *,
        after: Message | None = None,
        timeout: float = PATIENCE,  # noqa: ASYNC109
    ) -> Message:
        """The bot's newest message that contains the text or satisfies the predicate."""

        def fits(message: Message) -> bool:
            if not message.from_bot or (after and message.id <= after.id):
                return False
            return wanted in message.text if isinstance(wanted, str) else bool(wanted(message))

        return await self.changes.expect(
            lambda: next(filter(fits, reversed(self.messages)), None),
            timeout,
            lambda: f"no message of the bot's matches {wanted!r} in {self!r}",
        )

    def age_messages(self, hours: float = 49) -> None:
        for message in self.messages:
            message.date -= int(hours * 3600)

    def forbid_photos(self, *, animations: bool = True) -> None:
        self.forbidden_media = {"photo", "animation"} if animations else {"photo"}

    def allow_photos(self) -> None:
        self.forbidden_media = set()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keeps the bot's sends, edits and deletions here in flight until the block ends."""
        self.is_held = True
        try:
            yield
        finally:
            self.is_held = False
            self.changes.announce()

    def __repr__(self) -> str:
        return "\n  ".join([f"chat {self.id}:", *map(repr, self.messages[-30:])])

    # What the Bot API's methods use

    @abstractmethod
    def to_api(self) -> Json: ...

    @abstractmethod
    def member(self, user: User) -> Json:
        """The user's ChatMember record."""

    @abstractmethod
    def check_access(self) -> None:
        """Raises the error that the bot gets if it is shut out of this chat."""

    def has_topic(self, topic: int) -> bool:
        return False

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
            self._world.updates.add("message", message.to_api())
        return message

    def _report_membership(self, by: User, before: Json) -> None:
        self._world.updates.add(
            "my_chat_member",
            {
                "chat": self.to_api(),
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


class PrivateChat(Chat):
    def __init__(self, world: World, user: User) -> None:
        super().__init__(world, user.id)
        self.user = user
        self._started = False
        self._blocked = False
        self._deactivated = False

    def block(self) -> None:
        self._set_blocked(True)

    def unblock(self) -> None:
        self._set_blocked(False)

    def deactivate(self) -> None:
        """The user deletes their account."""
        self._deactivated = True

    def to_api(self) -> Json:
        return {"id": self.id, "type": "private", **self.user.names()}

    def member(self, user: User) -> Json:
        if user is self._world.bot and self._blocked:
            return {"user": user.to_api(), "status": "kicked", "until_date": 0}
        present = user in (self.user, self._world.bot)
        return {"user": user.to_api(), "status": "member" if present else "left"}

    def check_access(self) -> None:
        if self._deactivated:
            raise forbidden("user is deactivated")
        if self._blocked:
            raise forbidden("bot was blocked by the user")
        if not self._started:
            raise forbidden("bot can't initiate conversation with a user")

    def _actor(self, by: User | None) -> User:
        if by not in (None, self.user):
            raise ValueError(f"Only {self.user.first_name} is in this private chat")
        return self.user

    def _reaches_bot(self, message: Message) -> bool:
        return not self._blocked

    def _place(self, message: Message) -> None:
        if message.topic:
            raise ValueError("Only a forum has topics")
        self._started = True

    def _set_blocked(self, blocked: bool) -> None:
        before = self.member(self._world.bot)
        self._blocked = blocked
        self._report_membership(self.user, before)


def _sendable(text: str) -> Text:
    body = typed_text(text)
    if not 1 <= utf16_length(body.plain) <= MAX_TEXT:
        raise ValueError(f"A message holds 1 to {MAX_TEXT} characters")
    return body
