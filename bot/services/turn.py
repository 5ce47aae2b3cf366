"""One action at one table: who acts, when, and in which transaction."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date, datetime, tzinfo
from enum import StrEnum

from bot.services.refusals import Reason, Refusal
from bot.services.timezones import zone_named
from storage import games
from storage.database import Session
from storage.models import BoardState, Chat, Game, Seat

Clock = Callable[[], float]  # seconds since 1970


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


@dataclass(frozen=True, slots=True)
class Actor:
    id: int
    name: str | None  # None for an anonymous admin or a channel


@dataclass(frozen=True, slots=True)
class Moment:
    now: float
    default_zone: tzinfo

    def today(self, chat: Chat) -> date:
        zone = zone_named(chat.settings.timezone) or self.default_zone
        return datetime.fromtimestamp(self.now, zone).date()


@dataclass(slots=True)
class Turn:
    session: Session
    seat: Seat
    actor: Actor
    moment: Moment
    board_changed: bool = False
    other_chats: set[int] = field(default_factory=set)  # Telegram ids that are now owed a card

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
        if self.seat.game is None:
            raise Refusal(Reason.NO_GAME)
        return self.seat.game

    @property
    def open_game(self) -> Game:
        if self.game.ending:
            raise Refusal(Reason.GAME_WON if self.game.won else Reason.GAME_GIVEN_UP)
        return self.game

    def show(self, state: BoardState) -> None:
        self.seat.table.state = replace(state, redrawn=False)
        self.board_changed = True

    def show_again(self) -> None:
        """A win is announced only once."""
        self.show(replace(self.state, news="") if self.game.won else self.state)

    def report(self, news: News, count: int = 0, move: str = "") -> None:
        """Starts the board afresh, with no selection or advice, on what the actor just did."""
        self.show(BoardState(news, count, move))
        if self.chat.is_group:
            self.seat.table.actor_id, self.seat.table.actor_name = self.actor.id, self.actor.name

    async def others_have_moved(self) -> bool:
        """Whether there is an unfinished game here with someone else's moves in it."""
        game = self.seat.game
        if game is None or game.ending or not self.chat.is_group:
            return False
        return await games.others_have_moved(self.session, game, self.actor.id)
