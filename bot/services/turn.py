"""One action at one table: who acts, when, and in which transaction."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo
from enum import Enum, StrEnum, auto
from math import inf
from time import monotonic
from typing import NamedTuple

from bot.services.answers import Ask, Objection, Question, Refusal, SlowWork
from bot.services.timezones import still_today_somewhere, zone_named
from bot.services.workers.pool import Workers
from storage.database import Session
from storage.games import games
from storage.models import BoardState, Chat, DealSpec, Game, Report, Seat, Stamp

Clock = Callable[[], float]  # seconds since 1970
PHOTO_RETRY_SECONDS = 600
THINKING_SECONDS = 3.3  # by the clock. It leaves time to show the answer within five.


class News(StrEnum):
    """What just happened. Stored, so the values stay as they are."""

    DEALT = "dealt"
    RESTARTED = "restarted"
    RESUMED = "resumed"
    MOVED = "moved"
    UNDID = "undid"
    REDID = "redid"
    REWOUND = "rewound"
    GAVE_UP = "gave up"


class Membership(Enum):
    ADMIN = auto()
    MEMBER = auto()
    OUTSIDER = auto()
    UNKNOWN = auto()  # Telegram will not say, as happens where the bot is no admin
    BOT_IS_OUT = auto()  # which says nothing of the person
    NO_ANSWER = auto()  # the call failed


AskMembership = Callable[[int, int], Awaitable[Membership]]  # a group's id, then a user's


class TableId(NamedTuple):
    chat_id: int  # Telegram's
    topic: int = 0


@dataclass(frozen=True, slots=True)
class Actor:
    id: int
    name: str | None  # None for an anonymous admin or a channel
    language: str = ""  # of their Telegram, which does not always say
    surname: str = ""
    username: str = ""


NOBODY = Actor(0, None)  # who acts in a scheduled job's turn


@dataclass(frozen=True, slots=True)
class Moment:
    now: float
    default_zone: tzinfo
    asked_at: float = inf  # a request that had to wait belongs to the day on which it was sent

    def zone(self, chat: Chat) -> tzinfo:
        return zone_named(chat.settings.timezone) or self.default_zone

    def today(self, chat: Chat) -> date:
        return datetime.fromtimestamp(min(self.now, self.asked_at), self.zone(chat)).date()

    def photos_refused(self, chat: Chat) -> bool:
        refused_at = chat.photos_refused_at
        return refused_at is not None and self.now - refused_at < PHOTO_RETRY_SECONDS

    def takes_photos(self, chat: Chat) -> bool:
        return chat.settings.board == "picture" and not self.photos_refused(chat)

    def is_secret(self, deal: DealSpec) -> bool:
        """A daily's number would let people solve it elsewhere, so it waits out its date."""
        return deal.day is not None and still_today_somewhere(deal.day, self.now)


@dataclass(slots=True)
class Outcome:
    """What must follow once the turn has committed."""

    board_changed: bool = False
    repost: bool = False  # a changed board goes to the foot of the chat
    reply_to: int | None = None  # and there answers this message
    erased: bool = False  # someone has been forgotten
    owed_chats: set[int] = field(default_factory=set)  # Telegram ids


@dataclass(slots=True)
class Turn:
    session: Session
    seat: Seat
    actor: Actor
    moment: Moment
    workers: Workers
    ask_membership: AskMembership
    page: str = ""  # the open page that asks, and shows the outcome itself
    agreed: bool = False  # the actor has said yes to this request's question
    looking_at: Game | None = None  # an earlier game of the table, which stays off it
    slow: SlowWork = field(default_factory=lambda: SlowWork(monotonic() + THINKING_SECONDS))
    outcome: Outcome = field(default_factory=Outcome)

    @property
    def table_key(self) -> tuple[int, int]:
        return self.chat.id, self.seat.table.topic

    @property
    def chat(self) -> Chat:
        return self.seat.chat

    @property
    def today(self) -> date:
        return self.moment.today(self.chat)

    @property
    def zone_name(self) -> str:
        return self.chat.settings.timezone or str(self.moment.default_zone)

    @property
    def state(self) -> BoardState:
        return self.seat.table.state

    @property
    def game(self) -> Game:
        game = self.looking_at or self.seat.game
        if game is None:
            raise Refusal(Objection.NO_GAME)
        return game

    @property
    def open_game(self) -> Game:
        if self.game.ending:
            raise Refusal(Objection.GAME_WON if self.game.won else Objection.GAME_GIVEN_UP)
        return self.game

    def is_at(self, stamp: Stamp) -> bool:
        game = self.looking_at or self.seat.game
        return game is not None and game.stamp == stamp

    async def earlier_game(self, game_id: int) -> Game:
        game, table = await games.get(self.session, game_id), self.seat.table
        if game is None or (game.chat_id, game.topic) != (table.chat_id, table.topic):
            raise Refusal(Objection.NO_SUCH_GAME)
        return game

    async def look_at(self, game_id: int) -> None:
        """Makes one of the table's games the one to review, replay, export or share."""
        if game_id != self.seat.table.game_id:
            self.looking_at = await self.earlier_game(game_id)

    def agree(self, asked_at: Stamp | None) -> None:
        """A yes is to the game as it stood. If that has changed, the question is put again."""
        self.agreed = asked_at is None or self.is_at(asked_at)

    def require_person(self) -> str:
        """Returns the actor's name."""
        if self.actor.name is None:
            raise Refusal(Objection.ANONYMOUS)
        return self.actor.name

    def ask(self, about: Ask, shared: bool = False, figure: int = 0) -> None:
        if not self.agreed:
            raise Question(about, self.looking_at or self.seat.game, shared, figure)

    def show(self, state: BoardState) -> None:
        self.seat.table.state = state.with_taps(redrawn=False, last_call="")
        self.outcome.board_changed = True

    def show_again(self) -> None:
        """A win is announced only once."""
        self.show(self.state.with_report(news="") if self.game.won else self.state)

    def report(self, news: News, count: int = 0, move: str = "") -> None:
        """Starts the board afresh, with no selection or advice, on what the actor just did."""
        self.show(BoardState(Report(news, count, move)))
        if self.chat.is_group:
            self.seat.table.actor_id, self.seat.table.actor_name = self.actor.id, self.actor.name

    async def others_have_moved(self) -> bool:
        """Whether there is an unfinished game here with someone else's moves in it."""
        game = self.looking_at or self.seat.game
        if game is None or game.final or not self.chat.is_group:
            return False
        return await games.others_have_moved(self.session, game, self.actor.id)
