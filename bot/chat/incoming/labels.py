"""A button's label, typed out instead of tapped."""

import re
from functools import cache

from bot.chat.screens.menus.guide import ALL, MOVES
from bot.chat.screens.progress.rankings import TITLES, VERSUS, WEEK
from bot.chat.screens.progress.reminders import ANNOUNCE, OFF, QUIET
from bot.chat.screens.screen import Op, Press
from bot.chat.screens.table.coaching import WATCH, WRITTEN
from bot.services.coach.hints import SOLVER
from engine.notation.phrasebook import fold
from language import Catalogue

_LONGEST_LABEL = 60
_NAMED_AFTER_THEIR_OP = (
    Op.NEW, Op.PLAY, Op.RESTART, Op.RESUME, Op.GIVEUP, Op.SKIP, Op.DAILY, Op.CALENDAR, Op.LEVEL,
    Op.UNDO, Op.REDO, Op.FINISH, Op.BOARD, Op.HINT, Op.PEEK, Op.REWIND, Op.REVIEW,
    Op.SOLUTION, Op.REPLAY, Op.EXPORT, Op.SHARE, Op.HISTORY, Op.STATS, Op.TOP, Op.TROPHIES,
    Op.LEVELS, Op.VARIANTS, Op.RULES, Op.HELP, Op.MORE, Op.SETTINGS, Op.LANGUAGE, Op.TIMEZONE,
    Op.PRIVACY, Op.FORGET, Op.RACE, Op.REMIND, Op.FILL, Op.PUZZLE,
)  # fmt: skip
# Moves are read as moves, and the yes to a question has to be tapped.
BUTTONS = {f"button-{op}": Press(op) for op in _NAMED_AFTER_THEIR_OP} | {
    "button-new-game": Press(Op.NEW),
    "button-new-easy": Press(Op.NEW, "easy"),
    "button-new-winnable": Press(Op.NEW, "auto"),
    "button-new-fair": Press(Op.NEW, "fair"),
    "button-new-hard": Press(Op.NEW, "hard"),
    "button-random": Press(Op.NEW, "random"),
    "button-play-next": Press(Op.NEW, "next"),
    "button-play-same": Press(Op.RESTART),
    "button-play-it": Press(Op.TAP),
    "button-keep-playing": Press(Op.BOARD),
    "button-solver-hint": Press(Op.HINT, SOLVER),
    "button-solver-hint-costs": Press(Op.HINT, SOLVER),
    "button-solution-watch": Press(Op.SOLUTION, WATCH),
    "button-solution-moves": Press(Op.SOLUTION, WRITTEN),
    "button-today": Press(Op.DAILY),
    "button-all-variants": Press(Op.VARIANTS),
    "button-other-games": Press(Op.VARIANTS),
    "button-how-to-play": Press(Op.RULES),
    "button-help-all": Press(Op.HELP, ALL),
    "button-help-moves": Press(Op.HELP, MOVES),
    "button-play-settings": Press(Op.SETTINGS, "play"),
    "button-picture-settings": Press(Op.SETTINGS, "picture"),
    "button-show-name": Press(Op.SET, "name public"),
    "button-leave-all": Press(Op.LEAVE),
    "button-top-by-game": Press(Op.PICK, f"{Op.TOP} all"),
    "button-past-weeks": Press(Op.TOP, WEEK),
    "button-titles": Press(Op.TOP, TITLES),
    "button-versus": Press(Op.TOP, VERSUS),
    "button-race-again": Press(Op.RACE),
    "button-every-day": Press(Op.REMIND),
    "button-other-time": Press(Op.REMIND),
    "button-turn-off": Press(Op.REMIND, OFF),
    "button-stop-reminders": Press(Op.REMIND, OFF),
    "button-news-quiet": Press(Op.REMIND, QUIET),
    "button-news-announce": Press(Op.REMIND, ANNOUNCE),
}
# In a group, "easy", "top" and "give up" are talk, unless they come with the button's emoji.
_NEVER_TALK = (
    Op.RULES, Op.HELP, Op.STATS, Op.HISTORY, Op.CALENDAR, Op.TROPHIES, Op.LEVELS, Op.PEEK,
    Op.SETTINGS, Op.LANGUAGE, Op.TIMEZONE, Op.PRIVACY,
)  # fmt: skip


def read_label(say: Catalogue, text: str, *, private: bool) -> Press | None:
    """What the button with this label does. Its emoji, capitals and accents may be left out."""
    key = _keys(say).get(_words(text)) if len(text) <= _LONGEST_LABEL else None
    if key is None:
        return None
    press, mark = BUTTONS[key], say(key)[0]
    has_its_emoji = not mark.isalnum() and mark in text
    return press if private or has_its_emoji or press.op in _NEVER_TALK else None


def _words(label: str) -> str:
    return re.sub(r"[\W_]+", "", fold(label))


@cache
def _keys(say: Catalogue) -> dict[str, str]:
    return {_words(say(key)): key for key in BUTTONS}
