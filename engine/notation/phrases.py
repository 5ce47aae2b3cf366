"""Divides a message into moves, and reads their words, without looking at a position."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from engine.model.cards import ACE, Card
from engine.model.errors import UnreadableMove
from engine.model.moves import DEAL, WASTE, Area, Deal, Pile
from engine.notation import vocabulary
from engine.notation.typing_noise import bounded_int, normalise


@dataclass(frozen=True, slots=True)
class InColumn:
    """Also a number alone, which in a layout of peaks is a place."""

    column: int
    row: int | None = None


@dataclass(frozen=True, slots=True)
class InReserve:
    slot: int


@dataclass(frozen=True, slots=True)
class OfRank:
    """Whichever suit can make the move: `ace home`."""

    rank: int


Source = Card | InColumn | InReserve | Pile
# Two readings of a move between columns that has no count. They differ for an empty column.
AS_MANY_AS_FIT, ONE_IF_EMPTY = 0, -1


@dataclass(frozen=True, slots=True)
class Phrase:
    source: Source | OfRank
    target: Source | Area | None  # an area is whichever of its piles has room
    # Twins are told apart by column: `7h from c3 onto 8h in c5`.
    origin: InColumn | None = None
    onto: Card | None = None  # at the end of the target
    cards: int | None = None  # how many move, in FreeCell's standard notation

    @property
    def names_piles(self) -> bool:
        names_a_card = isinstance(self.source, Card | OfRank)
        return not names_a_card and not isinstance(self.target, Card | Area | None)


def _any(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(words)})"


def _whole(words: Iterable[str]) -> str:
    """One that touches no other letter: `was` is not `w as`."""
    return rf"(?<![^\W\d]){_any(words)}(?![^\W\d])"


_SUITS = vocabulary.SUIT_NAMES | vocabulary.SUIT_LETTERS
_AREAS = {word: area for area, words in vocabulary.AREAS.items() for word in words}
_AREAS |= dict.fromkeys(vocabulary.EMPTY_COLUMN, Area.COLUMN)

_RANK, _SUIT, _OF = _any(vocabulary.RANKS), _any(_SUITS), f"(?:{_any(vocabulary.OF)} )?"
_CARD = rf"{_RANK}{_SUIT}|{_RANK} {_OF}{_any(vocabulary.SUIT_NAMES)}|[♣♠♥♦] ?{_RANK}"
_SPACED_CARD = rf"{_RANK} ?{_SUIT}"
_COLUMN = rf"(?:{_any(vocabulary.AREAS[Area.COLUMN])} ?)?\d++"
_CELL_OF_COLUMN = rf"{_COLUMN}(?:(?: ?: ?|\.| {_any(vocabulary.ROW)} )\d++)?"
_RESERVE, _HOME, _PLACE, _WASTE = (
    _whole(vocabulary.AREAS[area])
    for area in (Area.RESERVE, Area.FOUNDATION, Area.PLACE, Area.WASTE)
)
_PILE = rf"(?:{_RESERVE}|{_HOME}|{_PLACE}) ?\d++|{_WASTE}"
_AREA = rf"{_RESERVE}|{_HOME}|{_whole(vocabulary.EMPTY_COLUMN)}"
_ARTICLE = f"(?:{_whole(vocabulary.ARTICLES)} )?"
_ONTO, _EMPTY = _any(vocabulary.ONTO), _any(vocabulary.EMPTY_COLUMN)
_ARROW = rf"[ .]*+(?:[-=~]*+ ?>++|-++|{_ONTO})?[ .]*+"
_FROM = rf"(?: {vocabulary.FROM} {_ARTICLE}(?:(?P<origin>{_COLUMN})|{_PILE}|{_AREA}))?"


def _grammar(card: str) -> re.Pattern[str]:
    # A rank may not be the start of a longer number, so that `10c` is never column 1.
    return re.compile(
        rf"(?:{_any(vocabulary.MOVE)} )?"
        rf"(?:(?P<card>{card}){_FROM}|(?P<pile>{_PILE})|(?P<cell>{_CELL_OF_COLUMN})"
        rf"|{_ARTICLE}(?P<rank>{_whole(name for name in vocabulary.RANKS if len(name) > 2)}))"
        rf"(?:{_ARROW}(?:(?P<onto>{card})|(?P<column>{_CELL_OF_COLUMN})"
        rf"|{_ARTICLE}(?P<to_pile>{_PILE}|{_AREA}))"
        rf"| {_ONTO} (?:(?P<end>{card}) (?:in|{_ONTO})|{_ARTICLE}{_EMPTY}) (?P<within>{_COLUMN}))?"
    )


# `3 c6` is two columns, so a suit letter after a space is the last reading tried.
_GRAMMARS = (_grammar(_CARD), _grammar(f"{_CARD}|{_SPACED_CARD}"))
_CARD_PARTS = re.compile(rf"([♣♠♥♦])? ?({_RANK}) ?{_OF}({_SUIT})?")
_PADDING = " .!?…"

_FENCE = re.compile(r"^[ \t]*+(?:```|~~~)(?:plaintext|plain|text|txt)?[ \t\r]*+$", re.MULTILINE)
_PART = re.compile(r"[^\n,;•·]++")
_COMMENT = re.compile(r"#(?!\d).*")
# `1)`, `1️⃣`, `①` and `*` mark a list's items, which `normalise` would hide.
_NUMBER_END = re.compile(
    r"(?<=\d)[)\]）]|(?<=[\u20e3①-⑳❶-➓🔟])(?= (?:\d|[ajqk]|[cr]\d|t[cshd]|deal))", re.IGNORECASE
)
_STAR = re.compile(r"(?<!\S)\*(?= )")
_ITEM_MARK = re.compile(r"(?:\d++ ?[.:]|#\d++\.?|[-+>]++) ?")
_LIST_NUMBER = re.compile(r"(?<!\S)\d++\. ")
_CELL = re.compile(r"\d++[.:]\d++\b(?!:)")
_RANK_OR_DEAL = re.compile(rf"\b{_RANK} d\b")
_MOST_WORDS = 9  # in a move: `1. move ace of spades onto two of spades`
_MOST_CARDS, _MOST_NUMBERS = 2, 5
_ONE_CARD = re.compile(_CARD)
_LONGEST_RUN = 4096  # characters of moves with no comma or line break: a whole message


def split_moves(text: str) -> list[str]:
    """The moves of a message, less its comments and a list's numbers or bullets."""
    return list(each_move(text))


