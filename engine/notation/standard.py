"""FreeCell's standard notation, `3a 32 7b`, and the solutions that fc-solve prints."""

import re
from collections.abc import Sequence

from engine.model.moves import Area
from engine.notation.phrases import AS_MANY_AS_FIT, InColumn, InReserve, Phrase
from engine.notation.typing_noise import normalise

_CELLS = "abcd"
_NAMES = {"a": "r1", "c": "r3", "d": "r4", "h": "f"}
_LONGEST_GLANCE = 2000  # characters, by which a longer text is judged
_MOVE = re.compile(r"([1-8a-d])([1-8a-dhf])(?:v([1-9a-d]|1[0-3]))?")  # `v`: so many cards
_ALSO_OURS = re.compile(r"[2-8a][cdh]|c[1-8]|[1-8]f")
_MISTYPED = re.compile(r"(?![2-8atjqk][cshd]|9s|[crf]\d)\w\w|\d[a-h\d]\w{1,3}")
_SENTENCE = re.compile(
    r"move (?:a card|(\d{1,2}) cards?) from (stack|freecell) (\d{1,2})"
    r" to (?:(stack|freecell) (\d{1,2})|the foundations?)"
)
_REMARK = re.compile(
    r"this game is solve?able|i could not solve this game|iterations count exceeded"
    r"|total number of states checked is \d+|this scan generated \d+ states"
    r"|reading the board from the standard input|please refer to the documentation .*"
    r"|http://fc-solve\.\S*|to cancel this message .*|\$ .*fc-solve.*"
)
_LIST_NUMBER = re.compile(r"(?<!\S)\d{1,4}[.):](?= ++\S)")
_FENCE = re.compile(r"(?:```|~~~)[a-z]*+$", re.MULTILINE)
_HEADING = re.compile(r".*:|(?:game|deal|solution) ?\d*+")
_WORD = re.compile(r"[^\s,;.!•·]++")
_PUNCTUATION = " -=~>"


def is_remark(line: str) -> bool:
    """Whether fc-solve prints it beside a solution."""
    return bool(_REMARK.fullmatch(line.strip(" \t.").lower()))


def words_of(text: str) -> list[str]:
    """Its moves, less a list's numbers, a heading, comments and fc-solve's remarks."""
    words: list[str] = []
    for whole in normalise(_LIST_NUMBER.sub("", _FENCE.sub("", text))).splitlines():
        line = whole.partition("#")[0].removeprefix("move:").strip(_PUNCTUATION + ".")
        if _SENTENCE.fullmatch(line):
            words.append(line)
        elif not _HEADING.fullmatch(line) and not is_remark(whole):
            words += [word for word in _WORD.findall(line) if word.strip(_PUNCTUATION)]
    return words


def is_only_standard(word: str) -> bool:
    """Unlike `6c`, which is a card too."""
    return read_standard(word) is not None and not _ALSO_OURS.fullmatch(word)


def is_standard(words: Sequence[str]) -> bool:
    """Whether they can be nothing else. A few may be mistyped, to be refused by their number."""
    others = [w for w in words if not _MOVE.fullmatch(w) and not _SENTENCE.fullmatch(w)]
    if 3 * len(others) > len(words) or not all(map(_MISTYPED.fullmatch, others)):
        return False
    return any(map(is_only_standard, words))


def looks_standard(text: str) -> bool:
    return is_standard(_first_words(text))


def is_a_solution(text: str) -> bool:
    """Whether it is FreeCell's in any game. `20 23 24` are places in another."""
    words = _first_words(text)
    return len(words) > 2 and is_standard(words) and any(map(_has_a_cell_or_home, words))


def _has_a_cell_or_home(word: str) -> bool:
    return is_only_standard(word) and not word.isdecimal()


def _first_words(text: str) -> list[str]:
    if len(text) > _LONGEST_GLANCE:
        start = text[:_LONGEST_GLANCE]
        text = start.rpartition("\n")[0] or start.rpartition(" ")[0]
    return words_of(text)


def is_spelled_out(words: Sequence[str]) -> bool:
    """Only fc-solve writes sentences, and it leaves no move to be made by itself."""
    return all(map(_SENTENCE.fullmatch, words))


def told_apart(words: Sequence[str]) -> list[str]:
    """Standard moves that are to stand among others: `6c` in words that are no card."""
    return [" -> ".join(map(_NAMES.get, w, w)) if _ALSO_OURS.fullmatch(w) else w for w in words]


def read_standard(word: str) -> Phrase | None:
    if match := _MOVE.fullmatch(word):
        source, target, count = match.groups()
        cards = int(count, 16 if count.isalpha() else 10) if count else AS_MANY_AS_FIT
        return _phrase(_pile(source), None if target in "hf" else _pile(target), cards)
    if match := _SENTENCE.fullmatch(word):
        count, area, source, to_area, target = match.groups()
        to_pile = _counted_from_0(to_area, target) if to_area else None
        return _phrase(_counted_from_0(area, source), to_pile, int(count or 1))
    return None


def _phrase(
    source: InColumn | InReserve, target: InColumn | InReserve | None, cards: int
) -> Phrase:
    between_columns = isinstance(source, InColumn) and isinstance(target, InColumn)
    return Phrase(source, target or Area.FOUNDATION, cards=cards if between_columns else None)


def _pile(mark: str) -> InColumn | InReserve:
    return InReserve(_CELLS.index(mark)) if mark in _CELLS else InColumn(int(mark) - 1)


def _counted_from_0(area: str, number: str) -> InColumn | InReserve:
    return InColumn(int(number)) if area == "stack" else InReserve(int(number))
