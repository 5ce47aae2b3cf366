"""Rewrites another language's cards, games and words into the English that the engine reads."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from engine.cards import Card, Suit
from engine.errors import UnreadableMove
from engine.notation import read_phrase, split_moves
from engine.typed import vocabulary
from engine.typing_noise import normalise

_SYMBOLS = {suit.symbol: suit for suit in Suit}
_SUIT_LETTERS = {each: vocabulary.SUIT_LETTERS[normalise(each)] for each in "cshdснѕԁ"}
_GAP = "[ \ufe0f]"  # an emoji's suit is followed by a selector
_START, _END = r"(?<![^\W\d])", r"(?![^\W\d])"  # of a word, which a number may touch


def fold(text: str) -> str:
    """Without capitals and accents, and just as long. Unlike `normalise`, it keeps the alphabet."""
    return "".join(map(_fold, text))


@lru_cache(maxsize=1024)
def _fold(char: str) -> str:
    if char in "’ʼ`":
        return "'"
    if char.isspace():
        return " "
    plain = normalise(char)
    return plain if plain in _SYMBOLS else unicodedata.normalize("NFD", char.lower())[0]


def _any(forms: Iterable[str]) -> str:
    longest_first = sorted(forms, key=len, reverse=True)
    return "|".join(map(re.escape, longest_first)) or "(?!)"


def _folded(forms: Mapping[str, str]) -> dict[str, str]:
    return {fold(form): english for form, english in forms.items()}


class Phrasebook:
    """Each table is by the form that is typed. `names`, `words` and `months` give English."""

    def __init__(
        self,
        ranks: Mapping[str, int],
        suits: Mapping[str, Suit],
        of: Iterable[str],
        out_of: Iterable[str],
        names: Mapping[str, str],
        words: Mapping[str, str],
        months: Mapping[str, str],
    ) -> None:
        self._ranks = vocabulary.RANKS | {fold(form): rank for form, rank in ranks.items()}
        self._suits = _SUIT_LETTERS | vocabulary.SUIT_NAMES
        self._suits |= {fold(form): suit for form, suit in suits.items()}
        self._words, self._months = _folded({**words, **names}), _folded(months)
        letters = [form for form in self._suits if len(form) == 1 and form.isalpha()]
        rank, suit = _any(self._ranks), _any(self._suits.keys() - {*letters, *_SYMBOLS})
        symbol, link = _any(_SYMBOLS), r"(?: \w{1,2})?"  # as in `10 de mar. de 2026`
        name_or_date = (
            rf"(?<!\w)(?P<name>{_any(_folded(names))})(?!\w)"
            rf"|(?<!\w)(?P<day>\d\d?)\.?{link} (?P<month>{_any(self._months)})\b\.?"
            rf"(?:{link} (?P<year>\d{{4}})(?: \w\b\.?)?)?"
        )
        card = (
            rf"(?<![\w:])(?P<rank>{rank})(?: (?:{_any(map(fold, of))}))? ?"
            rf"(?P<suit>{symbol}|(?:{suit}){_END}|(?<! )(?:{_any(letters)})(?!\w))"
            rf"|(?P<suit_first>{symbol}|{_START}(?:{suit})){_GAP}{{0,2}}-?(?P<then>{rank})(?!\w)"
        )
        # Anywhere else it is a filler: `de c3 a c5`.
        card = rf"(?:{card})(?P<out_of>{_GAP}+(?:{_any(map(fold, out_of))})(?!\w))?"
        word = rf"{_START}(?P<word>{_any(_folded(words))}){_END}"
        self._with_cards = re.compile(f"{name_or_date}|{card}|{word}")
        self._without_cards = re.compile(f"{name_or_date}|{word}")

    def english(self, text: str, *, of_moves: bool = True) -> str:
        """What English can read already is left as it is, and so is what nobody can.

        Only moves name cards: elsewhere, the Portuguese `às 9` is a time and no Ace of spades.
        """
        text = re.sub("[¿¡]", "", unicodedata.normalize("NFC", text))
        parts = enumerate(re.split(r"([\n,;])", text))
        return "".join(part if index % 2 else self._part(part, of_moves) for index, part in parts)

    def _part(self, text: str, of_moves: bool) -> str:
        new = re.sub(" {2,}", " ", text)
        pattern = self._with_cards if of_moves else self._without_cards
        for match in reversed(list(pattern.finditer(fold(new)))):
            new = new[: match.start()] + self._rewritten(match) + new[match.end() :]
        is_english = of_moves and new != text and _is_latin(text) and _reads_as_moves(text)
        return text if is_english else new

    def _rewritten(self, match: re.Match[str]) -> str:
        if phrase := match["name"] or match["word"]:
            return self._words[phrase]
        if match["month"]:
            return f"{match['day']} {self._months[match['month']]} {match['year'] or ''}"
        rank, suit = match["rank"] or match["then"], match["suit"] or match["suit_first"]
        card = Card(self._ranks[rank], self._suits[suit])
        return f"{card} {vocabulary.FROM}" if match["out_of"] else str(card)


def _is_latin(text: str) -> bool:
    """English reads a Cyrillic `Т♠` too, but as the Ten."""
    return all(char.isascii() or not char.isalpha() for char in text)


def _reads_as_moves(text: str) -> bool:
    try:
        return bool([read_phrase(move) for move in split_moves(text)])
    except UnreadableMove:
        return False
