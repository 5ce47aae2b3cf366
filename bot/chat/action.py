"""What a handler is given, and what it may ask for. Nothing is sent before the commit."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from telegram import Bot
from telegram.error import TelegramError

from bot.chat.errands import Errands
from bot.chat.events import Event
from bot.screens.coaching import STILL_WORKING
from bot.screens.screen import Identity, Place, Press, Screen
from bot.services.refusals import Reason, Refusal
from bot.services.turn import Turn
from bot.services.workers import Workers

T = TypeVar("T")
Handler = Callable[["Action"], Awaitable[None]]
SOLVER, REPLAY = "solver", "replay"


@dataclass(frozen=True, slots=True)
class Tools:
    api: Bot
    me: Identity
    workers: Workers
    errands: Errands


@dataclass(frozen=True, slots=True)
class Errand:
    kind: str
    subject: object
    work: Callable[[], Awaitable[Any]]
    then: Callable[[Any], Handler]


@dataclass(slots=True)
class Action:
    tools: Tools
    event: Event
    turn: Turn
    press: Press
    place: Place | None  # where the button was; None for anything typed
    remark: str = ""  # a toast for a tap, a message otherwise
    toast: str = ""  # not worth a message
    screens: list[Screen] = field(default_factory=list)
    repost: bool = False  # whether a changed board goes to the foot of the chat
    discards: list[int] = field(default_factory=list)
    errand: Errand | None = None

    def __post_init__(self) -> None:
        self.repost = self.place != Place.BOARD

    @property
    def argument(self) -> str:
        return self.press.argument

    def show(self, screen: Screen) -> None:
        """A tapped menu turns into the screen; otherwise it is a new message."""
        self.screens.append(screen)

    def later(
        self,
        kind: str,
        work: Callable[[], Awaitable[T]],
        then: Callable[[T, "Action"], Awaitable[None]],
        toast: str,
    ) -> None:
        """Runs `work` while the chat plays on, then `then` as an action of its own.

        The solver's answer is dropped if the game has changed by then.
        """
        subject = (self.turn.game.stamp, self.press.op, self.argument)
        if self.tools.errands.is_running(self.event.chat_id, kind, subject):
            self.toast = STILL_WORKING
        else:
            self.errand = Errand(kind, subject, work, lambda answer: partial(then, answer))
            self.toast = toast

    def workers_for_dealing(self) -> Workers:
        """A chat has one solver job at most, and advice on the game being replaced can go."""
        self.tools.errands.cancel(self.event.chat_id, SOLVER)
        return self.tools.workers

    async def require_admin(self) -> None:
        chat_id, user_id = self.event.chat_id, self.event.user_id
        if user_id == chat_id:  # a private chat, or an anonymous admin speaking as the group
            return
        if self.event.name is None:
            raise Refusal(Reason.ADMINS_ONLY)
        status = await self.status_in(chat_id)
        if status not in ("creator", "administrator"):
            raise Refusal(Reason.ADMINS_ONLY if status else Reason.BUSY)

    async def status_in(self, group_id: int) -> str | None:
        """The sender's standing in a group; None if Telegram does not say."""
        try:
            return (await self.tools.api.get_chat_member(group_id, self.event.user_id)).status
        except TelegramError:
            return None
