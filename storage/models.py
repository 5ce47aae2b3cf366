"""What is stored, as plain values."""

import json
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from datetime import date
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple, Self

from engine.deals import is_pasted, lay_out
from engine.model.cards import Card
from engine.model.moves import Move
from engine.model.position import Position, Variant
from engine.rules import Status, status
from engine.variants import SCORPION

RACE = "race"  # the kind of a deal that was drawn for one
PUZZLE = "puzzle"  # of one that is played on from a puzzle


def new_token() -> str:
    """For links: 96 random bits, in characters that a start link may hold."""
    return secrets.token_urlsafe(12)


@dataclass(frozen=True)
class JsonValue:
    """Stored as the fields that differ from their defaults, so adding one needs no migration.

    The fields of a part that is itself such a value are stored beside the others.
    """

    @classmethod
    @cache
    def _defaults(cls) -> dict[str, object]:
        return {each.name: each.default for each in fields(cls)}

    def to_json(self) -> str:
        return json.dumps(dict(self._differences()))

    def _differences(self) -> Iterator[tuple[str, object]]:
        for name, default in self._defaults().items():
            if (value := getattr(self, name)) is default:
                continue
            if isinstance(value, JsonValue):
                yield from value._differences()
            elif value != default:
                yield name, value

    @classmethod
    def from_json(cls, text: str) -> Self:
        return cls._from_keys(json.loads(text))

    @classmethod
    def _from_keys(cls, stored: dict[str, Any]) -> Self:
        values = {}
        for name, default in cls._defaults().items():  # a later release may have stored more
            if isinstance(default, JsonValue):
                values[name] = default._from_keys(stored)
            elif name in stored:
                values[name] = stored[name]
        return cls(**values)


@dataclass(frozen=True)
class Settings(JsonValue):
    deals: str = "auto"
    controls: str = "tap"
    board: str = "picture"
    suits: str = "two"
    print: str = "normal"
    back: str = "blue"
    background: str = "green"
    speed: str = "normal"
    name: str = "hidden"
    timezone: str = ""
    warnings: str = "on"
    forced: str = "tap"
    safe: str = "auto"
    language: str = ""


@dataclass(frozen=True)
class Notes(JsonValue):
    """What the bot remembers of a chat besides its settings."""

    tell_of_standings: bool = False  # it was put in a group's standings before that was a choice
    telegram_language: str = ""  # the last that a player's Telegram has told of, as an IETF tag
    offer_language: bool = False  # it was kept in English when the bot learned others
    latest_day: str = ""  # the latest date that it has reached in any time zone
    streak_due: float = 0  # when its streak would have ended in the zone of its last win
    due_day: str = ""  # the day that was due then
    knows_of_reminders: bool = False  # and so is not offered them
    quiet: bool = False  # a group that wants no word of leaders and champions
    reminded_on: str = ""  # the date of its latest reminder or scheduled post
    post_game: str = ""  # whose daily a group's schedule posts, or will once it has an hour
    title: str = ""  # a group's, as of the last that was heard from it
    kinds: dict[str, str] | None = None  # of deal, by game, as last asked for


@dataclass(frozen=True)
class Report(JsonValue):
    """What has just happened."""

    news: str = ""
    count: int = 0  # how many moves the news covers
    news_move: str = ""
    set_aside: bool = False  # this game has just replaced a started one
    kind_step: int = 0  # 1 if this deal is of a harder kind than the last, and -1 if easier
    # Of a tap that played several moves: all of them, where they began, and how many
    # deals came before the player's own move.
    tap_line: str = ""
    tap_start: str = ""
    tap_turns: int = 0


@dataclass(frozen=True)
class Hint(JsonValue):
    advice: str = ""
    advice_move: str = ""
    onward: str = ""  # the taps from that move to its payoff
    rival: str = ""  # the natural move, where it is not the one advised
    failing: str = ""  # why not


@dataclass(frozen=True)
class Selection(JsonValue):
    selector_id: int | None = None
    selected_at: float = 0
    column: int | None = None
    pickup: str = ""  # the selected card, as a move whose target means nothing
    filling: bool = False
    target: int | None = None  # the empty column being filled
    to_cell: bool = False  # it is a free cell that is being filled


@dataclass(frozen=True)
class RecentTaps(JsonValue):
    """To spot one that is late or repeated."""

    redrawn: bool = False  # a late tap has had its one redraw
    closed_menu: int | None = None  # the message whose button led here
    last_call: str = ""  # the latest tap on a message that stays
    called_at: float = 0


