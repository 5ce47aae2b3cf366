"""Everything that the stand-in knows, shared by the bot's side and the users' side."""

import itertools
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.demo.standin.state.changes import Changes
from bot.demo.standin.state.chat_state import ChatState
from bot.demo.standin.state.queries import InlineAnswer, OpenQueries, Tap
from bot.demo.standin.state.updates import UpdateQueue
from bot.demo.standin.state.webhook import Webhook
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import bad_request, forbidden
from bot.demo.standin.wire.files import Files
from bot.demo.standin.wire.users import User


@dataclass(slots=True)
class Options:
    inline_mode: bool
    privacy_mode: bool
    flood_limits: bool
    latency: float
    cheap: bool
    first_message_id: int
    upload_speed: float | None = None
    """Bytes a second, for each upload."""
    main_app: str | None = None
    """The address of the bot's main Mini App, which `startapp` links open."""


@dataclass(slots=True)
class Profile:
    """What the bot has registered about itself."""

    descriptions: dict[str, str] = field(default_factory=dict)
    short_descriptions: dict[str, str] = field(default_factory=dict)
    """By language code, which is empty for the fallback."""
    commands: dict[str, list[Json]] = field(default_factory=dict)
    """By scope type, with `:chat_id`, `:user_id` and `:language_code` appended where given."""
    menu_buttons: dict[int | None, Json] = field(default_factory=dict)
    """By private chat, and under None the default."""

    def menu_button(self, chat_id: int | None = None) -> Json:
        own, default = map(self.menu_buttons.get, (chat_id, None))
        return own or default or {"type": "commands"}

    @property
    def description(self) -> str:
        return self.descriptions.get("", "")

    @property
    def short_description(self) -> str:
        return self.short_descriptions.get("", "")


class World:
    def __init__(
        self, bot: User, options: Options, clock: Callable[[], float], first_update_id: int
    ) -> None:
        self.bot = bot
        self.options = options
        self.clock = clock
        self.profile = Profile()
        self.users: dict[int, User] = {}
        self.chats: dict[int, ChatState] = {}
        self.files = Files(keep=not options.cheap)
        self.updates = UpdateQueue(first_update_id)
        self.update_log: list[Json] = []
        self._update_times: deque[float] = deque()
        self.webhook = Webhook(self.updates, clock)
        self.taps: OpenQueries[Tap] = OpenQueries(clock)
        self.inline_queries: OpenQueries[InlineAnswer] = OpenQueries(clock)
        # Private chats and basic groups share one sequence; each supergroup has its own.
        self.message_ids = itertools.count(options.first_message_id)
        self.changes = Changes()
        self.revision = 0

    def now(self) -> int:
        return int(self.clock())

    def tell_bot(self, kind: str, payload: Json) -> None:
        if update := self.updates.add(kind, payload):
            self._forget_old_update_times()
            self._update_times.append(self.clock())
            if not self.options.cheap:
                self.update_log.append(update)

    def updates_in_last_minute(self) -> int:
        self._forget_old_update_times()
        return len(self._update_times)

    def touch(self) -> None:
        """Notes a change that a user could see."""
        self.revision += 1
        self.changes.announce()

    def find_chat(self, chat_id: int) -> ChatState:
        if chat_id in self.chats:
            return self.chats[chat_id]
        if chat_id in self.users:
            raise forbidden("bot can't initiate conversation with a user")
        raise bad_request("chat not found")

    def _forget_old_update_times(self) -> None:
        start = self.clock() - 60
        while self._update_times and self._update_times[0] <= start:
            self._update_times.popleft()
