"""What a screen is made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from bot.services.table.ways import Way
from language import Catalogue
from language.emphasis import plain
from storage.models import Stamp


class Op(StrEnum):
    """What a command or a button asks for. Buttons in old messages carry these names for good."""

    START = auto()
    HELP = auto()
    RULES = auto()
    PRIVACY = auto()
    MORE = auto()
    NEW = auto()
    PLAY = auto()
    RESTART = auto()
    RESUME = auto()
    GIVEUP = auto()
    BOARD = auto()
    EXPORT = auto()
    MOVE = auto()
    DEAL = auto()
    UNDO = auto()
    REDO = auto()
    TAP = auto()  # a move, in one tap
    PUT = auto()  # a move that ends a selection
    WHICH = auto()  # a move that answers "which one?"
    COLUMN = auto()
    CARD = auto()
    FILL = auto()
    CANCEL = auto()
    PAGE = auto()
    HINT = auto()
    PEEK = auto()  # the free hint, as the answer to a question
    REWIND = auto()
    REVIEW = auto()
    SOLUTION = auto()
    REPLAY = auto()
    DAILY = auto()
    DAILIES = auto()  # the menu round the daily
    DAY = auto()
    CALENDAR = auto()
    TIMEZONE = auto()
    LANGUAGE = auto()
    LEVEL = auto()
    LEVELS = auto()
    STATS = auto()
    TROPHIES = auto()
    TOP = auto()
    VARIANTS = auto()
    SETTINGS = auto()
    SET = auto()
    SHARE = auto()
    FORGET = auto()
    HISTORY = auto()
    LOAD = auto()  # a pasted record, once its question is answered
    FINISH = auto()
    UNLOCK = auto()  # a rewind, on old boards
    SKIP = auto()
    JOIN = auto()
    LEAVE = auto()
    ADMIN = auto()
    RACE = auto()
    REMIND = auto()
    PUZZLE = auto()
    PICK = auto()  # a game, for another op


class Surface(StrEnum):
    """What kind of message a button sits on."""

    BOARD = "b"
    MENU = "m"  # turns into the next screen, and goes away when the board comes back
    KEPT = "c"  # stays as it is


class Press(NamedTuple):
    op: Op
    argument: str = ""
    confirmed: bool = False


class Button(NamedTuple):
    label: str
    press: Press | None = None
    style: str | None = None
    url: str | None = None
    inline_query: str | None = None
    web_app: str | None = None


Rows = Sequence[Sequence[Button]]


class Attachment(NamedTuple):
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Screen:
    text: str  # with the marks of language.emphasis
    rows: Rows = ()
    surface: Surface = Surface.MENU
    stamp: Stamp | None = None  # the game and revision that the buttons are meant for
    picture: Callable[[], bytes] | None = None
    without_picture: Callable[[], str] | None = None  # plain text that stands in for it
    verdict: str = ""  # the start of `text`, which then moves to its end, by the buttons
    attachment: Attachment | None = None
    rings: bool = False  # most screens answer something just done, and make no sound
    post: str = ""  # a scheduled message becomes this daily post, to be kept up to date
    topic: int | None = None  # and goes here, if not to its job's own

    def text_only(self) -> str:
        """The picture's words go under the heading, and so leave the rest by the buttons."""
        if self.without_picture is None:
            return self.text
        heading, _, rest = self.text.removeprefix(self.verdict).partition("\n")
        parts = heading, self.without_picture(), rest.strip(), self.verdict
        return "\n\n".join(filter(None, parts))


def button(label: str, op: Op, argument: object = "", style: str | None = None) -> Button:
    return Button(label, Press(op, str(argument)), style)


def op_button(say: Catalogue, op: Op, argument: object = "", style: str | None = None) -> Button:
    """With the op's usual label."""
    return button(say(f"button-{op}"), op, argument, style)


def ticked(choice: Button, chosen: bool) -> Button:
    return choice._replace(label=f"✓ {choice.label}", style="primary") if chosen else choice


def way_button(say: Catalogue, way: Way, style: str | None = None) -> Button:
    argument = " ".join(map(str, way.details.values()))
    return button(say(f"button-{way.name}"), Op(way.action), argument, style)


def way_back(say: Catalogue) -> list[Button]:
    return [op_button(say, Op.BOARD), op_button(say, Op.MORE)]


def in_rows(buttons: Iterable[Button], width: int) -> list[list[Button]]:
    flat = list(buttons)
    return [flat[start : start + width] for start in range(0, len(flat), width)]


def notice(text: str, *buttons: Button) -> Screen:
    """A line of plain text."""
    return Screen(plain(text), [buttons] if buttons else [])