def each_move(text: str) -> Iterator[str]:
    """`split_moves`, for a reader that may stop early."""
    text = _STAR.sub("•", _NUMBER_END.sub(". ", _FENCE.sub("", text)))
    for part in _PART.finditer(_COMMENT.sub("", normalise(text))):
        if words := part[0].strip(_PADDING):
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
    is_card = [bool(_ONE_CARD.fullmatch(word)) for word in words]
    is_number = [word.rstrip(".").isdecimal() for word in words]
    read = cache(_read_item)
    best = {0: _Division(0, ())}  # by how many words it covers
    for start, first in enumerate(words):
        if start not in best or (start and not _may_part(words[start - 1], first)):
            continue
        before = best[start]
        for end in range(start + 1, min(start + _MOST_WORDS, len(words)) + 1):
            if sum(is_card[start:end]) > _MOST_CARDS or sum(is_number[start:end]) > _MOST_NUMBERS:
                break
            item = " ".join(words[start:end]).strip(_PADDING)
            move, phrase = read(item)
            # Outside a list, a dash or an arrow never starts a move.
            if phrase is None or (item[0] in "-+>" and not is_list):
                continue
            oddities = before.oddities + _is_odd(phrase) + (is_list and move == item)
            if end not in best or oddities < best[end].oddities:
                best[end] = _Division(oddities, (*before.moves, move), before.tied)
            elif oddities == best[end].oddities:
                best[end] = best[end]._replace(tied=True)
    division = best.get(len(words))
    if division and len(division.moves) > 1 and _RANK_OR_DEAL.search(run):
        return division._replace(tied=True)
    return division


