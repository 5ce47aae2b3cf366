"""How a service says no, or not yet. Raising any of these rolls back all that the turn wrote."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from storage.models import Game


class Objection(Enum):
    NO_GAME = auto()
    GAME_WON = auto()
    GAME_GIVEN_UP = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NOTHING_TO_RESUME = auto()
    NOTHING_TO_REPLAY = auto()
    NOTHING_TO_SHARE = auto()
    NO_POSITION_TO_REWIND_TO = auto()
    TOO_EARLY_TO_REVIEW = auto()
    MESSAGE_TOO_LONG = auto()
    GAME_TOO_LONG = auto()
    BOARD_NOT_SHOWN_YET = auto()
    NOT_YOUR_SELECTION = auto()
    NOT_YOUR_BUTTON = auto()
    BAD_DEAL_NUMBER = auto()
    BAD_LEVEL = auto()
    LEVEL_LOCKED = auto()
    NO_LEVELS = auto()
    BAD_DAY = auto()
    BAD_TIMEZONE = auto()
    BAD_LINK = auto()
    BAD_BUTTON = auto()
    QUESTION_OUTDATED = auto()
    ANONYMOUS = auto()
    DEAL_IS_SECRET = auto()
    ADMINS_ONLY = auto()
    BAD_COUNT = auto()
    NOTHING_TO_SKIP = auto()
    TOO_EARLY_TO_SKIP = auto()
    CANNOT_FINISH = auto()
    DEAL_NOT_READY = auto()
    NO_DEAL_FOUND = auto()
    ONE_DEAL_AT_A_TIME = auto()
    FILE_TOO_BIG = auto()
    FILE_NOT_TEXT = auto()
    FILE_NOT_FETCHED = auto()
    NO_SUCH_GAME = auto()
    NOT_IN_THE_GROUP = auto()
    NOT_IN_STANDINGS = auto()
    NOT_YOUR_RACE = auto()
    RACE_IS_ON = auto()
    CARDS_ARE_CONTESTED = auto()
    RACE_IS_OVER = auto()
    NO_SUCH_PUZZLE = auto()
    NO_PUZZLES_LEFT = auto()
    NEWER_PUZZLE = auto()
    UNKNOWN_SPEED = auto()
    OUTDATED = auto()
    BUSY = auto()
    STILL_WORKING = auto()
    OVERTAKEN = auto()  # a slow answer is no longer wanted


@dataclass
class Refusal(Exception):
    reason: Objection
    figure: int = 0
    until: datetime | None = None  # in the chat's time zone
    facts: dict[str, str] = field(default_factory=dict)


class JobKind(StrEnum):
    """Stored with a request that waits, so the values stay as they are."""

    SEARCH = auto()
    REPLAY = auto()
    DEAL = auto()


class Pending(NamedTuple):
    """What a request waits for, and how things stood. A front end may store it, as a JSON list."""

    kind: str
    game_id: int  # 0 for a bare table
    revision: int
    agreed: bool
    variant_id: str = ""  # this and the next are a deal's
    deal_kind: str = ""


@dataclass
class SlowWork:
    """All that has been started for one request, by subject."""

    deadline: float  # by `monotonic`
    tasks: dict[Hashable, asyncio.Task[Any]] = field(default_factory=dict)


@dataclass
class Wait(Exception):
    """The table plays on. Once the `task` has ended, the front end asks again in a turn that has
    passed this to `waiting.resume`."""

    pending: Pending
    task: asyncio.Task[Any]
    work: SlowWork


class Ask(Enum):
    REPLACE = auto()
    SET_ASIDE = auto()
    GIVE_UP = auto()
    TAKE_BACK = auto()
    REWIND = auto()
    SOLVER = auto()
    FORGET = auto()


@dataclass
class Question(Exception):
    """The front end puts it to the actor, and on a yes asks again in a turn that has `agreed`."""

    about: Ask
    game: Game | None
    shared: bool = False  # others have moved in the game
    figure: int = 0
