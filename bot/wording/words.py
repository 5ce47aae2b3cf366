"""Small pieces of wording that many screens share."""

import re
import unicodedata

from engine.deals import is_pasted, number_text
from engine.model.moves import Area, CardMove, Deal, Move, Offer
from engine.model.position import Position, Step
from engine.rules import after_turns, moving_card
from language import Catalogue
from language.emphasis import code, plain
from storage.models import PUZZLE, DealSpec
from storage.progress.standings import Score

MAX_NAME = 32
MOST_CARDS_NAMED = 3  # in one list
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
    if deal.is_race:
        return say("deal-race")
    if deal.kind == PUZZLE:
        return say("deal-puzzle")
    if deal.level:
        return say("deal-level", level=deal.level)
    if is_pasted(deal.number):
        return say("deal-pasted")
    return say("deal-numbered", number=number_text(deal.number))


def score_line(say: Catalogue, score: Score) -> str:
    parts = [say("moves", count=score.moves), say("undos", count=score.undos)]
    if score.hints:
        parts.append(say("hints", count=score.hints))
    parts.append(say("untimed") if score.untimed else clock(score.seconds))
    if score.tries > 1:
        parts.append(say("tries", count=score.tries))
    if score.assisted:
        parts.append(say("assisted"))
    return " · ".join(parts)


def _plain_name(name: str) -> str:
    """A person's name, short, on one line, and unable to reorder the text around it."""
    kept = "".join(
        char
        for char in " ".join(plain(name).split())
        if char == _JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    ).strip()
    if len(kept) > MAX_NAME:
        kept = kept[: MAX_NAME - 1] + "…"
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in kept):
        return f"\u2068{kept}\u2069"
    return kept


def person(say: Catalogue, name: str) -> str:
    text = _plain_name(name) or say("someone")
    # Telegram makes links of /commands, @mentions and domains, except inside code.
    return code(text) if re.search(r"[/@#$]|\w\.\w", name) else text


def move_words(say: Catalogue, position: Position, move: Move) -> str:
    """`A♠ onto 2♠`. It names only cards that are in sight before the move."""
    if isinstance(move, Deal):
        return say("move-deal" if position.stock else "move-turn-over")
    origin, destination = move.origin, move.destination
    card, twins = str(moving_card(position, move)), position.variant.has_twins
    if origin.area is Area.FOUNDATION:
        card = say("card-from-home", card=card)
    elif twins and origin.area is Area.COLUMN:
        key = "card-from-row" if _has_a_rival(position, move) else "card-from"
        card = say(key, card=card, column=str(origin), row=move.row + 1)
    if destination.area is Area.FOUNDATION:
        return say("move-home", card=card)
    if destination.area is Area.RESERVE:
        return say("move-to-cell", card=card)
    onto = position.top(destination)
    if onto is None:
        return say("move-into", card=card, column=str(destination))
    key = "move-onto-twin" if twins and destination.area is Area.COLUMN else "move-onto"
    return say(key, card=card, other=str(onto), column=str(destination))


def _has_a_rival(position: Position, move: CardMove) -> bool:
    """Whether a twin of the card could be lifted from the same column."""
    pile, cards, family = move.origin, position.cards(move.origin), position.variant.family
    return any(
        cards[row] == cards[move.row] and not family.lift_fault(position, pile, row)
        for row in range(position.face_down(pile), len(cards))
        if row != move.row
    )


def offer_words(say: Catalogue, position: Position, offer: Offer) -> str:
    """`deal 3 times, then A♠ onto 2♥`."""
    words = move_words(say, after_turns(position, offer), offer.move)
    return say("move-after-turns", turns=offer.turns, move=words) if offer.turns else words


def step_words(say: Catalogue, before: Position, made: Step) -> str:
    """`A♠ onto 2♠, turning up 8♣`."""
    if not isinstance(made.move, Deal):
        words = move_words(say, before, made.move)
    elif len(made.moved) > MOST_CARDS_NAMED:
        words = say("step-dealt-row", count=len(made.moved))
    elif made.moved:
        words = say("step-dealt", cards=say.listed(made.moved))
    else:
        words = say("step-turned-over")
    if made.finished:
        suits = say.listed(suit.symbol for suit in made.finished)
        words = say("step-finishing", step=words, suits=suits, count=len(made.finished))
    if made.turned_up:
        words = say("step-turning-up", step=words, cards=say.listed(made.turned_up))
    return words