def _read_item(item: str) -> tuple[str, Phrase | Deal | None]:
    move = _unmarked(item)
    return move, _read(move)


def _may_part(last: str, first: str) -> bool:
    """In `as 2. qh`, the 2 is no column."""
    return not re.fullmatch(r"\d++\.", last) or bool(_ITEM_MARK.fullmatch(first))


def _is_odd(phrase: Phrase | Deal) -> bool:
    """Whether words that read as one move are as likely to be two."""
    match phrase:
        case Phrase(_, InReserve()):
            return True
        case Phrase(Card() as card, Card() as onto):
            # Some game builds them so. But an Ace before another suit's Two is going home.
            return not card.goes_on(onto) and not ACE < card.rank == onto.rank - 1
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


def read_phrase(text: str, *, numbers_alone: bool = False) -> Phrase | Deal:
    """Raises UnreadableMove. `numbers_alone`: `19` is a move, as in a layout of peaks."""
    words = _unmarked(normalise(text).strip(_PADDING))
    if phrase := _read_word(words) if numbers_alone else _read(words):
        return phrase
    raise UnreadableMove(
        column_alone=not words[:1].isdecimal() and bool(re.fullmatch(_COLUMN, words)),
        run_together=_divide(words) is not None,
    )


def side_by_side(text: str) -> list[tuple[str, Source | Deal]]:
    """Each word with what it names, if all are deals, numbers, or cards with nowhere to go."""
    words = _LIST_NUMBER.sub("", normalise(text).strip(_PADDING))
    if re.fullmatch(_SPACED_CARD, words):  # `7 d` is 7♦
        return [(words, _card(words))]
    named: list[tuple[str, Source | Deal]] = []
    for word in words.split():
        match _read_word(word):
            case Deal():
                named.append((word, DEAL))
            case Phrase(source, None) if source != WASTE and not isinstance(source, OfRank):
                named.append((word, source))
            case _:
                return []
    return named


def _read_word(words: str) -> Phrase | Deal | None:
    return Phrase(InColumn(*_indexes(words)), None) if words.isdecimal() else _read(words)


def _read(words: str) -> Phrase | Deal | None:
    if words in vocabulary.DEAL_WORDS:
        return DEAL
    match = _GRAMMARS[0].fullmatch(words) or _GRAMMARS[1].fullmatch(words)
    if match is None:
        return None

    target: Source | Area | None = None
    if match["onto"]:
        target = _card(match["onto"])
    elif column := match["column"] or match["within"]:
        target = InColumn(_indexes(column)[0])
    elif named := match["to_pile"]:
        target = _AREAS[named] if _AREAS.get(named, Area.WASTE) != Area.WASTE else _pile(named)

    onto = _card(match["end"]) if match["end"] else None
    if match["rank"]:
        rank = OfRank(vocabulary.RANKS[match["rank"]])
        return None if target is None else Phrase(rank, target, onto=onto)
    if match["card"]:
        origin = InColumn(*_indexes(match["origin"])) if match["origin"] else None
        return Phrase(_card(match["card"]), target, origin, onto)
    source = _pile(match["pile"]) if match["pile"] else InColumn(*_indexes(match["cell"]))
    match source, target:
        case InColumn(row=None) | Pile(Area.FOUNDATION), None:
            return None
    return Phrase(source, target, onto=onto)


def _indexes(words: str) -> list[int]:
    return [bounded_int(digits) - 1 for digits in re.findall(r"\d+", words)]


def _pile(words: str) -> InReserve | Pile:
    area, numbers = _AREAS[re.sub(r" ?\d+", "", words)], _indexes(words)
    return InReserve(*numbers) if area is Area.RESERVE else Pile(area, *numbers)


def _card(words: str) -> Card:
    parts = _CARD_PARTS.fullmatch(words)
    assert parts, "the grammar matched a card"
    return Card(vocabulary.RANKS[parts[2]], _SUITS[parts[1] or parts[3]])
