"""Divides a message into moves, and reads their words, without looking at a position."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from engine.cards import RANK_CODES, Card, Suit
from engine.errors import UnreadableMove
from engine.moves import DEAL, Area, CardMove, Deal, Pile, card_move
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

_FENCE = re.compile(r"^[ \t]*+(?:```|~~~)(?:plaintext|plain|text|txt)?[ \t\r]*+$", re.MULTILINE)
_COMMENT = re.compile(r"#(?!\d).*")
# `1)`, `1️⃣`, `①` and `*` mark a list's items, which `normalise` would hide.
_NUMBER_END = re.compile(
    r"(?<=\d)[)\]）]|(?<=[\u20e3①-⑳❶-➓🔟])(?= (?:\d|[ajqk]|[cr]\d|t[cshd]|deal))", re.IGNORECASE
)
_STAR = re.compile(r"(?<!\S)\*(?= )")
_ITEM_MARK = re.compile(r"(?:\d++ ?[.:]|#\d++\.?|[-+>]++) ?")
_CELL = re.compile(r"\d++[.:]\d++\b(?!:)")
_RANK_OR_DEAL = re.compile(rf"\b(?:{_RANK}) d\b")
_MOST_WORDS = 9  # in a move: `1. move ace of spades onto two of spades`
_LONGEST_RUN = 4096  # characters of moves with no comma or line break: a whole message


def split_moves(text: str) -> list[str]:
    """The moves of a message, less its comments and a list's numbers or bullets."""
    return list(each_move(text))


def each_move(text: str) -> Iterator[str]:
    """`split_moves`, for a reader that may stop early."""
    text = _STAR.sub("•", _NUMBER_END.sub(". ", _FENCE.sub("", text)))
    for part in re.split(r"[\n,;•·]", _COMMENT.sub("", normalise(text))):
        if words := part.strip(_PADDING):
            whole = _unmarked(words) == words and _read(words)
            division = None if whole else _divide(words)
            moves = division.moves if division and not division.tied else (words,)
            yield from map(_unmarked, moves)


class _Division(NamedTuple):
    oddities: int
    moves: tuple[str, ...]
    tied: bool = False


def _divide(run: str) -> _Division | None:
    """The best way to read words as moves that only spaces keep apart."""
    if len(run) > _LONGEST_RUN:
        return None
    words, is_list = run.split(), bool(_ITEM_MARK.match(run)) and not _CELL.match(run)
    best = {0: _Division(0, ())}  # by how many words it covers
    for start, first in enumerate(words):
        if start not in best or (start and not _may_part(words[start - 1], first)):
            continue
        before = best[start]
        for end in range(start + 1, min(start + _MOST_WORDS, len(words)) + 1):
            item = " ".join(words[start:end]).strip(_PADDING)
            move = _unmarked(item)
            phrase = _read(move)
            # Outside a list, a dash or an arrow never starts a move.
            if phrase is None or (item[0] in "-+>" and not is_list):
                continue
            oddities = before.oddities + _never_fits(phrase) + (is_list and move == item)
            if end not in best or oddities < best[end].oddities:
                best[end] = _Division(oddities, (*before.moves, move), before.tied)
            elif oddities == best[end].oddities:
                best[end] = best[end]._replace(tied=True)
    division = best.get(len(words))
    if division and len(division.moves) > 1 and _RANK_OR_DEAL.search(run):
        return division._replace(tied=True)
    return division


def _may_part(last: str, first: str) -> bool:
    """In `as 2. qh`, the 2 is no column."""
    return not re.fullmatch(r"\d++\.", last) or bool(_ITEM_MARK.fullmatch(first))


def _never_fits(phrase: Phrase | Deal) -> bool:
    match phrase:
        case Phrase(Card() as card, Card() as onto):
            return not card.goes_on(onto)
    return False


def _unmarked(item: str) -> str:
    """Drops a list's number or bullet before a move. `3.5 6` and `3. 6` have none."""
    mark = _ITEM_MARK.match(item)
    if mark is None or _read(item[mark.end() :]) is None:
        return item
    match _read(item):
        case Phrase(InColumn(row=int())):
            return item
    return item[mark.end() :]


def read_written(text: str) -> CardMove | None:
    """A move exactly as a record writes it."""
    match = re.fullmatch(r"(?:c(\d\d?):(\d\d?)|([rfp]\d\d?|w)) -> ([crf]\d\d?|w)", text)
    if match is None:
        return None
    origin, to = (
        Pile(Area(p[0]), int(p[1:] or 1) - 1) for p in (match[3] or f"c{match[1]}", match[4])
    )
    return card_move(origin, int(match[2] or 1) - 1, to)


def read_phrase(text: str) -> Phrase | Deal:
    """Raises UnreadableMove."""
    words = _unmarked(normalise(text).strip(_PADDING))
    if phrase := _read(words):
        return phrase
    raise UnreadableMove(
        column_alone=words.startswith("c") and bool(re.fullmatch(_COLUMN, words)),
        run_together=_divide(words) is not None,
    )


def _read(words: str) -> Phrase | Deal | None:
    if words in _DEAL_WORDS:
        return DEAL
    match = _GRAMMARS[0].fullmatch(words) or _GRAMMARS[1].fullmatch(words)
    if match is None:
        return None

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
    return None if source.row is None and target is None else Phrase(source, target)


def _indexes(words: str) -> list[int]:
    return [bounded_int(digits) - 1 for digits in re.findall(r"\d+", words)]


def _card(words: str) -> Card:
    parts = _CARD_PARTS.fullmatch(words)
    assert parts, "the grammar matched a card"
    return Card(_RANKS[parts[2]], _SUITS[parts[1] or parts[3]])
