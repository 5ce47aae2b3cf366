"""Small pieces of wording that many screens share."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from html import escape

from engine.moves import ColumnMove, Deal, Move
from engine.position import Position
from engine.rules import Step, moving_card
from storage.models import DealSpec
from storage.standings import Score

MAX_NAME = 32
# Spelled out, since strftime would follow the server's language.
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_JOINER = "\u200d"


def clock(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)


def percent(part: float, whole: float = 1) -> str:
    return f"{part / whole:.0%}"


def listed(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def day_name(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1][:3]} {day.year}"


def deal_name(deal: DealSpec) -> str:
    if deal.day:
        return f"Daily · {day_name(deal.day)}"
    return f"Level {deal.level}" if deal.level else f"Deal {deal.number}"


def score_line(score: Score) -> str:
    parts = (counted(score.moves, "move"), counted(score.undos, "undo"), clock(score.seconds))
    return " · ".join(parts) + " · assisted" * bool(score.assisted)


def plain_name(name: str) -> str:
    """A person's name, short, on one line, and unable to reorder the text around it."""
    kept = "".join(
        char
        for char in " ".join(name.split())
        if char == _JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    ).strip()
    if len(kept) > MAX_NAME:
        kept = kept[: MAX_NAME - 1] + "…"
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in kept):
        return f"\u2068{kept}\u2069"
    return kept or "Someone"


def html_name(name: str) -> str:
    text = escape(plain_name(name), quote=False)
    # Telegram makes links of /commands, @mentions and domains, except inside code.
    return f"<code>{text}</code>" if re.search(r"[/@#$]|\w\.\w", name) else text


def move_words(position: Position, move: Move) -> str:
    """`A♠ onto 2♠`. It names only cards that are in sight before the move."""
    if isinstance(move, Deal):
        return "deal the stock"
    card, target = str(moving_card(position, move)), position.columns[move.target]
    if position.variant.has_twins and isinstance(move, ColumnMove):
        card += f" from c{move.source + 1}"
    if not target:
        return f"{card} into empty c{move.target + 1}"
    return f"{card} onto {target[-1]}" + f" in c{move.target + 1}" * position.variant.has_twins


def step_words(before: Position, made: Step) -> str:
    """`A♠ onto 2♠, turning up 8♣`."""
    dealt = isinstance(made.move, Deal)
    parts = [f"Dealt {listed(made.moved)}" if dealt else move_words(before, made.move)]
    if made.finished:
        parts.append(f"finishing {listed(f'a {suit.symbol} run' for suit in made.finished)}")
    if made.turned_up:
        parts.append(f"turning up {listed(made.turned_up)}")
    return ", ".join(parts)
