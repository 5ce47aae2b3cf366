"""Small pieces of wording that many screens share."""

import re
import unicodedata
from html import escape

from engine.moves import ColumnMove, Deal, Move
from engine.position import Position
from engine.rules import Step, moving_card
from language import Catalogue
from storage.models import DealSpec
from storage.standings import Score

MAX_NAME = 32
_JOINER = "\u200d"


def clock(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def column_name(column: int) -> str:
    return f"c{column + 1}"


def deal_name(say: Catalogue, deal: DealSpec) -> str:
    if deal.day:
        return say("deal-daily", day=say.date(deal.day))
    if deal.level:
        return say("deal-level", level=deal.level)
    return say("deal-numbered", number=str(deal.number))


def score_line(say: Catalogue, score: Score) -> str:
    parts = [say("moves", count=score.moves), say("undos", count=score.undos)]
    parts += [say("hints", count=score.hints)] * bool(score.hints)
    parts.append(say("untimed") if score.untimed else clock(score.seconds))
    parts += [say("tries", count=score.tries)] * (score.tries > 1)
    return " · ".join(parts + [say("assisted")] * bool(score.assisted))


def _plain_name(name: str) -> str:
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
    return kept


def html_name(say: Catalogue, name: str) -> str:
    text = escape(_plain_name(name) or say("someone"), quote=False)
    # Telegram makes links of /commands, @mentions and domains, except inside code.
    return f"<code>{text}</code>" if re.search(r"[/@#$]|\w\.\w", name) else text


def move_words(say: Catalogue, position: Position, move: Move) -> str:
    """`A♠ onto 2♠`. It names only cards that are in sight before the move."""
    if isinstance(move, Deal):
        return say("move-deal")
    card, target = str(moving_card(position, move)), position.columns[move.target]
    twins, column = position.variant.has_twins, column_name(move.target)
    if twins and isinstance(move, ColumnMove):
        card = say("card-from", card=card, column=column_name(move.source))
    if not target:
        return say("move-into", card=card, column=column)
    key = "move-onto-twin" if twins else "move-onto"
    return say(key, card=card, other=str(target[-1]), column=column)


def step_words(say: Catalogue, before: Position, made: Step) -> str:
    """`A♠ onto 2♠, turning up 8♣`."""
    if isinstance(made.move, Deal):
        words = say("step-dealt", cards=say.listed(made.moved))
    else:
        words = move_words(say, before, made.move)
    if made.finished:
        runs = say.listed(say("a-run", suit=suit.symbol) for suit in made.finished)
        words = say("step-finishing", step=words, runs=runs)
    if made.turned_up:
        words = say("step-turning-up", step=words, cards=say.listed(made.turned_up))
    return words
