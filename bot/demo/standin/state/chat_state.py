"""A chat as the service keeps it: its history, and the terms on which the bot may write."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from bot.demo.standin.state.calls import Traffic
from bot.demo.standin.state.changes import PATIENCE, Changes
from bot.demo.standin.state.flood import FloodBudget
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.messages import Message
from bot.demo.standin.wire.users import User

T = TypeVar("T")


class ChatState(ABC):
    def __init__(self, chat_id: int) -> None:
        self.id = chat_id
        self.messages: list[Message] = []
        self.latency = 0.0
        self.forbidden_media: set[str] = set()
        self.is_held = False
        self.traffic = Traffic()
        self.budget = FloodBudget()
        self.changes = Changes()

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

    @abstractmethod
    def post(self, sender: User, **fields: Any) -> Message: ...

    @abstractmethod
    def mark_edited(self, message: Message) -> None: ...

    @abstractmethod
    def delete(self, message: Message) -> None: ...
