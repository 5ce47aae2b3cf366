"""Reads the words of one move, without looking at a position."""

import re
from dataclasses import dataclass

from engine.cards import RANK_CODES, Card, Suit
from engine.errors import UnreadableMove
from engine.moves import DEAL, Deal
from engine.typing_noise import bounded_int, normalise


@dataclass(frozen=True, slots=True)
class InColumn:
    column: int
    row: int | None = None


@dataclass(frozen=True, slots=True)
class InReserve:
    slot: int


@dataclass(frozen=True, slots=True)
class Phrase:
    source: Card | InColumn | InReserve
    target: Card | InColumn | None


_RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
_RANKS = {"10": 10} | {
    word: rank
    for words in (_RANK_NAMES, RANK_CODES.lower())
    for rank, word in enumerate(words, start=1)
}
_SUITS = {
    word: suit
    for suit in Suit
    for word in (suit.name.lower(), suit.name.lower()[:-1], suit.lower(), suit.symbol)
}

_RANK = "|".join(_RANKS)
_SUIT = "|".join(_SUITS)
_LONG_SUIT = "|".join(word for word in _SUITS if word not in ("c", "s", "h", "d"))
_CARD = rf"(?:{_RANK})(?:{_SUIT})|(?:{_RANK}) (?:of )?(?:{_LONG_SUIT})|[♣♠♥♦] ?(?:{_RANK})"
_SPACED_CARD = rf"(?:{_RANK}) ?(?:{_SUIT})"
_COLUMN = r"(?:(?:column|col|c) ?)?\d++"
_ROW = r"(?: ?: ?|\.| row )\d++"
_RESERVE = r"(?:reserve|r) ?\d++"
_ARROW = r"[ .]*+(?:[-=~]*+ ?>++|-++|onto|into|on|to)?[ .]*+"


def _grammar(card: str) -> re.Pattern[str]:
    # A rank may not be the start of a longer number, so that `10c` is never column 1.
    return re.compile(
        rf"(?:move )?(?:(?P<card>{card})|(?P<slot>{_RESERVE})|(?P<cell>{_COLUMN}(?:{_ROW})?))"
        rf"(?:{_ARROW}(?:(?P<onto>{card})|(?P<column>{_COLUMN})(?:{_ROW})?))?"
    )


# `3 c6` is two columns, so a suit letter after a space is the last reading tried.
_GRAMMARS = (_grammar(_CARD), _grammar(f"{_CARD}|{_SPACED_CARD}"))
_CARD_PARTS = re.compile(rf"([♣♠♥♦])? ?({_RANK}) ?(?:of )?({_SUIT})?")
_DEAL_WORDS = {"d", "deal", "stock", "draw"}
_PADDING = " .!?…"


def split_moves(text: str) -> list[str]:
    """The moves of a message, one for each line, comma or semicolon."""
    parts = (part.strip(_PADDING) for part in re.split(r"[\n,;]", normalise(text)))
    return [part for part in parts if part]


def read_phrase(text: str) -> Phrase | Deal:
    """Raises UnreadableMove."""
    words = normalise(text).strip(_PADDING)
    if words in _DEAL_WORDS:
        return DEAL
    match = next(filter(None, (grammar.fullmatch(words) for grammar in _GRAMMARS)), None)
    if match is None:
        raise UnreadableMove

    target: Card | InColumn | None = None
    if match["onto"]:
        target = _card(match["onto"])
    elif match["column"]:
        target = InColumn(*_indexes(match["column"]))

    if match["card"]:
        return Phrase(_card(match["card"]), target)
    if match["slot"]:
        return Phrase(InReserve(*_indexes(match["slot"])), target)
    source = InColumn(*_indexes(match["cell"]))
    if source.row is None and target is None:
        raise UnreadableMove(column_alone=words.startswith("c"))
    return Phrase(source, target)


def _indexes(words: str) -> list[int]:
    return [bounded_int(digits) - 1 for digits in re.findall(r"\d+", words)]


def _card(words: str) -> Card:
    parts = _CARD_PARTS.fullmatch(words)
    assert parts, "the grammar matched a card"
    return Card(_RANKS[parts[2]], _SUITS[parts[1] or parts[3]])