@dataclass(frozen=True)
class BoardState(JsonValue):
    """What the board shows besides the game. None of it is history. Moves are packed."""

    report: Report = Report()
    hint: Hint = Hint()
    selection: Selection = Selection()
    taps: RecentTaps = RecentTaps()
    page: int = 0
    hinted: bool = False  # a face-up hint on this position has been counted
    unclear: str = ""  # typed moves, a line each, that wait for the answer to "which one?"

    def news_only(self) -> "BoardState":
        return BoardState(self.report, hinted=self.hinted)

    def with_report(self, **changes: Any) -> "BoardState":
        return replace(self, report=replace(self.report, **changes))

    def with_taps(self, **changes: Any) -> "BoardState":
        return replace(self, taps=replace(self.taps, **changes))


class Stamp(NamedTuple):
    game_id: int
    revision: int


@dataclass(slots=True)
class Chat:
    id: int
    telegram_id: int
    name: str
    settings: Settings
    reachable: bool
    greeted: bool
    photos_refused_at: float | None
    notes: Notes = field(default_factory=Notes)

    @property
    def is_group(self) -> bool:
        return self.telegram_id < 0

    @property
    def language(self) -> str:
        """An IETF tag, which may be empty or have no catalogue."""
        return self.settings.language or self.notes.telegram_language


@dataclass(slots=True)
class Table:
    chat_id: int
    topic: int
    game_id: int | None = None
    previous_game_id: int | None = None
    games_laid: int = 0  # how often a game was dealt or resumed here
    daily_variant: Variant = SCORPION
    state: BoardState = field(default_factory=BoardState)
    actor_id: int | None = None  # in a group, who last changed the game
    actor_name: str | None = None


@dataclass(frozen=True, slots=True)
class DealSpec:
    variant: Variant
    number: int
    order: tuple[Card, ...]
    line: str = ""  # a winning line, packed, once one is known
    proven: bool = False  # it was offered as winnable
    day: date | None = None
    level: int | None = None
    kind: str = ""  # what it was chosen to be, beyond winnable

    @property
    def is_race(self) -> bool:
        return self.kind == RACE

    @property
    def counts(self) -> bool:
        """In statistics and records. A layout or a puzzle may be all but won from the start."""
        return not is_pasted(self.number) and self.kind != PUZZLE

    def opening(self) -> Position:
        return lay_out(self.variant, self.order)


class Ending(StrEnum):
    WON = "won"
    GIVEN_UP = "given up"
    RESTARTED = "restarted"
    SET_ASIDE = "set aside"


class PastMove(NamedTuple):
    before: Position
    move: Move


class Undo(NamedTuple):
    ply: int
    position: Position
    mover: int | None  # in a group, whose move it takes back


@dataclass(slots=True)
class Game:
    id: int
    chat_id: int
    topic: int
    token: str
    deal: DealSpec
    position: Position
    attempt: int = 1
    on_time: bool = False  # a daily that was dealt by its own date
    rival_game_id: int | None = None
    revision: int = 0
    ply: int = 0  # the cursor over the stored moves
    stored_moves: int = 0
    undos: int = 0
    seconds: float = 0
    acted_at: float | None = None
    batched: bool = False  # some message held several moves
    assisted: bool = False
    lost_at_ply: int | None = None  # proven lost from here on
    searched_ply: int = 0  # how many moves a review has searched, until one is replaced or added
    ending: Ending | None = None
    laid: int = 0  # the table's `games_laid` when this game last came onto it
    withdrawn_result: int | None = None  # its loss's place, from resuming until the next move
    honours: str = ""  # what the win earned, as space-separated names
    photo_id: str | None = None
    last: PastMove | None = None
    dealt_at: float = 0
    hints: int = 0  # face-up ones on this deal, which a new try does not shed
    losses: int = 0  # how often it has been seen to be lost
    may_be_packed: bool = field(default=False, compare=False)  # it was stored with an ending

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.id, self.revision)

    @property
    def started(self) -> bool:
        return self.acted_at is not None

    @property
    def stuck(self) -> bool:
        return status(self.position) == Status.STUCK

    @property
    def won(self) -> bool:
        return self.ending == Ending.WON

    @property
    def final(self) -> bool:
        """Any other game can be played on."""
        return self.ending in (Ending.WON, Ending.GIVEN_UP)

    @property
    def proven_lost(self) -> bool:
        return self.lost_at_ply is not None and self.ply >= self.lost_at_ply


@dataclass(frozen=True, slots=True)
class Posting:
    chat_id: int
    topic: int
    post: str  # a daily post's or a race's token; empty for the board
    message_id: int | None
    is_photo: bool
    owed: int
    repost: int
    shown: int
    shown_game_id: int | None
    shown_revision: int | None
    reply_to: int | None = None

    @property
    def is_owed(self) -> bool:
        return self.owed > self.shown

    @property
    def needs_new_message(self) -> bool:
        return self.message_id is None or self.repost > self.shown

    def shows(self, stamp: Stamp) -> bool:
        return (self.shown_game_id, self.shown_revision) == stamp


@dataclass(slots=True)
class Seat:
    """All that an action, or the drawing of a board, starts from."""

    chat: Chat
    table: Table
    game: Game | None
    board: Posting | None
