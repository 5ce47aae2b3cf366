"""One user's chat with the bot."""

from bot.demo.standin.chats.chat import Chat
from bot.demo.standin.state.world import World
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import bad_request, forbidden
from bot.demo.standin.wire.messages import Message
from bot.demo.standin.wire.users import User


class PrivateChat(Chat):
    def __init__(self, world: World, user: User) -> None:
        super().__init__(world, user.id)
        self.user = user
        self._started = False
        self._blocked = False
        self._deactivated = False
        self._lost = False
        self._topics: set[int] = set()

    def block(self) -> None:
        self._set_blocked(True)

    def unblock(self) -> None:
        self._set_blocked(False)

    def deactivate(self) -> None:
        """The user deletes their account."""
        self._deactivated = True

    def lose(self) -> None:
        """Telegram answers "chat not found", until the user writes again."""
        self._lost = True

    def has_topic(self, topic: int) -> bool:
        return topic in self._topics

    def to_api(self) -> Json:
        return {"id": self.id, "type": "private", **self.user.names()}

    def member(self, user: User) -> Json:
        if user is self._world.bot and self._blocked:
            return {"user": user.to_api(), "status": "kicked", "until_date": 0}
        present = user in (self.user, self._world.bot)
        return {"user": user.to_api(), "status": "member" if present else "left"}

    def check_access(self) -> None:
        if self._lost:
            raise bad_request("chat not found")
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
        if message.topic:  # as with BotFather's Threaded Mode
            self._topics.add(message.topic)
        self._started, self._lost = True, False

    def _set_blocked(self, blocked: bool) -> None:
        before = self.member(self._world.bot)
        self._blocked = blocked
        self._report_membership(self.user, before)
